#include "render/gl/mesh_store.h"

#include <algorithm>
#include <cstddef>
#include <glm/ext/vector_int4_sized.hpp>

namespace trammel::gl {
namespace {

constexpr size_t kPageVertices = size_t{1} << 19;
constexpr size_t kPageIndices = 4 * kPageVertices;
constexpr Color kUnmeshedOutline = Color::fromHex(0xE5231B);

struct GpuVertex {
    Vec3f position;
    glm::i16vec4 normal{0};
    Color color = kNoColor;
};

// A geometry's arrays in the order in which the GPU holds them.
struct Staging {
    std::vector<GpuVertex> vertices;
    std::array<std::vector<uint32_t>, 3> otherIndices;  // edges, curves and points; triangles need no copy

    explicit Staging(const Geometry& geometry) {
        vertices.reserve(geometry.shell.positions.size() + geometry.lines.points.size() +
                         geometry.points.positions.size());
        addShell(geometry.shell);
        for (const Edge& edge : geometry.lines.edges) addEdge(geometry, edge);
        const Points& points = geometry.points;
        for (size_t i = 0; i < points.positions.size(); ++i) {
            indicesOf(Primitive::Points).push_back(static_cast<uint32_t>(vertices.size()));
            vertices.push_back(
                {.position = points.positions[i], .color = points.colors.empty() ? kNoColor : points.colors[i]});
        }
    }

    std::vector<uint32_t>& indicesOf(Primitive primitive) { return otherIndices[static_cast<size_t>(primitive) - 1]; }

    void addShell(const Shell& shell) {
        constexpr float kFull = 32767;
        for (size_t i = 0; i < shell.positions.size(); ++i) {
            const bool colored = !shell.colors.empty() && shell.colors[i].isSet();
            vertices.push_back({shell.positions[i], glm::i16vec4(glm::clamp(shell.normals[i], -1.0F, 1.0F) * kFull, 0),
                                colored ? shell.colors[i].withAlpha(255) : kNoColor});
        }
        for (const Face& face : shell.faces) {
            for (uint32_t t = face.triangles.first; face.color.isSet() && t < face.triangles.end(); ++t) {
                for (int corner = 0; corner < 3; ++corner) {
                    Color& color = vertices[shell.triangles[t][corner]].color;
                    color = color.isSet() ? color.withAlpha(face.color.a) : face.color;
                }
            }
        }
    }

    // The outline of a face without triangles is drawn as a free curve, so that it shows in every style.
    void addEdge(const Geometry& geometry, const Edge& edge) {
        const auto isUnmeshed = [&](uint32_t face) {
            return face != kNoIndex && geometry.shell.faces[face].triangles.count == 0;
        };
        const bool outlinesGap = isUnmeshed(edge.leftFace) || isUnmeshed(edge.rightFace);
        std::vector<uint32_t>& indices = indicesOf(edge.isFree() || outlinesGap ? Primitive::Curves : Primitive::Edges);
        for (uint32_t i = edge.points.first; i < edge.points.end(); ++i) {
            const auto index = static_cast<uint32_t>(vertices.size());
            if (i > edge.points.first) indices.insert(indices.end(), {index - 1, index});
            vertices.push_back(
                {.position = geometry.lines.points[i], .color = outlinesGap ? kUnmeshedOutline : edge.color});
        }
    }
};

Range appendIndices(Page& page, const void* indices, size_t count) {
    const Range range{page.indicesUsed, static_cast<uint32_t>(count)};
    glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLintptr>(range.first * sizeof(uint32_t)),
                    static_cast<GLsizeiptr>(count * sizeof(uint32_t)), indices);
    page.indicesUsed = range.end();
    return range;
}

}  // namespace

const Mesh& MeshStore::of(const GeometryPtr& geometry) {
    const auto [entry, isNew] = meshes_.try_emplace(geometry.get());
    Mesh& mesh = entry->second;
    if (!isNew) return mesh;

    const Shell& shell = geometry->shell;
    const Staging staging(*geometry);
    size_t indexCount = 3 * shell.triangles.size();
    for (const auto& indices : staging.otherIndices) indexCount += indices.size();
    mesh.geometry = geometry;
    mesh.closed = isClosed(shell);
    mesh.hasTranslucentFaces =
        std::ranges::any_of(shell.faces, [](const Face& f) { return f.color.isSet() && f.color.a < 255; });
    mesh.page = pageWithRoom(staging.vertices.size(), indexCount);

    Page& page = *mesh.page;
    glBindVertexArray(page.layout);
    glBindBuffer(GL_ARRAY_BUFFER, page.vertices);
    mesh.baseVertex = page.verticesUsed;
    page.verticesUsed += static_cast<uint32_t>(staging.vertices.size());
    glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(mesh.baseVertex * sizeof(GpuVertex)),
                    static_cast<GLsizeiptr>(staging.vertices.size() * sizeof(GpuVertex)), staging.vertices.data());
    mesh.indices[0] = appendIndices(page, shell.triangles.data(), 3 * shell.triangles.size());
    for (size_t i = 0; i < staging.otherIndices.size(); ++i) {
        mesh.indices[i + 1] = appendIndices(page, staging.otherIndices[i].data(), staging.otherIndices[i].size());
    }
    return mesh;
}

void MeshStore::collect() {
    std::erase_if(meshes_, [](const auto& entry) { return entry.second.geometry.expired(); });
}

std::shared_ptr<Page> MeshStore::pageWithRoom(size_t vertices, size_t indices) {
    std::shared_ptr<Page> page = openPage_.lock();
    if (page && page->verticesUsed + vertices <= page->vertexRoom && page->indicesUsed + indices <= page->indexRoom)
        return page;
    page = std::make_shared<Page>();
    // A large mesh gets a page of its own, which wastes nothing of the open one.
    const bool isShared = vertices < kPageVertices / 4 && indices < kPageIndices / 4;
    if (isShared) openPage_ = page;
    page->vertexRoom = isShared ? kPageVertices : vertices;
    page->indexRoom = isShared ? kPageIndices : indices;
    glBindVertexArray(page->layout);
    glBindBuffer(GL_ARRAY_BUFFER, page->vertices);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(page->vertexRoom * sizeof(GpuVertex)), nullptr,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, page->indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(page->indexRoom * sizeof(uint32_t)), nullptr,
                 GL_STATIC_DRAW);
    setAttribute(0, 3, GL_FLOAT, sizeof(GpuVertex), offsetof(GpuVertex, position));
    setAttribute(1, 4, GL_SHORT, sizeof(GpuVertex), offsetof(GpuVertex, normal));
    setAttribute(2, 4, GL_UNSIGNED_BYTE, sizeof(GpuVertex), offsetof(GpuVertex, color));
    return page;
}

}  // namespace trammel::gl
