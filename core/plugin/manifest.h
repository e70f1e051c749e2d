// What is known of a plugin without loading it, and the choice of a plugin for a file. docs/plugins.md gives the keys.
#pragma once

#include <filesystem>
#include <vector>

#include "core/base/result.h"
#include "core/plugin/options.h"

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
    bool isRead = true;
    bool isWritten = false;
    bool isUnitless = false;
    bool isExact = false;    // it is written from exact shapes
    bool isArchive = false;  // it holds other files
    bool isPacked = false;   // its reader takes it as a zip or gzip file
    bool hasTextForm = false;
    int rank = 0;        // of the models in an archive, those of the highest rank are opened
    std::string advice;  // if set, the format is only known, and this says what to ask for instead
};

struct OptionInfo {
    enum class Type : uint8_t { Flag, Integer, Number, Text, Choice };

    std::string name;
    std::string title;
    Type type = Type::Flag;
    std::string fallback;
    std::vector<std::string> choices;
    double least = -1e9;
    double most = 1e9;
    std::vector<std::string> formats;  // that it bears on; none for all of the plugin's
    bool isForWriting = false;

    // The value as a plugin gets it. The error says what it must be instead.
    Result<std::string> check(std::string_view value) const;
};

// A program that turns a file into one of another format.
struct Converter {
    std::string program;
    std::vector<std::string> arguments;
    std::string extension;  // of what it writes
    double seconds = 600;   // that it may take
};

struct Manifest {
    std::string name;
    std::filesystem::path file;
    std::filesystem::path library;  // empty for a converter, or if it only gives advice
    std::vector<FileFormat> formats;
    std::vector<OptionInfo> options;
    Converter converter;
    bool isKernel = false;
    std::string problem;  // why it cannot be used, as a cause

    // What the user, the settings and the command line call an option.
    std::string keyOf(const OptionInfo& option) const { return name + "." + option.name; }

    // The user's values, which go by their keys, and the defaults of the rest.
    Result<Options> optionsFrom(const Options& given) const;
};

// One that is not sound has a name and a problem.
Manifest readManifest(const std::filesystem::path& file);

// Those in a folder and in its subfolders, by name.
std::vector<Manifest> readManifests(const std::filesystem::path& folder);

// This much of a file's start is enough to score it.
inline constexpr size_t kHeadSize = 4096;

struct FormatChoice {
    const Manifest* plugin = nullptr;
    const FileFormat* format = nullptr;

    bool canBeRead() const { return plugin != nullptr && plugin->problem.empty() && format->advice.empty(); }
};

// The best score wins, and content counts for more than the name. What can be read goes before what is only known.
// Both pointers are null if nothing scores.
FormatChoice chooseFormat(const std::vector<Manifest>& manifests, const std::filesystem::path& file,
                          std::string_view head);

// By the extension.
FormatChoice chooseWriter(const std::vector<Manifest>& manifests, const std::filesystem::path& file);

}  // namespace trammel
