// A plane with a side.
#pragma once

#include <algorithm>
#include <vector>

#include "core/math/box.h"

namespace trammel {

struct Plane {
    Vec3 origin{0};
    Vec3 normal{0, 0, 1};  // of unit length, unless the plane was carried through a scaling

    double heightOf(const Vec3& point) const { return glm::dot(point - origin, normal); }
    Vec3 project(const Vec3& point) const { return point - normal * (heightOf(point) / squaredLength(normal)); }

    // How far the box reaches above and below its centre.
    double reachOf(const Box& box) const { return glm::dot(glm::abs(normal), box.size()) / 2; }

    // The plane in the coordinates that `toWorld` places. Heights stay the same.
    Plane inLocal(const Mat4& toWorld) const {
        return {transformPoint(glm::inverse(toWorld), origin), glm::transpose(Mat3(toWorld)) * normal};
    }

    bool operator==(const Plane&) const = default;
};

// Leaves what lies below the plane: of a convex polygon, a stretch or a point.
inline void clip(std::vector<Vec3>& corners, const Plane& plane) {
    if (std::ranges::none_of(corners, [&](const Vec3& p) { return plane.heightOf(p) > 0; })) return;
    std::vector<Vec3> kept;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec3& next = corners[(i + 1) % corners.size()];
        const double a = plane.heightOf(corners[i]);
        const double b = plane.heightOf(next);
        if (a <= 0) kept.push_back(corners[i]);
        if ((a <= 0) != (b <= 0) && (corners.size() > 2 || i == 0))
            kept.push_back(glm::mix(corners[i], next, a / (a - b)));
    }
    corners = std::move(kept);
}

// The turn by `angle` about the line through `pivot` along the unit vector `axis`.
inline Mat4 rotationAbout(const Vec3& pivot, const Vec3& axis, double angle) {
    const auto turn = [&](const Vec3& v) {
        return v * std::cos(angle) + glm::cross(axis, v) * std::sin(angle) +
               axis * (glm::dot(axis, v) * (1 - std::cos(angle)));
    };
    return fromAxes(turn({1, 0, 0}), turn({0, 1, 0}), turn({0, 0, 1}), pivot - turn(pivot));
}

}  // namespace trammel
