#include "plugins/assimp/finishes.h"

#include <algorithm>
#include <charconv>

#include "core/system/system.h"

namespace trammel::meshes {

namespace fs = std::filesystem;

fs::path fileNamedBy(std::string name, size_t start) {
    std::error_code error;
    if (fs::is_regular_file(name, error)) return name;
    for (size_t i = name.find('%', start); i != std::string::npos && i + 2 < name.size(); i = name.find('%', i + 1)) {
        uint8_t byte = 0;
        const char* digits = &name[i + 1];
        if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
            name.replace(i, 3, 1, static_cast<char>(byte));
    }
    return name;
}

Finishes::Finishes(const aiScene& scene, fs::path folder, bool isGltf, ImportSink& sink)
    : scene_(scene), folder_(std::move(folder)), sink_(sink) {
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Finish finish{mapOf(*material, aiTextureType_DIFFUSE), mapOf(*material, aiTextureType_NORMALS)};
        // glTF's factors are 1 where they are not given, or only scale a map, and wholly rough metal is never meant.
        const bool isStated = isGltf && material->Get(AI_MATKEY_METALLIC_FACTOR, finish.metallic) == AI_SUCCESS &&
                              material->Get(AI_MATKEY_ROUGHNESS_FACTOR, finish.roughness) == AI_SUCCESS &&
                              finish.roughness < 1;
        if (!isStated) finish = {finish.colorMap, finish.normalMap};
        const bool saysSomething = isStated || finish.colorMap.image != kNoIndex || finish.normalMap.image != kNoIndex;
        finishes_.push_back(saysSomething ? std::optional(finish) : std::nullopt);
    }
}

bool Finishes::needsUvs(const aiMesh& mesh) const {
    return mesh.HasTextureCoords(0) && of(mesh) &&
           (of(mesh)->colorMap.image != kNoIndex || of(mesh)->normalMap.image != kNoIndex);
}

TextureMap Finishes::mapOf(const aiMaterial& material, aiTextureType type) {
    constexpr int kNearestFilter = 9728;
    aiString name;
    std::array modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (material.GetTexture(type, 0, &name, nullptr, nullptr, nullptr, nullptr, modes.data()) != AI_SUCCESS) return {};
    const auto [entry, isNew] = images_.try_emplace(name.C_Str());
    if (isNew) entry->second = sendImage(name.C_Str());
    const auto wrapOf = [](aiTextureMapMode mode) {
        using Wrap = TextureMap::Wrap;
        return mode == aiTextureMapMode_Wrap     ? Wrap::Repeat
               : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                 : Wrap::Clamp;
    };
    int filter = 0;
    material.Get("$tex.mappingfiltermag", type, 0, filter);
    return {entry->second, wrapOf(modes[0]), wrapOf(modes[1]), static_cast<uint16_t>(filter == kNearestFilter)};
}

uint32_t Finishes::sendImage(std::string name) {
    if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str());
        embedded != nullptr && embedded->mHeight == 0) {
        sink_.send(ImagePacket{{reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}});
        return sent_++;
    }
    // A path from the author's machine means the file of that name beside the model.
    std::ranges::replace(name, '\\', '/');
    fs::path path = fileNamedBy(folder_ / name, folder_.string().size()).lexically_normal();
    if (name.find(':') != std::string::npos ||
        path.lexically_proximate(folder_.lexically_normal()).string().starts_with(".."))
        path = folder_ / path.filename();
    sink_.dependOn(path);
    const Result<MappedFile> file = MappedFile::open(path);
    if (!file) {
        sink_.warn(fmt::format("The texture {} is not shown: {}.", path.filename().string(), file.error().message));
        return kNoIndex;
    }
    sink_.send(ImagePacket{std::string(file->bytes())});
    return sent_++;
}

}  // namespace trammel::meshes
