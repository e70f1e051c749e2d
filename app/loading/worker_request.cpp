#include "app/loading/worker_request.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/system/system.h"

namespace trammel {

// MessagePack carries a file name whatever its bytes; JSON text would insist on UTF-8.
std::string encodeRequest(const WorkerRequest& request) {
    std::string bytes;
    nlohmann::json::to_msgpack({{"file", request.file.string()},
                                {"chord", request.tolerance.chord},
                                {"angle", request.tolerance.angle},
                                {"encoding", request.encoding},
                                {"cache", request.useCache},
                                {"integrate", request.bodiesToIntegrate}},
                               bytes);
    return bytes;
}

Result<WorkerRequest> decodeRequest(std::string_view bytes) {
    try {
        const nlohmann::json json = nlohmann::json::from_msgpack(bytes);
        return WorkerRequest{json.at("file").get<std::string>(),
                             {json.at("chord"), json.at("angle")},
                             json.at("encoding"),
                             json.at("cache"),
                             json.at("integrate").get<std::vector<SourceNumber>>()};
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
