// The scene that processes draw their feedback into, in pixels from the view's top left corner.
#pragma once

#include <QString>

#include "core/scene/resolver.h"
#include "core/scene/transaction.h"
#include "core/view/camera.h"

namespace trammel {

inline constexpr Color kPinnedColor = Color::fromHex(0x2B3442);
inline constexpr Color kWhite = Color::fromHex(0xFFFFFF);
inline constexpr std::array kAxisColors{Color::fromHex(0xE0483E), Color::fromHex(0x35A046), Color::fromHex(0x2F73E0)};

inline bool isInFront(const Camera& camera, const Vec3& point) {
    return !camera.isPerspective() || camera.depthOf(point) > 0;
}

// The view cube and the triad shrink in a small view, where they would cover the model.
inline double furnitureScale(const Camera& camera) {
    return std::clamp(std::min(camera.viewport.x, camera.viewport.y) / 500, 0.6, 1.0);
}

// Each call fills one segment, which is drawn over those before it.
class Overlay {
public:
    // On paper, a tag is dark text on a white plate.
    explicit Overlay(bool isForPaper = false) : isForPaper_(isForPaper) {}

    void polygon(std::span<const Vec2> convexCorners, Color color);
    void outline(std::span<const Vec2> corners, Color color, double width = 1);
    void line(const Vec2& from, const Vec2& to, Color color, double width = 1);
    void path(std::span<const Vec2> points, Color color, double width = 1);
    void arrowhead(const Vec2& tip, const Vec2& direction, double length, Color color);

    // Between points of the world, taken two at a time.
    void stretches(const Camera& camera, std::span<const Vec3> ends, Color color, double width = 1);

    void dot(const Vec2& center, double radius, Color color);

    // `right` and `up` span one em.
    void text(std::string characters, const Vec2& center, const Vec2& right, const Vec2& up, Color color);

    // Upright white text on a plate.
    void tag(const QString& text, const Vec2& center, Color plate);
    static Vec2 tagSize(const QString& text);

    // What was drawn since the last call.
    SnapshotPtr take();

private:
    void add(Geometry geometry, Color color, double width = 1);

    bool isForPaper_;
    Scene scene_;
    Resolver resolver_{scene_};
    size_t used_ = 0;
};

}  // namespace trammel
