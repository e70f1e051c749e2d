// Vectors and affine transforms. Model coordinates are doubles; floats are always relative to a nearby origin.
#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <limits>
#include <numbers>

namespace trammel {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Vec2f = glm::vec2;
using Vec3f = glm::vec3;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kTau = 2 * kPi;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline Vec3 transformVector(const Mat4& m, const Vec3& v) {
    return Vec3(m[0]) * v.x + Vec3(m[1]) * v.y + Vec3(m[2]) * v.z;
}

inline Vec3 transformPoint(const Mat4& m, const Vec3& p) {
    return transformVector(m, p) + Vec3(m[3]);
}

inline Mat4 fromAxes(const Vec3& x, const Vec3& y, const Vec3& z, const Vec3& origin) {
    return {Vec4(x, 0), Vec4(y, 0), Vec4(z, 0), Vec4(origin, 1)};
}

inline Mat4 translation(const Vec3& offset) {
    return fromAxes({1, 0, 0}, {0, 1, 0}, {0, 0, 1}, offset);
}

inline Mat4 scaling(const Vec3& factors) {
    return fromAxes({factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}, Vec3(0));
}

inline double determinant3(const Mat4& m) {
    return glm::determinant(Mat3(m));
}

template <class V>
auto squaredLength(const V& v) {
    return glm::dot(v, v);
}

template <class V>
bool isFinite(const V& v) {
    for (int i = 0; i < V::length(); ++i) {
        if (!std::isfinite(v[i])) return false;
    }
    return true;
}

template <class V>
V normalizedOr(const V& v, const V& fallback) {
    const auto length = glm::length(v);
    return length > 0 && std::isfinite(length) ? v / length : fallback;
}

// Some unit vector at right angles to `v`.
inline Vec3 perpendicular(const Vec3& v) {
    const Vec3 other = std::abs(v.x) <= std::abs(v.y) ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
    return normalizedOr(glm::cross(v, other), Vec3(0, 0, 1));
}

// The factor by which `m` scales every length, or 0 if it stretches some directions more than others.
inline double uniformScale(const Mat4& m) {
    constexpr double kTolerance = 1e-6;
    const Mat3 gram = glm::transpose(Mat3(m)) * Mat3(m);
    const double squared = (gram[0][0] + gram[1][1] + gram[2][2]) / 3;
    const Mat3 rest = gram - Mat3(squared);
    const double deviation = glm::length(rest[0]) + glm::length(rest[1]) + glm::length(rest[2]);
    return deviation <= kTolerance * squared ? std::sqrt(squared) : 0;
}

// Where on the stretch from `a` (0) to `b` (1) the point nearest to `p` lies.
template <class V>
double nearestOnStretch(const V& a, const V& b, const V& p) {
    const double squared = squaredLength(b - a);
    return squared > 0 ? glm::clamp(glm::dot(p - a, b - a) / squared, 0.0, 1.0) : 0.0;
}

}  // namespace trammel
