#include "plugins/assimp/scene_emitter.h"

#include <algorithm>

#include "core/base/refusal.h"
#include "core/plugin/mesh_parts.h"

namespace trammel::assimp {
namespace {

Mat4 toMatrix(const aiMatrix4x4& m) {
    return fromAxes({m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4});
}

// Empty where assimp made the name up.
std::string givenName(const aiString& name) {
    const std::string_view text = name.C_Str();
    return text.starts_with("$") || text.starts_with("%%%") || text == AI_DEFAULT_MATERIAL_NAME ? ""
                                                                                                : std::string(text);
}

// Cameras, lights, bones and empty groups are nodes too, and have no place in the tree.
bool holdsMeshes(const aiNode* node) {
    return node->mNumMeshes > 0 || std::ranges::any_of(std::span(node->mChildren, node->mNumChildren), holdsMeshes);
}

std::vector<const aiNode*> childrenOf(const aiNode& node) {
    std::vector<const aiNode*> children;
    std::ranges::copy_if(std::span(node.mChildren, node.mNumChildren), std::back_inserter(children), holdsMeshes);
    return children;
}

class SceneEmitter {
public:
    SceneEmitter(const aiScene& scene, Links& links, ImportSink& sink) : scene_(scene), links_(links), sink_(sink) {}

    void run(const Bearing& bearing, const std::string& name) {
        const aiNode& root = *scene_.mRootNode;
        if (!holdsMeshes(&root)) refuse("it holds no geometry");
        sink_.send(ModelPacket{{}, bearing.up});
        const Mat4 own = bearing.keepsRootTransform ? toMatrix(root.mTransformation) : Mat4(1);
        addNode(root, kModelSegment, name, scaling(Vec3(bearing.millimetres)) * own);
        orRefuse(meshes_.send());
    }

private:
    void addNode(const aiNode& node, SegmentNumber parent, const std::string& name, const Mat4& transform) {
        SegmentPacket segment{.parent = parent, .name = name, .transform = transform};
        const SegmentNumber part = node.mNumMeshes > 0 ? partOf(node, name) : kNoSegment;
        const std::vector<const aiNode*> children = childrenOf(node);
        if (children.empty()) segment.target = part;
        const SegmentNumber number = sink_.addSegment(std::move(segment));
        if (!children.empty() && part != kNoSegment) sink_.addSegment({.parent = number, .target = part});
        for (size_t i = 0; i < children.size(); ++i) {
            const aiNode& child = *children[i];
            std::string childName = givenName(child.mName);
            if (childName.empty()) childName = fmt::format("{} {}", child.mNumMeshes > 0 ? "Object" : "Group", i + 1);
            addNode(child, number, childName, toMatrix(child.mTransformation));
        }
    }

    // The meshes of one node are together one part.
    SegmentNumber partOf(const aiNode& node, const std::string& name) {
        const auto [entry, isNew] = parts_.try_emplace(std::vector(node.mMeshes, node.mMeshes + node.mNumMeshes));
        if (!isNew) return entry->second;
        SegmentPacket part{.parent = kLibrarySegment, .name = name};
        MeshBuilder builder;
        for (const unsigned index : entry->first) {
            if (index >= scene_.mNumMeshes || scene_.mMeshes[index]->mMaterialIndex >= scene_.mNumMaterials)
                refuse("it is damaged: a node refers to a mesh or a material that does not exist");
            const aiMaterial& material = *scene_.mMaterials[scene_.mMeshes[index]->mMaterialIndex];
            addMesh(*scene_.mMeshes[index], material, builder);
            if (const std::string own = givenName(material.GetName()); node.mNumMeshes == 1 && !own.empty())
                part.properties.push_back({kMaterialProperty, own});
        }
        return entry->second = meshes_.add(std::move(part), std::move(builder).finish());
    }

