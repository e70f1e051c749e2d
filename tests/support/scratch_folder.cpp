#include "tests/support/scratch_folder.h"

#include <fstream>
#include <random>
#include <sstream>

namespace trammel::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
    do {
        path_ = fs::temp_directory_path() / ("trammel-test-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code error;
    fs::remove_all(path_, error);
}

fs::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string contentOf(const fs::path& file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

}  // namespace trammel::test
