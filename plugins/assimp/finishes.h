// The textures, metal and roughness of a scene's materials.
#pragma once

#include <assimp/scene.h>

#include <optional>

#include "core/plugin/plugin.h"

namespace trammel::meshes {

// glTF names its files by URI, and assimp leaves escapes such as %20 in them. They are looked for from `start` on.
std::filesystem::path fileNamedBy(std::string name, size_t start);

class Finishes {
public:
    // Sends each image once. Only those in the model's folder, or below it, are read.
    Finishes(const aiScene& scene, std::filesystem::path folder, bool isGltf, ImportSink& sink);

    const std::optional<Finish>& of(const aiMesh& mesh) const { return finishes_[mesh.mMaterialIndex]; }
    bool showsTexture(const aiMesh& mesh) const { return needsUvs(mesh) && of(mesh)->colorMap.image != kNoIndex; }
    bool needsUvs(const aiMesh& mesh) const;

private:
    TextureMap mapOf(const aiMaterial& material, aiTextureType type);
    uint32_t sendImage(std::string name);

    const aiScene& scene_;
    std::filesystem::path folder_;
    ImportSink& sink_;
    std::map<std::string, uint32_t> images_;
    uint32_t sent_ = 0;
    std::vector<std::optional<Finish>> finishes_;
};

}  // namespace trammel::meshes
