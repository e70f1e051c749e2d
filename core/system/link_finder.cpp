#include "core/system/link_finder.h"

#include <algorithm>

#include "core/base/ascii.h"

namespace trammel {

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
    const auto step = [&](const fs::path& from, const fs::path& word) {
        std::error_code error;
        if (fs::exists(from / word, error)) return from / word;
        const auto& files = listing(from);
        const auto found = files.find(lowerAscii(word.string()));
        return found != files.end() ? found->second : from / word;
    };
    if (given.is_relative() && !given.empty() && *given.begin() != "..") {
        fs::path path = folder;
        for (const fs::path& word : given) path = step(path, word);
        if (std::error_code error; fs::is_regular_file(path, error)) return path;
    }
    return given.filename() == ".." ? folder : step(folder, given.filename());
}

}  // namespace trammel
