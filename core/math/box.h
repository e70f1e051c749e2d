// Axis-aligned boxes. A new box is empty.
#pragma once

#include "core/math/vector.h"

namespace trammel {

template <class V>
struct BoxOf {
    using Scalar = typename V::value_type;

    V min{std::numeric_limits<Scalar>::infinity()};
    V max{-std::numeric_limits<Scalar>::infinity()};

    bool empty() const { return !(min.x <= max.x); }
    V center() const { return (min + max) / Scalar(2); }
    V size() const { return empty() ? V(0) : max - min; }
    Scalar diagonal() const { return glm::length(size()); }
    V corner(int index) const {
        return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
    }

    void add(const V& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }

    void add(const BoxOf& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    bool operator==(const BoxOf&) const = default;
};

using Box = BoxOf<Vec3>;
using Box2 = BoxOf<Vec2>;
using Boxf = BoxOf<Vec3f>;

// The box around the transformed corners.
inline Box transformBox(const Mat4& m, const Box& box) {
    if (box.empty()) return {};
    const Vec3 half = box.size() / 2.0;
    const Vec3 reach = glm::abs(Vec3(m[0])) * half.x + glm::abs(Vec3(m[1])) * half.y + glm::abs(Vec3(m[2])) * half.z;
    const Vec3 center = transformPoint(m, box.center());
    return {center - reach, center + reach};
}

}  // namespace trammel
