// A plane with a side.
#pragma once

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

// The turn by `angle` about the line through `pivot` along the unit vector `axis`.
inline Mat4 rotationAbout(const Vec3& pivot, const Vec3& axis, double angle) {
    const auto turn = [&](const Vec3& v) {
        return v * std::cos(angle) + glm::cross(axis, v) * std::sin(angle) +
               axis * (glm::dot(axis, v) * (1 - std::cos(angle)));
    };
    return fromAxes(turn({1, 0, 0}), turn({0, 1, 0}), turn({0, 0, 1}), pivot - turn(pivot));
}

}  // namespace trammel
