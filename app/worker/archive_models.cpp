#include "app/worker/archive_models.h"

#include <algorithm>

#include "core/base/ascii.h"
#include "core/plugin/packing.h"
#include "core/system/system.h"

namespace trammel {
namespace {

namespace fs = std::filesystem;

// A link is a file's name between quotes, perhaps after a path. A file that names itself does not count.
void dropLinked(std::vector<fs::path>& files) {
    constexpr size_t kLongestName = 255;
    std::set<std::string> linked;
    for (const fs::path& file : files) {
        const Result<MappedFile> mapped = MappedFile::open(file);
        const std::string_view text = mapped ? mapped->bytes() : "";
        const std::string own = lowerAscii(file.filename().string());
        const std::string extension = lowerAscii(file.extension().string());
        for (size_t end = 0; (end = text.find_first_of("'\"", end + 1)) != std::string_view::npos;) {
            if (end < extension.size() ||
                lowerAscii(text.substr(end - extension.size(), extension.size())) != extension)
                continue;
            const std::string_view before = text.substr(end - std::min(end, kLongestName), std::min(end, kLongestName));
            const std::string name = lowerAscii(before.substr(before.find_last_of("'\"/\\") + 1));
            if (name != own) linked.insert(name);
        }
    }
    const auto isLinked = [&](const fs::path& file) { return linked.contains(lowerAscii(file.filename().string())); };
    if (!std::ranges::all_of(files, isLinked)) std::erase_if(files, isLinked);
}

}  // namespace

ArchiveModels modelsIn(const fs::path& folder, const std::vector<Manifest>& manifests, bool isNested) {
    std::vector<std::pair<fs::path, FormatChoice>> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const Result<MappedFile> file = MappedFile::open(entry.path());
        // macOS adds a file that starts so for each real one.
        if (!file || entry.path().filename().string().starts_with("._") || (isNested && isPacked(file->bytes())))
            continue;
        FormatChoice choice = chooseFormat(manifests, entry.path(), "");
        if (choice.plugin == nullptr)
            choice = chooseFormat(manifests, entry.path(), file->bytes().substr(0, kHeadSize));
        if (choice.plugin != nullptr) found.emplace_back(entry.path(), choice);
    }
    const auto merit = [](const auto& each) {
        const FormatChoice& c = each.second;
        return std::tuple(c.canBeRead(), !c.format->isArchive, c.plugin->converter.program.empty(), c.format->rank,
                          c.format->name);
    };
    ArchiveModels models;
    if (found.empty()) return models;
    const FileFormat* best = std::ranges::max_element(found, {}, merit)->second.format;
    for (const auto& [file, choice] : found) {
        if (choice.format == best) {
            models.shown.push_back(file);
        } else if (choice.canBeRead()) {
            models.others.insert(choice.format->name);
        }
    }
    std::ranges::sort(models.shown);
    // Each packed file has a limit of its own, so those of an archive are not all unpacked.
    constexpr size_t kMostInnerArchives = 1;
    if (best->isArchive && models.shown.size() > kMostInnerArchives) {
        models.shown.resize(kMostInnerArchives);
        models.others.insert("more " + best->name);
    }
    if (models.shown.size() > 1) dropLinked(models.shown);
    return models;
}

}  // namespace trammel
