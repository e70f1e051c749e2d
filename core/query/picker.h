// Finds what lies under a pixel, down to the face, edge or vertex.
#pragma once

#include "core/query/geometry_index.h"
#include "core/scene/selection.h"
#include "core/scene/snapshot.h"
#include "core/view/camera.h"

namespace trammel {

struct PickOptions {
    double aperture = 4;              // how many pixels away an edge, vertex or point may be
    bool faces = true;                // without them nothing is in the way of anything, as in a wireframe
    bool edges = true;                // with their vertices; free curves and points are always picked
    std::optional<ElementKind> only;  // a face, an edge or a vertex
};

struct Pick {
    uint32_t item = kNoIndex;
    Element element;
    Vec3 point{0};  // in the world
};

// A part that covers fewer pixels than this has no edges and vertices that could be aimed at.
inline constexpr double kLeastPixelsForEdges = 24;

// Whether picking, snapping and selecting by region see the item at all.
bool isPickable(const Item& item);

// Whether the attributes for its kind of geometry let an element of such an item be picked.
bool isPickable(const Item& item, Element element);

class Picker {
public:
    explicit Picker(std::shared_ptr<GeometryIndexes> indexes = std::make_shared<GeometryIndexes>())
        : indexes_(std::move(indexes)) {}

    // From now on it sees only what is at and below this item.
    void restrictTo(uint32_t root) { root_ = root; }

    // Builds now what the first picks would have to.
    void prepare(const SnapshotPtr& snapshot);

    // A vertex in the aperture beats an edge, and an edge the face. What is hidden, cut away, ghosted or not selectable
    // is passed through. What lies behind a face is not picked, unless its item has the higher pick priority.
    std::optional<Pick> pick(const SnapshotPtr& snapshot, const Camera& camera, const Vec2& pixel,
                             const PickOptions& options = {});

    // Every face under the pixel, the nearest first.
    std::vector<Pick> facesUnder(const SnapshotPtr& snapshot, const Camera& camera, const Vec2& pixel);

private:
    class Search;

    void follow(const SnapshotPtr& snapshot);
    bool counts(uint32_t index) const;

    // Calls `onHit(pick, distance, triangle)` for faces up to `limit`, which it may lower.
    template <class OnHit>
    void castRay(const Ray& ray, const double& limit, const OnHit& onHit) const;

    std::shared_ptr<GeometryIndexes> indexes_;
    SnapshotPtr snapshot_;
    uint32_t root_ = 0;
    std::vector<double> priorities_;  // those that the snapshot has, the highest first
    double leastPriority_ = -kInfinity;
    Bvh items_;
    Vec3 center_{0};  // which items_ is relative to
};

}  // namespace trammel
