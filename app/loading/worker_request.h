// What a host asks of trammel-worker. The answer is a stream of packets.
#pragma once

#include "core/plugin/manifest.h"
#include "core/plugin/plugin.h"

namespace trammel {

// Files for a plugin to write from one model.
struct WritingTask {
    struct Output {
        std::filesystem::path file;
        uint32_t part = 0;  // which stands for the whole
    };

    std::vector<Output> outputs;
    std::string unit;
    bool asText = false;
    std::string model;  // as encodeExportModel() gives it
};

struct WorkerRequest {
    std::filesystem::path file;
    MeshTolerance tolerance;
    std::string encoding;
    bool useCache = true;
    std::vector<std::filesystem::path> companions;  // more models for the same scene
    std::string unit;                               // of files that state none; empty for the format's usual one
    Options options;                                // of plugins, by their keys
    std::filesystem::path plugin;  // a manifest that goes before all others; with no file, it is only loaded
    bool remesh = false;           // a review's sources are read anew

    std::vector<SourcePacket> sources;  // the worker refuses if one of these has changed
    std::vector<Question> questions;    // if there are any, the kernel's answers are sent instead of the scene
    std::vector<SourceNumber> bodies;   // likewise, those of these that a review must keep as BREP
    WritingTask writing;                // likewise, these files are written
    std::filesystem::path scratch;      // where files may be unpacked or converted, and stay for the next request
};

std::string encodeRequest(const WorkerRequest& request);

// It throws if the bytes are no request.
WorkerRequest decodeRequest(std::string bytes);

// The tolerances behind the mesh quality setting: "coarse", "normal" and "fine".
struct MeshQuality {
    std::string_view name;
    MeshTolerance tolerance;
};

inline constexpr std::array kMeshQualities{
    MeshQuality{"coarse", {4e-3, 36 * kPi / 180}},
    MeshQuality{"normal", {}},
    MeshQuality{"fine", {2e-4, 10 * kPi / 180}},
};

// The normal one for an unknown name.
MeshTolerance toleranceOf(std::string_view quality);

// Where Trammel's own libraries are.
std::filesystem::path libraryFolder();

// Those in TRAMMEL_PLUGIN_PATH, the user's folder and Trammel's own, in that order.
std::vector<std::filesystem::path> pluginFolders();

// Also those that have a problem. A plugin takes the place of a later one of its name.
std::vector<Manifest> installedPlugins();

}  // namespace trammel