    TextureMap mapOf(const aiMaterial& material, aiTextureType type) {
        aiString name;
        std::array modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        if (material.GetTexture(type, 0, &name, nullptr, nullptr, nullptr, nullptr, modes.data()) != AI_SUCCESS ||
            name.length == 0)
            return {};
        const auto wrapOf = [](aiTextureMapMode mode) {
            using Wrap = TextureMap::Wrap;
            return mode == aiTextureMapMode_Wrap     ? Wrap::Repeat
                   : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                     : Wrap::Clamp;
        };
        const aiTexture* inside = scene_.GetEmbeddedTexture(name.C_Str());
        const uint32_t image =
            inside != nullptr && inside->mHeight == 0
                ? links_.embeddedImage(name.C_Str(), {reinterpret_cast<const char*>(inside->pcData), inside->mWidth})
                : links_.image(name.C_Str());
        return {image, wrapOf(modes[0]), wrapOf(modes[1])};
    }

    // kNoColor for the grey that assimp gives a mesh without a material. A texture takes the place of the colour.
    static Color colorOf(const aiMaterial& material, bool isTextured) {
        aiColor4D color(1, 1, 1, 1);
        if (!isTextured &&
            (material.Get(AI_MATKEY_COLOR_DIFFUSE, color) != AI_SUCCESS || givenName(material.GetName()).empty() ||
             (color.IsBlack() && material.GetTextureCount(aiTextureType_DIFFUSE) > 0)))
            return kNoColor;
        material.Get(AI_MATKEY_OPACITY, color.a);
        // Writers disagree on which way opacity runs, and none means a part to be invisible.
        return Color::fromFractions(color.r, color.g, color.b, color.a > 0 ? color.a : 1);
    }

    void addMesh(const aiMesh& mesh, const aiMaterial& material, MeshBuilder& builder) {
        Finish finish;
        if (mesh.HasTextureCoords(0))
            finish = {mapOf(material, aiTextureType_DIFFUSE), mapOf(material, aiTextureType_NORMALS)};
        const bool needsUvs = finish.colorMap.image != kNoIndex || finish.normalMap.image != kNoIndex;
        builder.setSurface(colorOf(material, finish.colorMap.image != kNoIndex),
                           needsUvs ? std::optional(finish) : std::nullopt);
        const uint32_t base = builder.cornerCount();
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            MeshBuilder::Corner corner{{mesh.mVertices[i].x, mesh.mVertices[i].y, mesh.mVertices[i].z}};
            if (mesh.HasNormals()) corner.normal = {mesh.mNormals[i].x, mesh.mNormals[i].y, mesh.mNormals[i].z};
            if (needsUvs) corner.uv = Vec2f(mesh.mTextureCoords[0][i].x, mesh.mTextureCoords[0][i].y);
            // Vertex colours multiply the material's, so white leaves that as it is.
            if (const aiColor4D* c = mesh.mColors[0]; c != nullptr && std::min({c[i].r, c[i].g, c[i].b}) < 1)
                corner.color = Color::fromFractions(c[i].r, c[i].g, c[i].b);
            builder.addCorner(corner);
        }
        std::vector<uint32_t> corners;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            corners.assign(face.mIndices, face.mIndices + face.mNumIndices);
            for (uint32_t& corner : corners) corner += base;
            if (corners.size() == 1) builder.addPoint(corners[0]);
            corners.size() == 2 ? builder.addCurve(corners) : builder.addPolygon(corners);
        }
    }

    const aiScene& scene_;
    Links& links_;
    ImportSink& sink_;
    MeshParts meshes_{sink_};
    std::map<std::vector<unsigned>, SegmentNumber> parts_;
};

}  // namespace

void emitScene(const aiScene& scene, const Bearing& bearing, const ImportRequest& request, Links& links,
               ImportSink& sink) {
    SceneEmitter(scene, links, sink).run(bearing, request.file.stem().string());
}

}  // namespace trammel::assimp
