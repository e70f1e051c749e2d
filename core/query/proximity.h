// How near things come to each other, by their triangles and polylines.
#pragma once

#include <span>

#include "core/scene/snapshot.h"

namespace trammel {

// A placed geometry, or one of its elements. With no geometry it is the point at the placement's origin.
struct Shape {
    const Geometry* geometry = nullptr;
    Mat4 placement{1};
    Element element;
};

struct Approach {
    double distance = kInfinity;
    Vec3 first{0};
    Vec3 second{0};
};

Approach approachOfStretches(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d);
Approach approachOfTriangles(const std::array<Vec3, 3>& first, const std::array<Vec3, 3>& second);
Approach nearestApproach(std::span<const Shape> first, std::span<const Shape> second);

struct NearElement {
    size_t shape = 0;
    Element element;
    double distance = 0;
    Box bounds;  // of as much of it as is that near
};

// The faces, edges and points of `first` that come within `limit` of `second`, the nearest first.
std::vector<NearElement> elementsWithin(std::span<const Shape> first, std::span<const Shape> second, double limit);

// The pickable items that touch what is at or below `item`, as the model is assembled.
std::vector<uint32_t> itemsTouching(const Snapshot& snapshot, uint32_t item);

// The element of a kind that is nearest to a point of the assembled model, with its nearest point. Hidden ones count.
std::optional<Target> nearestElement(const Snapshot& snapshot, ElementKind kind, const Vec3& point, uint32_t top = 0);

double distanceBetween(const Box& a, const Box& b);

}  // namespace trammel
