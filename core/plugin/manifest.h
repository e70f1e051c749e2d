// What is known of a plugin without loading it, and the choice of a plugin for a file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/result.h"

namespace trammel {

// Text that marks a format, in either letter case, starting at an offset from `from` to `to`.
struct Signature {
    std::string text;
    size_t from = 0;
    size_t to = 0;
};

struct FileFormat {
    std::string name;
    std::vector<std::string> extensions;  // in lower case, without the dot
    std::vector<Signature> signatures;
};

struct Manifest {
    std::string name;
    std::filesystem::path library;
    std::vector<FileFormat> formats;
    bool isKernel = false;
};

Result<Manifest> readManifest(const std::filesystem::path& file);

// Those of a folder that are sound and of this interface version, by name.
std::vector<Manifest> readManifests(const std::filesystem::path& folder);

// This much of a file's start is enough to score it.
inline constexpr size_t kHeadSize = 4096;

struct FormatChoice {
    const Manifest* plugin = nullptr;
    const FileFormat* format = nullptr;
};

// The best score wins, and content counts for more than the name. Both pointers are null if nothing scores.
FormatChoice chooseFormat(const std::vector<Manifest>& manifests, const std::filesystem::path& file,
                          std::string_view head);

}  // namespace trammel
