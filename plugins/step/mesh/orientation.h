// Makes the faces of a body agree on which side is outside. The file's flags are right nearly always, but not always.
#pragma once

#include <span>
#include <vector>

#include "core/geometry/geometry.h"

namespace trammel::step {

// A face's triangles have one of its edges on their boundary, in this direction.
struct EdgeSide {
    uint32_t edge;
    uint32_t face;
    bool forward;
};

struct Orientation {
    std::vector<bool> turned;  // for each face
    bool consistent = true;    // no edge is then passed twice the same way and never the other
    bool closed = true;        // every edge is passed as often one way as the other
};

// Turns as few faces as it can.
Orientation orient(std::span<const EdgeSide> sides, size_t edgeCount, size_t faceCount);

}  // namespace trammel::step
