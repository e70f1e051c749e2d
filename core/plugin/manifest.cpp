#include "core/plugin/manifest.h"

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/base/ascii.h"
#include "core/plugin/plugin.h"

namespace trammel {
namespace {

constexpr int kExtensionScore = 1;
constexpr int kSignatureScore = 2;

FileFormat readFormat(const nlohmann::json& json) {
    FileFormat format{json.at("name"), json.at("extensions").get<std::vector<std::string>>(), {}};
    for (const nlohmann::json& signature : json.value("signatures", nlohmann::json::array())) {
        const size_t from = signature.value("from", size_t{0});
        format.signatures.push_back(
            {lowerAscii(signature.at("text").get<std::string>()), from, signature.value("to", from)});
    }
    return format;
}

int score(const FileFormat& format, const std::string& name, const std::string& head) {
    const bool named =
        std::ranges::any_of(format.extensions, [&](const std::string& e) { return name.ends_with("." + e); });
    const bool marked =
        std::ranges::any_of(format.signatures, [&](const Signature& s) { return head.find(s.text, s.from) <= s.to; });
    return (named ? kExtensionScore : 0) + (marked ? kSignatureScore : 0);
}

}  // namespace

Result<Manifest> readManifest(const std::filesystem::path& file) {
    try {
        const nlohmann::json json = nlohmann::json::parse(std::ifstream(file));
        if (const int version = json.at("interface"); version != kInterfaceVersion) {
            return fail("{} is for interface version {}, not {}", file.string(), version, kInterfaceVersion);
        }
        Manifest manifest{json.at("name"),
                          file.parent_path() / json.at("library").get<std::string>(),
                          {},
                          json.value("kernel", false)};
        for (const nlohmann::json& format : json.at("formats")) manifest.formats.push_back(readFormat(format));
        return manifest;
    } catch (const nlohmann::json::exception& error) {
        return fail("{} is not a plugin manifest: {}", file.string(), error.what());
    }
}

std::vector<Manifest> readManifests(const std::filesystem::path& folder) {
    std::vector<Manifest> manifests;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (entry.path().extension() != ".json") continue;
        if (auto manifest = readManifest(entry.path())) manifests.push_back(std::move(*manifest));
    }
    std::ranges::sort(manifests, {}, &Manifest::name);
    return manifests;
}

FormatChoice chooseFormat(const std::vector<Manifest>& manifests, const std::filesystem::path& file,
                          std::string_view head) {
    const std::string name = lowerAscii(file.filename().string());
    const std::string lowerHead = lowerAscii(head);
    FormatChoice choice;
    int best = 0;
    for (const Manifest& manifest : manifests) {
        for (const FileFormat& format : manifest.formats) {
            if (const int points = score(format, name, lowerHead); points > best) {
                best = points;
                choice = {&manifest, &format};
            }
        }
    }
    return choice;
}

}  // namespace trammel
