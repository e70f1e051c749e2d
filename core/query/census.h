// Counts and sums over the occurrences at and below an item, hidden ones included.
#pragma once

#include "core/geometry/integrals.h"
#include "core/scene/scene.h"
#include "core/scene/snapshot.h"

namespace trammel {

struct Census {
    uint64_t parts = 0;      // distinct ones
    uint64_t instances = 0;  // their placements
    uint64_t faces = 0;
    uint64_t unmeshedFaces = 0;
    uint64_t triangles = 0;
    uint64_t uniqueTriangles = 0;
};

Census takeCensus(const Scene& scene, const Snapshot& snapshot, uint32_t top = 0);

struct Extent {
    Box bounds;  // of the placed lit faces; of all else if there are none
    Integrals mesh;
};

// This reads every placed vertex, so on a large model it belongs off the window's thread.
Extent measureExtent(const Snapshot& snapshot, uint32_t top = 0);

}  // namespace trammel
