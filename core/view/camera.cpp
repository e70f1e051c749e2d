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
    return viewport / 2.0 + (Vec2(local) + skew * local.z) * Vec2(1, -1) / pixelSize(eyeDistance() - local.z);
}

Vec3 Camera::unproject(const Vec2& pixel, const Vec3& reference) const {
    const double ahead = glm::dot(reference - target, back());
    const Vec2 offset = (pixel - viewport / 2.0) * pixelSize(eyeDistance() - ahead);
    return target + axes * Vec3(offset * Vec2(1, -1) - skew * ahead, ahead);
}

Ray Camera::rayThrough(const Vec2& pixel) const {
    const Vec3 point = unproject(pixel, target);
    if (isPerspective()) return {eye(), glm::normalize(point - eye()), 0};
    return {point + sight() * eyeDistance(), -glm::normalize(sight()), -kInfinity};
}

Mat4 Camera::viewMatrix() const {
    return Mat4(glm::transpose(axes)) * translation(-eye());
}

Mat4 Camera::projectionMatrix(const Box& bounds) const {
    const Box seen = transformBox(viewMatrix(), bounds.empty() ? Box{target, target} : bounds);
    const double slack = std::max(seen.diagonal(), height) / 50;
    const double aspect = viewport.x / viewport.y;
    const double farDepth = std::min(-seen.min.z + slack, eyeDistance() - backPlane.value_or(-kInfinity));
    const double nearDepth = std::max(-seen.max.z - slack, eyeDistance() - frontPlane.value_or(kInfinity));
    const Mat4 shear = fromAxes({1, 0, 0}, {0, 1, 0}, {skew, 1}, Vec3(0));
    const double least = slack * 1e-6;
    // Where the planes leave nothing, the range is empty and lies at the one that is in the way.
    const auto range = [&](double from, double to) {
        return from < to ? Vec2(from, to) : from > -seen.min.z ? Vec2(from, from + least) : Vec2(to - least, to);
    };
    if (!isPerspective()) {
        const Vec2 depths = range(nearDepth, farDepth);
        return glm::ortho(-height * aspect / 2, height * aspect / 2, -height / 2, height / 2, depths.x, depths.y) *
               shear;
    }
    const double farPlane = std::max(farDepth, backPlane ? least : eyeDistance());
    const double leastNear = std::min(farPlane * kNearPerFar, eyeDistance() / 10);
    const Vec2 depths = range(std::clamp(nearDepth, leastNear, frontPlane ? kInfinity : farPlane / 2), farPlane);
    return glm::perspective(fieldOfView, aspect, depths.x, depths.y) * shear;
}

Camera Camera::magnified(const Vec2& from, const Vec2& to, double factor) const {
    Camera other = *this;
    other.target = unproject(from + (viewport / 2.0 - to) / factor, target);
    other.height = height / factor;
    other.fieldOfView = 2 * std::atan(std::tan(fieldOfView / 2) / factor);
    if (isPerspective()) other.skew = -Vec2((eye() - other.target) * axes) / eyeDistance();
    return other;
}

void Camera::specify(const Specification& view) {
    lookFrom(view.planeNormal, view.upVector);
    target = view.referencePoint + axes * Vec3(view.window.center(), 0);
    height = std::max(view.window.size().y, view.window.size().x * viewport.y / viewport.x);
    skew = (view.window.center() - Vec2(view.projectionPoint)) / view.projectionPoint.z;
    if (isPerspective()) fieldOfView = 2 * std::atan(height / 2 / view.projectionPoint.z);
}

bool Camera::isSound() const {
    return isFinite(target) && isFinite(skew) && height > 0 && std::isfinite(height) && fieldOfView > 0 &&
           fieldOfView < kPi && std::abs(glm::determinant(axes) - 1) < 1e-3 &&
           frontPlane.value_or(kInfinity) > backPlane.value_or(-kInfinity);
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
        Vec3 local = (point - target) * axes;
        local += Vec3(skew * local.z, 0);
        const double across = 2 * kFitMargin * std::max(std::abs(local.x) / aspect, std::abs(local.y));
        needed = std::max(needed, isPerspective() ? across + 2 * std::tan(fieldOfView / 2) * local.z : across);
    }
    height = needed > 0 ? std::clamp(needed, kLeastHeight, kGreatestHeight) : std::max(seen.diagonal(), 1.0);
}

}  // namespace trammel
