// A region of a view that shows something of its own: another camera's picture, a clipped segment, or a detail lens.
#pragma once

#include "core/scene/name_sets.h"
#include "core/view/camera.h"

namespace trammel {

inline constexpr size_t kMaxWindows = 64;

struct Window {
    std::string name;
    std::vector<Vec2> outline;     // a polygon, in shares of the view's width and height from its top left corner
    std::optional<Vec3> anchor;    // with it, the outline is in pixels from where this point of the model is seen
    Path shows;                    // empty for the whole model
    std::optional<Camera> camera;  // whose height fills the outline's; otherwise the view's own
    double zoom = 1;               // of the view's camera, about the middle of the outline
    bool isExclusive = false;      // what it shows is left out of the view around it
    bool isOpaque = true;          // it has a background and a border
    bool isOnPaper = false;        // its outline is the x and y of points in the world
    NameSet hiddenNames;           // what carries one of these does not show in it

    bool isSound() const {
        return outline.size() >= 3 && std::ranges::all_of(outline, isFinite<Vec2>) && zoom > 1e-6 && zoom < 1e6 &&
               (!camera || camera->isSound()) && isFinite(anchor.value_or(Vec3(0)));
    }

    bool operator==(const Window&) const = default;
};

}  // namespace trammel
