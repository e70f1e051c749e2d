#include "plugins/step/structure/links.h"

#include <algorithm>

#include "core/base/ascii.h"

namespace trammel::step {

namespace fs = std::filesystem;

const std::map<std::string, fs::path>& LinkFinder::listing(const fs::path& folder) {
    const auto [entry, isNew] = listings_.try_emplace(folder);
    std::error_code error;
    for (fs::directory_iterator each(folder, error); isNew && !error && each != fs::directory_iterator();
         each.increment(error))
        entry->second.emplace(lowerAscii(each->path().filename().string()), each->path());
    return entry->second;
}

fs::path LinkFinder::find(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const fs::path given = fs::path(name).lexically_normal();
    std::error_code error;
    if (given.is_relative() && !given.empty() && *given.begin() != ".." && fs::is_regular_file(folder / given, error))
        return folder / given;
    const auto& files = listing(folder);
    const auto found = files.find(lowerAscii(given.filename().string()));
    return found != files.end() ? found->second : folder / given.filename();
}

}  // namespace trammel::step
