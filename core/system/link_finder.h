// Finds the files that a model names.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace trammel {

// Names were written on another machine, often under Windows, so their folders and letter case may be off.
// They never lead out of the folder of the file that holds them.
class LinkFinder {
public:
    // Where the file is or, if it is missing, should be.
    std::filesystem::path find(const std::filesystem::path& folder, std::string name);

private:
    // A folder's files by their names in lower case.
    const std::map<std::string, std::filesystem::path>& listing(const std::filesystem::path& folder);

    std::map<std::filesystem::path, std::map<std::string, std::filesystem::path>> listings_;
};

}  // namespace trammel
