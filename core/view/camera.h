// Orthographic and perspective cameras. Screen positions are pixels from the top left corner of the view.
#pragma once

#include <span>

#include "core/math/box.h"

namespace trammel {

enum class Projection : uint8_t { Orthographic, Perspective };
enum class UpAxis : uint8_t { Z, Y };

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};
    double start = 0;  // the least distance that counts; an orthographic camera also sees what is behind it

    Vec3 at(double distance) const { return origin + direction * distance; }
};

struct Camera {
    static constexpr double kFieldOfView = 30 * kPi / 180;  // from top to bottom

    Vec3 target{0};
    Mat3 axes{1};         // right, up and towards the viewer
    double height = 1;    // of the view at the target, in millimetres
    Vec2 viewport{1, 1};  // in pixels
    Projection projection = Projection::Orthographic;

    const Vec3& right() const { return axes[0]; }
    const Vec3& up() const { return axes[1]; }
    const Vec3& back() const { return axes[2]; }
    bool isPerspective() const { return projection == Projection::Perspective; }
    double eyeDistance() const { return height / (2 * std::tan(kFieldOfView / 2)); }
    Vec3 eye() const { return target + back() * eyeDistance(); }

    // How far in front of the eye a point is.
    double depthOf(const Vec3& point) const { return glm::dot(eye() - point, back()); }

    // The millimetres that one pixel covers at a depth.
    double pixelSize(double depth) const { return height / viewport.y * (isPerspective() ? depth / eyeDistance() : 1); }

    // Shortens a stretch to what can be projected; false if all of it is behind a perspective eye.
    bool clipToFront(Vec3& a, Vec3& b) const;

    Vec2 project(const Vec3& point) const;
    Ray rayThrough(const Vec2& pixel) const;

    // The point under a pixel that is as deep as `reference`.
    Vec3 unproject(const Vec2& pixel, const Vec3& reference) const;

    Mat4 viewMatrix() const;

    // To OpenGL's clip space, with the near and far planes drawn close around `bounds`.
    Mat4 projectionMatrix(const Box& bounds) const;

    void lookFrom(const Vec3& towardsViewer, const Vec3& upward);
    void orbit(const Vec3& pivot, const Vec3& axis, double angle);

    // A factor below 1 moves in. `fixed` stays where it is on the screen.
    void zoom(const Vec3& fixed, double factor);

    // Centres the points and fills the view with them, without turning.
    void fit(std::span<const Vec3> points);

    bool operator==(const Camera&) const = default;
};

}  // namespace trammel
