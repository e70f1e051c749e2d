// A geometry as it is drawn, at some level of detail. Positions are relative to the geometry's origin.
#pragma once

#include <array>
#include <glm/ext/vector_int4_sized.hpp>

#include "core/geometry/geometry.h"

namespace trammel {

// Curves belong to no face, or outline one that has no triangles. They show in every style.
enum class Primitive : uint8_t { Triangles, HardEdges, TangentEdges, Curves, Points };

inline constexpr size_t kPrimitiveKinds = 5;
inline constexpr std::array<uint32_t, kPrimitiveKinds> kCornersOf{3, 2, 2, 2, 1};

struct DrawVertex {
    Vec3f position{0};
    glm::i16vec4 normal{0};
    Color color = kNoColor;
    Vec2f uv{0};

    Vec3f unitNormal() const { return Vec3f(normal) / 32767.0F; }
    void setNormal(const Vec3f& unit) { normal = glm::i16vec4(glm::clamp(unit, -1.0F, 1.0F) * 32767.0F, 0); }
};

struct DrawMesh {
    std::vector<DrawVertex> vertices;
    std::array<std::vector<uint32_t>, kPrimitiveKinds> indices;
    std::vector<uint32_t> faceStarts;  // each face's first triangle, and then the count of all

    std::vector<uint32_t>& operator[](Primitive kind) { return indices[static_cast<size_t>(kind)]; }
    const std::vector<uint32_t>& operator[](Primitive kind) const { return indices[static_cast<size_t>(kind)]; }
};

// With the geometry's own faces and lines, or coarser ones that stand for them.
DrawMesh drawMeshOf(const Geometry& geometry, const Shell& faces, const Polylines& lines);

// The distinct places of a mesh's vertices.
struct Sites {
    explicit Sites(const DrawMesh& mesh);

    std::vector<Vec3f> positions;
    std::vector<uint32_t> ofVertex;
};

// A much quicker way to fewer triangles, for a dense mesh without textures. It gives a shell of the same faces, and
// lines.
Geometry clustered(const Geometry& geometry, float tolerance);

// Fewer triangles and lines, which lie within `tolerance` of the mesh. Large flat faces keep their planes, so that thin
// things on them stay in sight. With `keepsPattern`, colours and texture coordinates stay within it too.
DrawMesh simplified(const DrawMesh& mesh, float tolerance, bool keepsPattern);

// Curved faces and their edges, divided as their normals say until they bulge less than `tolerance`.
DrawMesh refined(DrawMesh mesh, float tolerance);

}  // namespace trammel
