// Geometry on the GPU. Each level of each geometry is uploaded once, into one of a few large pages, however often it is
// placed and however many views show it.
#pragma once

#include <map>
#include <unordered_map>

#include "render/detail/levels.h"
#include "render/gl/objects.h"

namespace trammel::gl {

// It is freed with the last mesh in it.
struct Page {
    Buffer vertices;
    Buffer indices;
    size_t vertexRoom = 0;
    size_t indexRoom = 0;
    uint32_t verticesUsed = 0;
    uint32_t indicesUsed = 0;
    uint64_t lastUse = 0;

    size_t bytes() const { return vertexRoom * sizeof(DrawVertex) + indexRoom * sizeof(uint32_t); }
};

struct Mesh {
    std::shared_ptr<Page> page;
    uint32_t baseVertex = 0;
    std::array<Range, kPrimitiveKinds> indices;  // in the page
    std::vector<uint32_t> faceStarts;
    size_t bytes = 0;
    uint64_t lastUse = 0;

    Range operator[](Primitive primitive) const { return indices[static_cast<size_t>(primitive)]; }
};

using MeshPtr = std::shared_ptr<Mesh>;

// What is kept for one geometry.
struct Meshes {
    std::weak_ptr<const Geometry> geometry;
    std::map<Level, MeshPtr> levels;
    double diagonal = 0;
    bool closed = false;
    bool hasTranslucentFaces = false;
    std::vector<Range> finishRuns;  // of faces with one finish; none if no face has any
};

class MeshStore {
public:
    Meshes& of(const GeometryPtr& geometry);

    // Builds a level here and now. One that will soon be gone is kept apart, so that it pins no page.
    const MeshPtr& add(const GeometryPtr& geometry, Level level, bool isFleeting = false);

    LevelBuilder& builder() { return builder_; }

    // Starts a frame: it uploads what the builder has finished, and drops what is gone or beyond the budget.
    void update();

    // These count frames, and uploads from the builder.
    uint64_t clock() const { return clock_; }
    uint64_t arrivals() const { return arrivals_; }

    // Another number each time, for marking the meshes that one plan has seen.
    uint64_t nextStamp() { return ++stamp_; }

    size_t budget() const { return budget_; }
    void setBudget(size_t bytes) { budget_ = bytes; }
    size_t bytesUsed() const;

private:
    MeshPtr upload(DrawMesh mesh, std::weak_ptr<Page>& openPage);
    void trim();

    std::unordered_map<const Geometry*, Meshes> meshes_;
    std::vector<std::weak_ptr<Page>> pages_;
    std::weak_ptr<Page> openPage_;
    std::weak_ptr<Page> fleetingPage_;
    size_t budget_ = size_t{1} << 30;
    uint64_t clock_ = 0;
    uint64_t arrivals_ = 0;
    uint64_t stamp_ = 0;
    LevelBuilder builder_;
};

}  // namespace trammel::gl
