#include "plugins/assimp/scene_emitter.h"

#include <algorithm>

#include "plugins/assimp/finishes.h"
#include "plugins/assimp/mesh_object.h"

namespace trammel::meshes {
namespace {

constexpr double kMillimetresPerMetre = 1000;

Mat4 toMatrix(const aiMatrix4x4& m) {
    return fromAxes({m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4});
}

double linearToSrgb(double value) {
    return value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
}

// Empty where assimp made the name up.
std::string givenName(const aiString& name) {
    const std::string_view text = name.C_Str();
    const bool numbered = text.starts_with("nodes[") || text.starts_with("nodes_") || text.starts_with("meshes[") ||
                          text.starts_with("meshes_") || text.starts_with("materials[");
    return numbered || text == "defaultobject" || text == AI_DEFAULT_MATERIAL_NAME ? "" : std::string(text);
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

bool hasTexture(const aiMaterial* material) {
    return material->GetTextureCount(aiTextureType_DIFFUSE) > 0;
}

// The meshes of one node, which together are one part.
using MeshList = std::vector<unsigned>;

class SceneEmitter {
public:
    SceneEmitter(const aiScene& scene, const ImportRequest& request, ImportSink& sink)
        : scene_(scene), request_(request), sink_(sink), isGltf_(request.format == "glTF" || request.format == "GLB") {}

    Result<> run() {
        Properties properties{{"Format", request_.format}, {"Units", isGltf_ ? "m" : kUnitless}};
        sink_.send(ModelPacket{std::move(properties), isGltf_ ? UpAxis::Y : UpAxis::Z});
        const aiNode* top = scene_.mRootNode;
        Mat4 placement = scaling(Vec3(isGltf_ ? kMillimetresPerMetre : 1));
        if (!holdsMeshes(top)) return fail("it holds no geometry");
        // The file's name stands for a lone object, and for the nameless nodes that only wrap it.
        while (top->mNumMeshes == 0 && childrenOf(*top).size() == 1) {
            const aiNode* child = childrenOf(*top).front();
            if (isGltf_ && !givenName(child->mName).empty()) break;
            placement *= toMatrix(top->mTransformation);
            top = child;
        }
        addNode(*top, kModelSegment, request_.file.stem().string(), placement);
        size_t done = 0;
        for (const auto& [meshes, segment] : parts_) {
            Result<Geometry> geometry = convert(meshes);
            if (!geometry) return fail(geometry.error());
            sink_.send(GeometryPacket{segment, std::move(*geometry)});
            sink_.progress(static_cast<double>(++done) / static_cast<double>(parts_.size()));
        }
        return {};
    }

private:
    void addNode(const aiNode& node, SegmentNumber parent, const std::string& name, const Mat4& outer = Mat4(1)) {
        SegmentPacket segment{.parent = parent, .name = name, .transform = outer * toMatrix(node.mTransformation)};
        const SegmentNumber part = node.mNumMeshes > 0 ? partOf(node, name) : kNoSegment;
        const std::vector<const aiNode*> children = childrenOf(node);
        if (children.empty()) segment.target = part;
        const SegmentNumber number = sink_.addSegment(std::move(segment));
        if (!children.empty() && part != kNoSegment) sink_.addSegment({.parent = number, .target = part});
        for (size_t i = 0; i < children.size(); ++i) {
            std::string childName = givenName(children[i]->mName);
            if (childName.empty()) childName = meshName(*children[i]);
            if (childName.empty())
                childName = fmt::format("{} {}", children[i]->mNumMeshes > 0 ? "Object" : "Group", i + 1);
            addNode(*children[i], number, childName);
        }
    }

    std::string meshName(const aiNode& node) const {
        if (node.mNumMeshes == 0) return {};
        const std::string name = givenName(scene_.mMeshes[node.mMeshes[0]]->mName);
        // assimp numbers the primitives of a glTF mesh.
        return node.mNumMeshes > 1 && name.ends_with("-0") ? name.substr(0, name.size() - 2) : name;
    }

    SegmentNumber partOf(const aiNode& node, const std::string& name) {
        const auto [entry, isNew] = parts_.try_emplace(MeshList(node.mMeshes, node.mMeshes + node.mNumMeshes));
        if (!isNew) return entry->second;
        const std::string own = isGltf_ ? meshName(node) : "";
        SegmentPacket part{.parent = kLibrarySegment, .role = Role::Part, .name = own.empty() ? name : own};
        if (node.mNumMeshes == 1) {
            const aiMesh& mesh = *scene_.mMeshes[node.mMeshes[0]];
            part.attributes.setColor(materialColor(mesh));
            if (const std::string material = materialName(mesh); !material.empty())
                part.properties.push_back({"Material", material});
        }
        return entry->second = sink_.addSegment(std::move(part));
    }

    std::string materialName(const aiMesh& mesh) const {
        return givenName(scene_.mMaterials[mesh.mMaterialIndex]->GetName());
    }

    Color toColor(const aiColor4D& c) const {
        if (isGltf_) return Color::fromFractions(linearToSrgb(c.r), linearToSrgb(c.g), linearToSrgb(c.b), c.a);
        const double full = std::max({c.r, c.g, c.b}) > 2 ? 255 : 1;  // some scanners write bytes
        return Color::fromFractions(c.r / full, c.g / full, c.b / full, c.a > 0 ? c.a : 1);
    }

    // kNoColor for the white or grey that assimp gives a mesh without a material.
    Color materialColor(const aiMesh& mesh) const {
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        aiColor4D color(1, 1, 1, 1);
        if (material.Get(AI_MATKEY_COLOR_DIFFUSE, color) != AI_SUCCESS) return kNoColor;
        const bool isWhite = color == aiColor4D(1, 1, 1, 1);
        if (hasTexture(&material) && (isWhite || color.IsBlack() || color == aiColor4D(0.6F, 0.6F, 0.6F, 1)))
            return finishes_.showsTexture(mesh) ? Color::fromHex(0xFFFFFF) : kNoColor;
        if (isGltf_ ? isWhite && materialName(mesh).empty() : color == aiColor4D(0.6F, 0.6F, 0.6F, 1)) return kNoColor;
        material.Get(AI_MATKEY_OPACITY, color.a);
        aiString alphaMode;
        if (material.Get("$mat.gltf.alphaMode", 0, 0, alphaMode) == AI_SUCCESS && alphaMode != aiString("BLEND"))
            color.a = 1;
        return toColor(color);
    }

    Result<Geometry> convert(const MeshList& meshes) const {
        const auto any = [&](const auto& has) {
            return std::ranges::any_of(meshes, [&](unsigned m) { return has(*scene_.mMeshes[m]); });
        };
        const bool useNormals = !any([](const aiMesh& m) { return !m.HasNormals(); });
        const bool useColors = any([](const aiMesh& m) { return m.HasVertexColors(0); });
        const bool useUvs = any([&](const aiMesh& m) { return finishes_.needsUvs(m); });
        std::vector<Finish> finishes;
        BareMesh bare;
        Geometry loose;
        for (const unsigned index : meshes) {
            const aiMesh& mesh = *scene_.mMeshes[index];
            const auto base = static_cast<uint32_t>(bare.positions.size());
            for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
                bare.positions.emplace_back(mesh.mVertices[i].x, mesh.mVertices[i].y, mesh.mVertices[i].z);
                if (!isFinite(bare.positions.back())) return fail("it has a coordinate that is not a number");
                if (useNormals) bare.normals.emplace_back(mesh.mNormals[i].x, mesh.mNormals[i].y, mesh.mNormals[i].z);
                const aiVector3D uv = mesh.HasTextureCoords(0) ? mesh.mTextureCoords[0][i] : aiVector3D();
                if (useUvs) bare.uvs.emplace_back(uv.x, uv.y);
                if (useColors)
                    bare.colors.push_back(mesh.HasVertexColors(0) ? toColor(mesh.mColors[0][i]).withAlpha(255)
                                                                  : kNoColor);
            }
            if (auto added = addPrimitives(mesh, base, bare, loose); !added) return fail(added.error());
            if (meshes.size() > 1) bare.triangleColors.resize(bare.triangles.size(), materialColor(mesh));
            const std::optional<Finish>& finish = finishes_.of(mesh);
            if (finish) finishes.push_back(*finish);
            bare.triangleFinishes.resize(bare.triangles.size(), finish ? finishes.size() : 0);
        }
        Geometry geometry = geometryFromMesh(std::move(bare));
        geometry.shell.finishes = std::move(finishes);
        geometry.points = std::move(loose.points);
        for (const Edge& edge : loose.lines.edges)
            addCurve(geometry.lines, std::span(loose.lines.points).subspan(edge.points.first, 2));
        return geometry;
    }

    static Result<> addPrimitives(const aiMesh& mesh, uint32_t base, BareMesh& bare, Geometry& loose) {
        const auto addPoint = [&](uint32_t index) {
            loose.points.positions.push_back(bare.positions[index]);
            if (!bare.colors.empty()) loose.points.colors.push_back(bare.colors[index]);
        };
        for (unsigned i = 0; mesh.mNumFaces == 0 && i < mesh.mNumVertices; ++i) addPoint(base + i);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span corners(face.mIndices, face.mNumIndices);
            if (std::ranges::any_of(corners, [&](unsigned c) { return c >= mesh.mNumVertices; })) {
                return fail("a face refers to a vertex that does not exist");
            }
            if (corners.size() == 1) addPoint(base + corners[0]);
            if (corners.size() == 2)
                addCurve(loose.lines, std::array{bare.positions[base + corners[0]], bare.positions[base + corners[1]]});
            if (corners.size() < 3) continue;
            std::vector<uint32_t> polygon(corners.begin(), corners.end());
            for (uint32_t& corner : polygon) corner += base;
            addPolygon(bare, std::move(polygon));
        }
        return {};
    }

    const aiScene& scene_;
    const ImportRequest& request_;
    ImportSink& sink_;
    bool isGltf_;
    Finishes finishes_{scene_, request_.file.parent_path(), isGltf_, sink_};
    std::map<MeshList, SegmentNumber> parts_;
};

}  // namespace

Result<> emitScene(const aiScene& scene, const ImportRequest& request, ImportSink& sink) {
    return SceneEmitter(scene, request, sink).run();
}

}  // namespace trammel::meshes
