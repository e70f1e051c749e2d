// Flat regions: filling them with triangles or with lines, and what lies within them.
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

using Loops = std::span<const std::vector<Vec2>>;

// Where an endless line is within a region, in rising order. Each span runs from x to y, in lengths of `way`.
std::vector<Vec2> spansWithin(Loops loops, const Vec2& start, const Vec2& way);

// The same for the stretch from 0 to 1.
std::vector<Vec2> spansBetween(Loops loops, const Vec2& from, const Vec2& to);

// Parallel lines. Each starts `step` from the one before.
struct Hatching {
    Vec2 start{0};
    Vec2 way{1, 0};  // of length 1
    Vec2 step{0, 1};
    std::vector<double> dashes;  // those below 0 are gaps; none for solid lines
};

// Adds two ends for each stretch. False if there would then be more than `most` of them.
bool hatch(Loops loops, const Hatching& hatching, size_t most, std::vector<Vec2>& ends);

inline double crossOf(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

inline Vec2 leftOf(const Vec2& way) {
    return {-way.y, way.x};
}

inline Vec2 wayAt(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

// Of the arc from one point to another that turns by `sweep`.
inline Vec2 centerOfArc(const Vec2& from, const Vec2& to, double sweep) {
    return (from + to + leftOf(to - from) / std::tan(sweep / 2)) / 2.0;
}

inline Box2 boxAround(std::span<const Vec2> points) {
    Box2 box;
    for (const Vec2& point : points) box.add(point);
    return box;
}

inline std::vector<Vec2> cornersOf(const Box2& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

}  // namespace trammel
