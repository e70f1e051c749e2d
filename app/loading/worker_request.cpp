#include "app/loading/worker_request.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "core/base/bytes.h"
#include "core/system/system.h"

namespace trammel {

namespace {

using Json = nlohmann::json;

// The one list of what travels.
template <class Request, class Field>
void forEachField(Request& r, const Field& field) {
    field(r.file, r.tolerance.chord, r.tolerance.angle, r.tolerance.gap, r.encoding, r.useCache, r.companions, r.unit,
          r.options.values, r.plugin, r.remesh, r.sources, r.bodies, r.writing.outputs, r.writing.unit,
          r.writing.asText, r.scratch);
}

}  // namespace

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourcePacket, file, hash, isCompanion)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WritingTask::Output, file, part)

// The sizes of two parts come first. MessagePack carries a file name whatever its bytes; JSON text would insist on
// UTF-8. The questions and the model follow as they are.
std::string encodeRequest(const WorkerRequest& request) {
    std::string head;
    forEachField(request, [&](const auto&... each) { Json::to_msgpack(Json::array({Json(each)...}), head); });
    const std::array sizes{head.size(), request.questions.size()};
    std::string bytes;
    for (const std::string_view part :
         std::array<std::string_view, 4>{bytesOf(sizes), head, bytesOfAll(request.questions), request.writing.model})
        bytes += part;
    return bytes;
}

WorkerRequest decodeRequest(std::string bytes) {
    std::string_view rest = bytes;
    const auto take = [&](size_t size) { return std::exchange(rest, rest.substr(size)).substr(0, size); };
    using Sizes = std::array<size_t, 2>;
    const auto [headSize, questionCount] = valueAt<Sizes>(take(sizeof(Sizes)), 0);
    const Json head = Json::from_msgpack(take(headSize));
    WorkerRequest request;
    forEachField(request, [&](auto&... each) {
        size_t i = 0;
        (head.at(i++).get_to(each), ...);
    });
    for (size_t i = 0; i < questionCount; ++i)
        request.questions.push_back(valueAt<Question>(take(sizeof(Question)), 0));
    request.writing.model = std::move(bytes.erase(0, bytes.size() - rest.size()));
    return request;
}

MeshTolerance toleranceOf(std::string_view quality) {
    const auto* const found = std::ranges::find(kMeshQualities, quality, &MeshQuality::name);
    return found != kMeshQualities.end() ? found->tolerance : MeshTolerance();
}

std::filesystem::path libraryFolder() {
    return programFolder().parent_path() / "lib" / "trammel";
}

std::vector<std::filesystem::path> pluginFolders() {
    std::vector<std::filesystem::path> folders;
    const char* variable = std::getenv("TRAMMEL_PLUGIN_PATH");
    std::istringstream list(variable != nullptr ? variable : "");
    for (std::string folder; std::getline(list, folder, kPathListSeparator);) folders.emplace_back(folder);
    folders.insert(folders.end(), {dataFolder() / "plugins", libraryFolder() / "plugins"});
    // A relative folder would follow the working directory, which is often the model's.
    std::erase_if(folders, [](const std::filesystem::path& folder) { return folder.is_relative(); });
    return folders;
}

std::vector<Manifest> installedPlugins() {
    std::vector<Manifest> manifests;
    for (const std::filesystem::path& folder : pluginFolders()) {
        for (Manifest& manifest : readManifests(folder)) {
            const auto earlier = std::ranges::find_if(
                manifests, [&](const Manifest& other) { return other.name == manifest.name && other.problem.empty(); });
            if (earlier != manifests.end()) {
                manifest.problem = fmt::format("{} takes its place", earlier->file.string());
                manifest.formats.clear();
            }
            manifests.push_back(std::move(manifest));
        }
    }
    return manifests;
}

}  // namespace trammel
