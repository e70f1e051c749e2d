// What the user has found out and wants to pass on: dimensions, named views, materials, lights and windows.
#pragma once

#include "core/measure/mark.h"
#include "core/scene/name_sets.h"
#include "core/view/layout.h"
#include "core/view/light.h"

namespace trammel {

// Only the picks are kept. The values are worked out from them, and so follow the model.
struct PinnedMeasurement {
    std::vector<Mark> marks;
    Vec3 labelOffset{0};  // from its figure's anchor, in the world

    bool operator==(const PinnedMeasurement&) const = default;
};

// The attributes that a named view keeps.
inline constexpr std::array kViewAttributes{Attribute::Visible, Attribute::Ghosted, Attribute::Cuttable};

struct NamedView {
    std::string name;
    Camera camera;
    Arrangement arrangement;
    std::map<Path, AttributeSet> overrides;
    NameFilters filters;

    bool operator==(const NamedView&) const = default;
};

struct Review {
    std::vector<PinnedMeasurement> dimensions;
    std::vector<NamedView> views;
    std::map<Path, std::string> materials;  // names of kMaterials
    Mat4 frame{1};                          // from the frame of reference to the world
    std::optional<Mat3> upright;            // once a face was made the front: right, back and up in the world
    std::vector<Light> lights;
    std::vector<Window> windows;  // the later over the earlier
    std::vector<Layout> layouts;  // of a drawing, the model's first

    bool operator==(const Review&) const = default;
};

}  // namespace trammel
