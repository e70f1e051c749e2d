// The scene that processes draw their feedback into, in pixels from the view's top left corner.
#pragma once

#include "core/scene/resolver.h"
#include "core/scene/transaction.h"

namespace trammel {

// Each call fills one segment, which is drawn over those before it.
class Overlay {
public:
    void polygon(std::span<const Vec2> convexCorners, Color color);
    void outline(std::span<const Vec2> corners, Color color, double width = 1);
    void line(const Vec2& from, const Vec2& to, Color color, double width = 1);
    void dot(const Vec2& center, double radius, Color color);

    // `right` and `up` span one em.
    void text(std::string characters, const Vec2& center, const Vec2& right, const Vec2& up, Color color);

    // What was drawn since the last call.
    SnapshotPtr take();

private:
    void add(Geometry geometry, Color color, double width = 1);

    Scene scene_;
    Resolver resolver_{scene_};
    size_t used_ = 0;
};

}  // namespace trammel
