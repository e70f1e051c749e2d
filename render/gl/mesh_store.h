// Geometry on the GPU. Each is uploaded once, into one of a few large pages, however often it is placed.
#pragma once

#include <array>
#include <unordered_map>

#include "core/geometry/geometry.h"
#include "render/gl/objects.h"

namespace trammel::gl {

enum class Primitive : uint8_t { Triangles, Edges, Curves, Points };

// It is freed with the last mesh in it.
struct Page {
    VertexArray layout;
    Buffer vertices;
    Buffer indices;
    size_t vertexRoom = 0;
    size_t indexRoom = 0;
    uint32_t verticesUsed = 0;
    uint32_t indicesUsed = 0;
};

struct Mesh {
    std::weak_ptr<const Geometry> geometry;
    std::shared_ptr<Page> page;
    uint32_t baseVertex = 0;
    std::array<Range, 4> indices;  // in the page, for each Primitive
    bool closed = false;
    bool hasTranslucentFaces = false;

    Range operator[](Primitive primitive) const { return indices[static_cast<size_t>(primitive)]; }
};

class MeshStore {
public:
    const Mesh& of(const GeometryPtr& geometry);

    // Drops the meshes whose geometry is gone. Call it before of(), whenever the snapshot has changed.
    void collect();

private:
    std::shared_ptr<Page> pageWithRoom(size_t vertices, size_t indices);

    std::unordered_map<const Geometry*, Mesh> meshes_;
    std::weak_ptr<Page> openPage_;
};

}  // namespace trammel::gl
