// Finds all that lies in, or touches, a region of the screen or of space. It reaches through what stands in front.
#pragma once

#include "core/query/picker.h"

namespace trammel {

class Region {
public:
    enum class Relation : uint8_t { Outside, Touching, Inside };

    virtual ~Region() = default;

    // Of a convex polygon, a stretch or a point in the world. It may change the corners.
    virtual Relation relate(std::vector<Vec3>& corners) const = 0;

    // `Touching` where it cannot tell.
    virtual Relation relate(const Box& box) const = 0;
};

// A box or a lasso, or with `closed` false a fence, which nothing is inside.
std::unique_ptr<Region> screenRegion(const Camera& camera, std::vector<Vec2> outline, bool closed);
std::unique_ptr<Region> volumeRegion(const Box& box);

// Whole items at and below `root`, or their elements of one kind. Only what a section leaves of them counts.
std::vector<Target> findInRegion(const Snapshot& snapshot, const Region& region, uint32_t root, ElementKind kind,
                                 bool enclosedOnly);

}  // namespace trammel
