// The assimp plugin: mesh formats.
#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <assimp/Importer.hpp>

#include "core/base/ascii.h"
#include "core/system/system.h"
#include "plugins/assimp/finishes.h"
#include "plugins/assimp/off_reader.h"
#include "plugins/assimp/plain_form.h"
#include "plugins/assimp/ply_reader.h"
#include "plugins/assimp/scene_emitter.h"
#include "plugins/assimp/stl_reader.h"

namespace trammel::meshes {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool isFile(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error);
}

// Serves assimp the model under a name that tells its format, and notes the files that it opens beside it.
class ModelFiles final : public Assimp::DefaultIOSystem {
public:
    ModelFiles(std::string alias, std::string_view bytes, ImportSink& sink)
        : alias_(std::move(alias)), bytes_(bytes), sink_(sink) {}

    bool Exists(const char* file) const override { return file == alias_ || DefaultIOSystem::Exists(file); }

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        if (file == alias_)
            return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes_.data()), bytes_.size());
        const std::filesystem::path path = fileNamedBy(file, alias_.rfind('/'));
        sink_.dependOn(path);
        const bool found = isFile(path);
        if (firstWanted_.empty()) firstWanted_ = path.filename().string();
        foundAny_ = foundAny_ || found;
        return found ? DefaultIOSystem::Open(path.c_str(), mode) : nullptr;
    }

    // assimp tries several spellings of a name, so a file is missing only if none was found. Otherwise this is empty.
    std::string missingFile() const { return foundAny_ ? "" : firstWanted_; }

private:
    std::string alias_;
    std::string_view bytes_;
    ImportSink& sink_;
    std::string firstWanted_;
    bool foundAny_ = false;
};

Result<> readWithAssimp(std::string_view bytes, const ImportRequest& request, ImportSink& sink) {
    const std::string alias =
        std::filesystem::path(request.file).replace_extension(lowerAscii(request.format)).string();
    Assimp::Importer importer;
    auto* const files = new ModelFiles(alias, bytes, sink);
    importer.SetIOHandler(files);  // which owns it from here on
    const aiScene* scene = importer.ReadFile(alias, 0);
    const std::string missing = files->missingFile();
    if (scene == nullptr || scene->mRootNode == nullptr) {
        constexpr size_t kLongestDetail = 120;  // assimp may quote all the rest of the file
        const std::string_view detail = importer.GetErrorString();
        if (!missing.empty() && request.format != "OBJ") return fail("it needs {}, which is missing", missing);
        if (detail.starts_with("No suitable reader")) return fail("it is cut short, or is no {} file", request.format);
        return fail("it is damaged, or is no {} file ({})", request.format, detail.substr(0, kLongestDetail));
    }
    if (!missing.empty()) sink.warn(fmt::format("{} is missing, so its colours are not shown.", missing));
    return emitScene(*scene, request, sink);
}

class AssimpPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        const Result<MappedFile> file = MappedFile::open(request.file);
        if (!file) return fail(file.error());
        std::string_view bytes = file->bytes();
        if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
        const auto emit = [&](MeshObjects objects) { return emitObjects(std::move(objects), request, sink); };
        const auto read = [&](const std::string& plain) {
            return readWithAssimp(plain.empty() ? bytes : plain, request, sink);
        };
        if (request.format == "STL") return readStl(bytes).and_then(emit);
        if (request.format == "PLY") return readPly(bytes).and_then(emit);
        if (request.format == "OFF") return readOff(bytes).and_then(emit);
        if (request.format == "OBJ") return plainObj(bytes, sink).and_then(read);
        if (request.format == "GLB") return plainGlb(bytes).and_then(read);
        return readWithAssimp(bytes, request, sink);
    }
};

}  // namespace
}  // namespace trammel::meshes

TRAMMEL_PLUGIN(trammel::meshes::AssimpPlugin)
