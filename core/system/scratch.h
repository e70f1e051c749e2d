// A place for temporary files, which is removed with all that it holds. Whoever first needs the folder makes it, with
// makePrivateFolder(), so most jobs leave nothing behind even if they are killed.
#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <random>

namespace trammel {

class Scratch {
public:
    explicit Scratch(const std::filesystem::path& parent = temporaryFolder()) {
        std::random_device random;
        path_ = parent / fmt::format(".trammel-{:08x}{:08x}", random(), random());
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    ~Scratch() {
        std::error_code error;
        std::filesystem::remove_all(path_, error);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    static std::filesystem::path temporaryFolder() {
        std::error_code error;
        const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
        return std::filesystem::absolute(error ? "/tmp" : folder, error);
    }

    std::filesystem::path path_;
};

}  // namespace trammel
