// Orthographic and perspective cameras. Screen positions are pixels from the top left corner of the view.
#pragma once

#include <optional>
#include <span>

#include "core/math/box.h"

namespace trammel {

enum class Projection : uint8_t { Orthographic, Perspective };
enum class UpAxis : uint8_t { Z, Y };

// Of an oblique camera: depth runs up and to the right at 45°, at its true length or at half of it.
inline constexpr Vec2 kCavalierSkew(-std::numbers::sqrt2 / 2);
inline constexpr Vec2 kCabinetSkew(-std::numbers::sqrt2 / 4);

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};
    double start = 0;  // the least distance that counts; an orthographic camera also sees what is behind it

    Vec3 at(double distance) const { return origin + direction * distance; }
};

struct Camera {
    Vec3 target{0};
    Mat3 axes{1};         // right, up and towards the viewer
    double height = 1;    // of the view at the target, in millimetres
    Vec2 viewport{1, 1};  // in pixels
    Projection projection = Projection::Orthographic;
    double fieldOfView = 30 * kPi / 180;  // from top to bottom

    // How far a point moves right and up on the screen as it comes towards the viewer. It makes an orthographic camera
    // oblique, and sets the eye of a perspective off its axis.
    Vec2 skew{0};

    // Only what lies between these shows. They count from the target towards the viewer.
    std::optional<double> frontPlane;
    std::optional<double> backPlane;

    const Vec3& right() const { return axes[0]; }
    const Vec3& up() const { return axes[1]; }
    const Vec3& back() const { return axes[2]; }
    bool isPerspective() const { return projection == Projection::Perspective; }
    double eyeDistance() const { return height / (2 * std::tan(fieldOfView / 2)); }
    Vec3 eye() const { return target + sight() * eyeDistance(); }

    // From the target towards the eye, by one unit of depth.
    Vec3 sight() const { return axes * Vec3(-skew, 1); }

    bool isBetweenPlanes(const Vec3& point) const {
        const double ahead = glm::dot(point - target, back());
        return ahead <= frontPlane.value_or(kInfinity) && ahead >= backPlane.value_or(-kInfinity);
    }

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

    // The view from the same eye in which what was at the pixel `from` is at `to`, and so many times as large.
    Camera magnified(const Vec2& from, const Vec2& to, double factor) const;

    // A view as PHIGS gives it. The window, on the view plane, and the projection point are in the coordinates that the
    // other three set up. All of the window comes into the viewport.
    struct Specification {
        Vec3 referencePoint{0};
        Vec3 planeNormal{0, 0, 1};
        Vec3 upVector{0, 1, 0};
        Vec3 projectionPoint{0, 0, 1};
        Box2 window{Vec2(-1), Vec2(1)};
    };

    void specify(const Specification& view);

    bool isSound() const;
    bool operator==(const Camera&) const = default;
};

}  // namespace trammel
