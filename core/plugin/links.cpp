#include "core/plugin/links.h"

#include <charconv>

#include "core/base/ascii.h"

namespace trammel {

namespace fs = std::filesystem;

std::string unescapedUri(std::string uri) {
    for (size_t i = uri.find('%'); i != std::string::npos && i + 2 < uri.size(); i = uri.find('%', i + 1)) {
        uint8_t byte = 0;
        const char* digits = &uri[i + 1];
        if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte != 0)
            uri.replace(i, 3, 1, static_cast<char>(byte));
    }
    return uri;
}

std::string_view pictureKind(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "png";
    if (bytes.starts_with("\xFF\xD8\xFF")) return "jpg";
    if (bytes.starts_with("GIF8")) return "gif";
    return bytes.starts_with("BM") ? "bmp" : "";
}

Result<Links::File> Links::open(const std::string& name, const Test& isWanted, const fs::path& from) {
    const fs::path& folder = from.empty() ? folder_ : from;
    fs::path path = finder_.find(folder, name);
    std::error_code error;
    if (!fs::exists(path, error)) path = finder_.find(folder, unescapedUri(name));
    Result<MappedFile> content = MappedFile::open(path);
    if (!content) {
        sink_.dependOn(path);
        const bool isUrl = name.find("://") != std::string::npos && !lowerAscii(name).starts_with("file:");
        if (fs::exists(path, error)) return fail(content.error());
        return fail("{}", isUrl ? "it is a link to the network, which is never followed" : "it is missing");
    }
    File file{path, std::move(*content)};
    if (!isWanted(file)) return fail("it is a file of another kind");
    sink_.dependOn(path);
    return file;
}

uint32_t Links::send(const std::string& name, const Result<std::string_view>& bytes) {
    if (bytes && !pictureKind(*bytes).empty()) return sink_.addImage(std::string(*bytes));
    sink_.warn(fmt::format("The texture {} is not shown: {}.", name.substr(name.find_last_of("/\\") + 1),
                           bytes ? "it is no PNG, JPEG, GIF or BMP picture" : bytes.error().message));
    return kNoIndex;
}

uint32_t Links::image(const std::string& name, const fs::path& from) {
    const auto [entry, isNew] = images_.try_emplace(from.string() + '\0' + name);
    if (!isNew) return entry->second;
    bool isPicture = true;
    const auto isWanted = [&](const File& file) { return isPicture = !pictureKind(file.content.bytes()).empty(); };
    const Result<File> file = open(name, isWanted, from);
    if (!isPicture) return entry->second = send(name, "");
    return entry->second = send(name, file.transform([](const File& found) { return found.content.bytes(); }));
}

uint32_t Links::embeddedImage(const std::string& name, std::string_view bytes) {
    const auto [entry, isNew] = images_.try_emplace(name);
    return isNew ? entry->second = send(name, bytes) : entry->second;
}

}  // namespace trammel
