// The assimp plugin: mesh formats.
#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <assimp/Importer.hpp>

#include "core/base/ascii.h"
#include "core/system/system.h"
#include "plugins/assimp/completeness.h"
#include "plugins/assimp/off_reader.h"
#include "plugins/assimp/scene_emitter.h"

namespace trammel::meshes {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Serves assimp the model under a name that tells its format, and notes the files that it opens beside it.
class ModelFiles final : public Assimp::DefaultIOSystem {
public:
    ModelFiles(std::string alias, std::string_view bytes, ImportSink& sink)
        : alias_(std::move(alias)), bytes_(bytes), sink_(sink) {}

    bool Exists(const char* file) const override { return file == alias_ || DefaultIOSystem::Exists(file); }

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        if (file == alias_)
            return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes_.data()), bytes_.size());
        sink_.dependOn(file);
        std::error_code error;
        return std::filesystem::is_regular_file(file, error) ? DefaultIOSystem::Open(file, mode) : nullptr;
    }

private:
    std::string alias_;
    std::string_view bytes_;
    ImportSink& sink_;
};

void emitOff(BareMesh mesh, const ImportRequest& request, ImportSink& sink) {
    sink.send(ModelPacket{{{"Format", request.format}, {"Units", kUnitless}}});
    const SegmentNumber part = sink.addSegment({.role = Role::Part, .name = request.file.stem().string()});
    Geometry geometry{.origin = mesh.origin};
    if (mesh.triangles.empty()) {
        geometry.points = {std::move(mesh.positions), std::move(mesh.colors)};
    } else {
        geometry = geometryFromMesh(std::move(mesh));
    }
    sink.send(GeometryPacket{part, std::move(geometry)});
}

Result<> readWithAssimp(std::string_view bytes, const ImportRequest& request, ImportSink& sink) {
    const std::string alias =
        std::filesystem::path(request.file).replace_extension(lowerAscii(request.format)).string();
    Assimp::Importer importer;
    importer.SetIOHandler(new ModelFiles(alias, bytes, sink));
    const aiScene* scene = importer.ReadFile(alias, 0);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return fail("it is damaged, or is no {} file ({})", request.format, importer.GetErrorString());
    }
    return emitScene(*scene, request, sink);
}

class AssimpPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        const Result<MappedFile> file = MappedFile::open(request.file);
        if (!file) return fail(file.error());
        std::string_view bytes = file->bytes();
        if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
        if (request.format == "OFF")
            return readOff(bytes).map([&](BareMesh mesh) { emitOff(std::move(mesh), request, sink); });
        return checkComplete(request.format, bytes).and_then([&] { return readWithAssimp(bytes, request, sink); });
    }
};

}  // namespace
}  // namespace trammel::meshes

TRAMMEL_PLUGIN(trammel::meshes::AssimpPlugin)
