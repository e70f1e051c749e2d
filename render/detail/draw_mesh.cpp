#include "render/detail/draw_mesh.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace trammel {
namespace {

constexpr Color kUnmeshedOutline = Color::fromHex(0xE5231B);

// Faces that meet at less than 5° run on smoothly.
constexpr float kTangentCosine = 0.9962F;

// Finds a face's normal at a point of its outline.
class FaceNormals {
public:
    explicit FaceNormals(const Shell& shell) : shell_(shell), sorted_(shell.faces.size()) {}

    std::optional<Vec3f> at(uint32_t face, const Vec3f& point) {
        if (shell_.faces[face].form.kind == FormKind::Plane) return shell_.normals[trianglesOf(shell_, face)[0].x];
        const auto keyOf = [](const Vec3f& p) { return std::tuple(p.x, p.y, p.z); };
        const auto keyOfCorner = [&](uint32_t corner) { return keyOf(shell_.positions[corner]); };
        std::vector<uint32_t>& corners = sorted_[face];
        if (corners.empty()) {
            taken_.resize(shell_.positions.size());
            for (const Triangle& t : trianglesOf(shell_, face)) {
                for (const uint32_t corner : {t.x, t.y, t.z}) {
                    if (std::exchange(taken_[corner], face + 1) != face + 1) corners.push_back(corner);
                }
            }
            std::ranges::sort(corners, {}, keyOfCorner);
        }
        const auto found = std::ranges::lower_bound(corners, keyOf(point), {}, keyOfCorner);
        return found != corners.end() && shell_.positions[*found] == point ? std::optional(shell_.normals[*found])
                                                                           : std::nullopt;
    }

private:
    const Shell& shell_;
    std::vector<std::vector<uint32_t>> sorted_;
    std::vector<uint32_t> taken_;
};

void addShell(const Shell& shell, DrawMesh& mesh) {
    for (size_t i = 0; i < shell.positions.size(); ++i) {
        DrawVertex& vertex = mesh.vertices.emplace_back(DrawVertex{shell.positions[i]});
        vertex.setNormal(shell.normals[i]);
        if (!shell.colors.empty() && shell.colors[i].isSet()) vertex.color = shell.colors[i].withAlpha(255);
        if (!shell.uvs.empty()) vertex.uv = shell.uvs[i];
    }
    std::vector<uint32_t>& corners = mesh[Primitive::Triangles];
    corners.reserve(3 * shell.triangles.size());
    for (const Triangle& t : shell.triangles) corners.insert(corners.end(), {t.x, t.y, t.z});
    for (const Face& face : shell.faces) {
        mesh.faceStarts.push_back(face.triangles.first);
        for (size_t i = 3 * face.triangles.first; face.color.isSet() && i < 3 * face.triangles.end(); ++i) {
            Color& color = mesh.vertices[corners[i]].color;
            color = color.isSet() ? color.withAlpha(face.color.a) : face.color;
        }
    }
    mesh.faceStarts.push_back(static_cast<uint32_t>(shell.triangles.size()));
}

}  // namespace

DrawMesh drawMeshOf(const Geometry& geometry, const Shell& faces, const Polylines& lines) {
    const Shell& shell = geometry.shell;
    DrawMesh mesh;
    mesh.vertices.reserve(faces.positions.size() + lines.points.size() + geometry.points.positions.size());
    addShell(faces, mesh);
    mesh.faceStarts.resize(shell.faces.size() + 1, mesh.faceStarts.back());
    FaceNormals normals(shell);
    const auto isUnmeshed = [&](uint32_t face) { return face != kNoIndex && shell.faces[face].triangles.count == 0; };
    for (uint32_t e = 0; e < lines.edges.size(); ++e) {
        const Edge& edge = lines.edges[e];
        const std::span<const Vec3f> points = pointsOf(lines, e);
        const bool outlinesGap = isUnmeshed(edge.leftFace) || isUnmeshed(edge.rightFace);
        Primitive kind = edge.isFree() || outlinesGap ? Primitive::Curves : Primitive::HardEdges;
        // A mesh's edges are all creases.
        if (kind == Primitive::HardEdges && edge.rightFace != kNoIndex &&
            shell.faces[edge.leftFace].form.kind != FormKind::None) {
            const auto left = normals.at(edge.leftFace, points[points.size() / 2]);
            const auto right = normals.at(edge.rightFace, points[points.size() / 2]);
            if (left && right && glm::dot(*left, *right) > kTangentCosine) kind = Primitive::TangentEdges;
        }
        for (size_t i = 0; i < points.size(); ++i) {
            const auto index = static_cast<uint32_t>(mesh.vertices.size());
            if (i > 0) mesh[kind].insert(mesh[kind].end(), {index - 1, index});
            mesh.vertices.push_back({.position = points[i], .color = outlinesGap ? kUnmeshedOutline : edge.color});
        }
    }
    const Points& points = geometry.points;
    for (size_t i = 0; i < points.positions.size(); ++i) {
        mesh[Primitive::Points].push_back(static_cast<uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back(
            {.position = points.positions[i], .color = points.colors.empty() ? kNoColor : points.colors[i]});
    }
    return mesh;
}

Sites::Sites(const DrawMesh& mesh) : ofVertex(mesh.vertices.size()) {
    if (mesh.vertices.empty()) return;
    positions.reserve(ofVertex.size());
    for (const DrawVertex& vertex : mesh.vertices) positions.push_back(vertex.position + 0.0F);
    positions.resize(meshopt_generateVertexRemap(ofVertex.data(), nullptr, ofVertex.size(), positions.data(),
                                                 ofVertex.size(), sizeof(Vec3f)));
    for (size_t i = 0; i < ofVertex.size(); ++i) positions[ofVertex[i]] = mesh.vertices[i].position;
}

}  // namespace trammel
