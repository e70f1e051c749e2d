#include "core/view/camera.h"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace trammel {
namespace {

constexpr double kFitMargin = 1.15;
constexpr double kLeastHeight = 1e-6;
constexpr double kGreatestHeight = 1e13;
constexpr double kNearPerFar = 1e-4;  // what a 24-bit depth buffer can still tell apart

}  // namespace

bool Camera::clipToFront(Vec3& a, Vec3& b) const {
    if (!isPerspective()) return true;
    const double nearest = eyeDistance() * kNearPerFar;
    const double depthA = depthOf(a);
    const double depthB = depthOf(b);
    if (std::max(depthA, depthB) <= nearest) return false;
    if (std::min(depthA, depthB) < nearest)
        (depthA < depthB ? a : b) = glm::mix(a, b, (nearest - depthA) / (depthB - depthA));
    return true;
}

Vec2 Camera::project(const Vec3& point) const {
    const Vec3 local = (point - target) * axes;
    return viewport / 2.0 + Vec2(local.x, -local.y) / pixelSize(eyeDistance() - local.z);
}

Vec3 Camera::unproject(const Vec2& pixel, const Vec3& reference) const {
    const double ahead = glm::dot(reference - target, back());
    const Vec2 offset = (pixel - viewport / 2.0) * pixelSize(eyeDistance() - ahead);
    return target + axes * Vec3(offset.x, -offset.y, ahead);
}

Ray Camera::rayThrough(const Vec2& pixel) const {
    const Vec3 point = unproject(pixel, target);
    if (isPerspective()) return {eye(), glm::normalize(point - eye()), 0};
    return {point + back() * eyeDistance(), -back(), -kInfinity};
}

Mat4 Camera::viewMatrix() const {
    return Mat4(glm::transpose(axes)) * translation(-eye());
}

Mat4 Camera::projectionMatrix(const Box& bounds) const {
    const Box seen = transformBox(viewMatrix(), bounds.empty() ? Box{target, target} : bounds);
    const double slack = std::max(seen.diagonal(), height) / 50;
    const double aspect = viewport.x / viewport.y;
    const double farDepth = -seen.min.z + slack;
    const double nearDepth = -seen.max.z - slack;
    if (!isPerspective())
        return glm::ortho(-height * aspect / 2, height * aspect / 2, -height / 2, height / 2, nearDepth, farDepth);
    const double farPlane = std::max(farDepth, eyeDistance());
    const double leastNear = std::min(farPlane * kNearPerFar, eyeDistance() / 10);
    return glm::perspective(kFieldOfView, aspect, std::clamp(nearDepth, leastNear, farPlane / 2), farPlane);
}

void Camera::lookFrom(const Vec3& towardsViewer, const Vec3& upward) {
    const Vec3 z = glm::normalize(towardsViewer);
    const Vec3 x = normalizedOr(glm::cross(upward, z), perpendicular(z));
    axes = Mat3(x, glm::cross(z, x), z);
}

void Camera::orbit(const Vec3& pivot, const Vec3& axis, double angle) {
    const Mat3 turn(glm::rotate(Mat4(1), angle, axis));
    target = pivot + turn * (target - pivot);
    lookFrom(turn * back(), turn * up());
}

void Camera::zoom(const Vec3& fixed, double factor) {
    factor = std::clamp(height * factor, kLeastHeight, kGreatestHeight) / height;
    target = fixed + (target - fixed) * factor;
    height *= factor;
}

void Camera::fit(std::span<const Vec3> points) {
    if (points.empty()) return;
    Box seen;
    for (const Vec3& point : points) seen.add((point - points.front()) * axes);
    target = points.front() + axes * seen.center();
    const double aspect = viewport.x / viewport.y;
    double needed = 0;
    for (const Vec3& point : points) {
        const Vec3 local = (point - target) * axes;
        const double across = 2 * kFitMargin * std::max(std::abs(local.x) / aspect, std::abs(local.y));
        needed = std::max(needed, isPerspective() ? across + 2 * std::tan(kFieldOfView / 2) * local.z : across);
    }
    height = needed > 0 ? std::clamp(needed, kLeastHeight, kGreatestHeight) : std::max(seen.diagonal(), 1.0);
}

}  // namespace trammel
