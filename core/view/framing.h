// Pointing a camera at a model: the standard views, and fitting.
#pragma once

#include <string_view>

#include "core/scene/snapshot.h"
#include "core/view/camera.h"

namespace trammel {

// Views are named in the model's upright frame: x to the right, y away from the front, z up.
struct StandardView {
    std::string_view name;
    Vec3 towardsViewer;
};

inline constexpr std::array kStandardViews{
    StandardView{"iso", {1, -1, 1}},    StandardView{"front", {0, -1, 0}}, StandardView{"back", {0, 1, 0}},
    StandardView{"left", {-1, 0, 0}},   StandardView{"right", {1, 0, 0}},  StandardView{"top", {0, 0, 1}},
    StandardView{"bottom", {0, 0, -1}},
};

// From the upright frame to the model's own axes.
Mat3 uprightFrame(UpAxis up);

// Looks from a direction of the upright frame, with the model standing up.
void lookUpright(Camera& camera, const Vec3& towardsViewer, UpAxis up);

void lookUpright(Camera& camera, const Vec3& towardsViewer, const Mat3& upright);

// Fills the view with what is shown at and below the given items.
void fitItems(Camera& camera, const Snapshot& snapshot, std::span<const uint32_t> items);
void fitAll(Camera& camera, const Snapshot& snapshot);

// A camera on the way from one to another, for `t` from 0 to 1.
Camera interpolate(const Camera& from, const Camera& to, double t);

}  // namespace trammel
