// Fills a flat region with triangles.
#pragma once

#include "core/geometry/geometry.h"

namespace trammel {

struct FlatMesh {
    std::vector<Vec2> points;         // those of the loops, in their order, and then the inner ones
    std::vector<Triangle> triangles;  // counter-clockwise; none if the loops are too tangled
};

// The region is what the loops enclose an odd number of times. Inner points that lie outside it stay unused.
FlatMesh fillRegion(std::span<const std::vector<Vec2>> loops, std::span<const Vec2> inner = {});

bool encloses(std::span<const Vec2> loop, const Vec2& point);

inline Box2 boxAround(std::span<const Vec2> points) {
    Box2 box;
    for (const Vec2& point : points) box.add(point);
    return box;
}

inline std::vector<Vec2> cornersOf(const Box2& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

}  // namespace trammel
