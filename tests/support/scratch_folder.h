// A folder for the files that a test writes. It is removed with all that it holds.
#pragma once

#include <filesystem>
#include <string>

namespace trammel::test {

class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    // Makes the folders that `name` needs, and returns the whole path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

std::string contentOf(const std::filesystem::path& file);

}  // namespace trammel::test
