// The moments of a solid, summed from cones that stand on pieces of its skin and share one apex.
#pragma once

#include "core/packet/question.h"

namespace trammel {

// The integrals of 1, r and r rᵀ over the volume, with r taken from the apex.
struct MomentSums {
    double volume = 0;
    Vec3 first{0};
    Mat3 second{0};

    void addTriangle(const Vec3& a, const Vec3& b, const Vec3& c) {
        const double size = glm::dot(a, glm::cross(b, c)) / 6;
        const Vec3 sum = a + b + c;
        volume += size;
        first += sum * (size / 4);
        for (const Vec3& r : {a, b, c, sum}) second += glm::outerProduct(r, r) * (size / 20);
    }

    void add(const MomentSums& other, double weight) {
        volume += other.volume * weight;
        first += other.first * weight;
        second += other.second * weight;
    }

    // A solid that is inside out counts like any other.
    void addSolid(const MomentSums& solid) { add(solid, solid.volume < 0 ? -1 : 1); }

    Moments moments(const Vec3& apex) const {
        if (!(volume > 0)) return {};
        const Vec3 offset = first / volume;
        return {volume, apex + offset, second - glm::outerProduct(first, offset)};
    }
};

}  // namespace trammel
