// The search trees of a geometry, in its own coordinates, so that all its occurrences share them.
#pragma once

#include <mutex>
#include <stop_token>
#include <unordered_map>

#include "core/query/bvh.h"
#include "core/scene/snapshot.h"

namespace trammel {

struct GeometryIndex {
    explicit GeometryIndex(const Geometry& geometry);

    Bvh triangles;
    Bvh stretches;  // of polylines, each by the point where it starts
    Bvh vertices;
    Bvh points;
};

// Builds each index when it is first asked for. Any thread may ask, so a large one can be made ahead of its first pick.
class GeometryIndexes {
public:
    std::shared_ptr<const GeometryIndex> of(const GeometryPtr& geometry);

    // On all cores. It gives up when asked to stop.
    void buildAll(const Snapshot& snapshot, const std::stop_token& stop = {});

private:
    struct Entry {
        std::weak_ptr<const Geometry> geometry;  // tells a live entry from one whose address was used again
        std::shared_ptr<const GeometryIndex> index;
    };

    std::mutex mutex_;
    std::unordered_map<const Geometry*, Entry> entries_;
    size_t sweepAt_ = 0;
};

}  // namespace trammel
