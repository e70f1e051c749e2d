#include "app/loading/worker_request.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/system/system.h"

namespace trammel {

// MessagePack carries a file name whatever its bytes; JSON text would insist on UTF-8.
std::string encodeRequest(const WorkerRequest& request) {
    std::vector<std::pair<std::string, std::string>> sources;
    sources.reserve(request.sources.size());
    for (const SourcePacket& source : request.sources) sources.emplace_back(source.file, source.hash);
    const std::string_view questions(reinterpret_cast<const char*>(request.questions.data()),
                                     request.questions.size() * sizeof(Question));
    std::string bytes;
    nlohmann::json::to_msgpack({{"file", request.file.string()},
                                {"chord", request.tolerance.chord},
                                {"angle", request.tolerance.angle},
                                {"encoding", request.encoding},
                                {"cache", request.useCache},
                                {"sources", sources},
                                {"questions", questions},
                                {"bodies", request.bodies},
                                {"scratch", request.scratch.string()}},
                               bytes);
    return bytes;
}

Result<WorkerRequest> decodeRequest(std::string_view bytes) {
    try {
        const nlohmann::json json = nlohmann::json::from_msgpack(bytes);
        WorkerRequest request{json.at("file").get<std::string>(),
                              {json.at("chord"), json.at("angle")},
                              json.at("encoding"),
                              json.at("cache")};
        for (const nlohmann::json& source : json.at("sources")) request.sources.push_back({source.at(0), source.at(1)});
        const std::string questions = json.at("questions");
        request.questions.resize(questions.size() / sizeof(Question));
        std::copy_n(questions.data(), request.questions.size() * sizeof(Question),
                    reinterpret_cast<char*>(request.questions.data()));
        json.at("bodies").get_to(request.bodies);
        request.scratch = json.at("scratch").get<std::string>();
        return request;
    } catch (const nlohmann::json::exception& error) {
        return fail("the reader did not understand the request ({})", error.what());
    }
}

MeshTolerance toleranceOf(std::string_view quality) {
    const auto* const found = std::ranges::find(kMeshQualities, quality, &MeshQuality::name);
    return found != kMeshQualities.end() ? found->tolerance : MeshTolerance();
}

std::filesystem::path libraryFolder() {
    return programFolder().parent_path() / "lib" / "trammel";
}

std::vector<Manifest> installedPlugins() {
    std::vector<Manifest> manifests;
    const auto addFrom = [&](const std::filesystem::path& folder) {
        std::ranges::move(readManifests(folder), std::back_inserter(manifests));
    };
    const char* variable = std::getenv("TRAMMEL_PLUGIN_PATH");
    std::istringstream folders(variable != nullptr ? variable : "");
    for (std::string folder; std::getline(folders, folder, kPathListSeparator);) {
        // A relative folder would follow the working directory, which is often the model's.
        if (std::filesystem::path(folder).is_absolute()) addFrom(folder);
    }
    addFrom(libraryFolder() / "plugins");
    return manifests;
}

}  // namespace trammel
