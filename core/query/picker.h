// Finds what lies under a pixel, down to the face, edge or vertex.
#pragma once

#include "core/query/geometry_index.h"
#include "core/scene/selection.h"
#include "core/scene/snapshot.h"
#include "core/view/camera.h"

namespace trammel {

struct PickOptions {
    double aperture = 4;  // how many pixels away an edge, vertex or point may be
    bool faces = true;    // without them nothing is in the way of anything, as in a wireframe
    bool edges = true;    // with their vertices; free curves and points are always picked
};

struct Pick {
    uint32_t item = kNoIndex;
    Element element;
    Vec3 point{0};  // in the world
};

class Picker {
public:
    explicit Picker(std::shared_ptr<GeometryIndexes> indexes = std::make_shared<GeometryIndexes>())
        : indexes_(std::move(indexes)) {}

    // A vertex in the aperture beats an edge, and an edge the face. What is hidden, ghosted or not selectable is
    // passed through; what lies behind a face is not picked.
    std::optional<Pick> pick(const SnapshotPtr& snapshot, const Camera& camera, const Vec2& pixel,
                             const PickOptions& options = {});

private:
    struct Candidate;

    void follow(const SnapshotPtr& snapshot);
    std::optional<Pick> nearestFace(const Ray& ray, double limit = kInfinity) const;
    std::vector<Candidate> candidates(const Camera& camera, const Vec2& pixel, const PickOptions& options) const;

    std::shared_ptr<GeometryIndexes> indexes_;
    SnapshotPtr snapshot_;
    Bvh items_;
    Vec3 center_{0};  // which items_ is relative to
};

}  // namespace trammel
