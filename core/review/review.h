// What the user has found out and wants to pass on: dimensions, notes, studies, named views and more.
#pragma once

#include "core/measure/mark.h"
#include "core/review/study.h"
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

struct Note {
    Mark mark;
    Vec3 labelOffset{0};  // in the world
    std::string text;

    bool operator==(const Note&) const = default;
};

// Drawn on a named view, through points of the world. All but a freehand line have two.
struct Markup {
    enum class Kind : uint8_t { Arrow, Box, Cloud, Freehand };

    Kind kind = Kind::Arrow;
    std::vector<Vec3> points;

    bool operator==(const Markup&) const = default;
};

inline constexpr std::array<std::string_view, 4> kMarkupNames{"arrow", "box", "cloud", "freehand"};

// The attributes that a named view keeps.
inline constexpr std::array kViewAttributes{Attribute::Visible, Attribute::Ghosted, Attribute::Cuttable};

struct NamedView {
    std::string name;
    Camera camera;
    Arrangement arrangement;
    std::map<Path, AttributeSet> overrides;
    NameFilters filters;
    std::vector<Markup> markup;

    // Whether its markup still points at the same things: a parallel view may pan and zoom.
    bool isSeenBy(const Camera& other, const Arrangement& present) const {
        const auto isNear = [](const Vec3& a, const Vec3& b) {
            return glm::distance(a, b) < 1e-6 * (1 + glm::length(a));
        };
        return isNear(camera.right(), other.right()) && isNear(camera.sight(), other.sight()) &&
               camera.projection == other.projection &&
               (!camera.isPerspective() || isNear(camera.eye(), other.eye())) && arrangement == present;
    }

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
    std::vector<Note> notes;
    std::vector<Study> studies;

    bool operator==(const Review&) const = default;
};

}  // namespace trammel
