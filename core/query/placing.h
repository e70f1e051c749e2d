// Works out planes, frames and moves from picked features.
#pragma once

#include "core/query/snap.h"

namespace trammel {

// What a pick offers to place things by, in the world.
struct Datum {
    enum class Kind : uint8_t { Point, Axis, Circle, Plane };

    Kind kind = Kind::Point;
    Vec3 point{0};
    Vec3 direction{0, 0, 1};  // a plane's is its outward normal

    bool hasAxis() const { return kind == Kind::Axis || kind == Kind::Circle; }
};

// `near` is where it was picked. None for a freeform face or edge.
std::optional<Datum> datumOf(const Item& item, const Target& target, const Vec3& near);

// The least motion that brings one to the other: face to face, concentric, or point to point.
Result<Mat4> mate(const Datum& moving, const Datum& fixed, bool flipped);

// A plane; one through an axis that faces `toward` as well as it can; or one through three points. None while more
// points are needed.
Result<std::optional<Plane>> planeThrough(std::span<const Datum> datums, const Vec3& toward);

// The first datum gives the origin and, if it can, z. Later ones give z, and then x.
Result<Mat4> frameFrom(std::span<const Datum> datums);

// Adds a motion of the world to the moves of some items. One that lies in another of them just goes along.
void moveItems(const Snapshot& snapshot, std::span<const uint32_t> items, const Mat4& motion, Arrangement& arrangement);

// The way from one rigid motion to another, for `t` from 0 to 1. A pure turn keeps its axis.
Mat4 blendMotions(const Mat4& from, const Mat4& to, double t);
Arrangement blend(const Arrangement& from, const Arrangement& to, double t);

}  // namespace trammel
