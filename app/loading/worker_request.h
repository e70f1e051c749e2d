// What a host asks of trammel-worker. The answer is a stream of packets.
#pragma once

#include "core/plugin/manifest.h"
#include "core/plugin/plugin.h"

namespace trammel {

struct WorkerRequest {
    std::filesystem::path file;
    MeshTolerance tolerance;
    std::string encoding;
    bool useCache = true;
    std::vector<SourcePacket> sources;  // the worker refuses if one of these has changed
    std::vector<Question> questions;    // if there are any, the kernel's answers are sent instead of the scene
    std::vector<SourceNumber> bodies;   // likewise, those of these that a review must keep as BREP
    std::filesystem::path scratch;      // where a review's sources may be unpacked
};

std::string encodeRequest(const WorkerRequest& request);
Result<WorkerRequest> decodeRequest(std::string_view bytes);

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

// Those of the folders in TRAMMEL_PLUGIN_PATH, and then the built-in ones.
std::vector<Manifest> installedPlugins();

}  // namespace trammel
