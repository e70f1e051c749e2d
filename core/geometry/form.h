// The exact shape that a CAD face or edge lies on, in doubles.
#pragma once

#include <cstdint>

#include "core/math/vector.h"

namespace trammel {

// The values are part of the scene encoding: add at the end.
// NOLINTNEXTLINE(performance-enum-size): eight bytes leave Form without padding
enum class FormKind : uint64_t {
    None,  // only triangles or points are known
    Freeform,
    Plane,
    Cylinder,
    Cone,
    Sphere,
    Torus,
    Line,
    Circle,
    Ellipse,
};

struct Form {
    FormKind kind = FormKind::None;
    Vec3 origin{0};           // the centre, or a point on the axis, plane or line
    Vec3 axis{0, 0, 1};       // a plane's outward normal, a line's direction, or the axis of rotation
    Vec3 reference{1, 0, 0};  // where angles start; an ellipse's first axis
    double radius = 0;        // a cone's at the origin; a torus's major one; an ellipse's along the reference
    double second = 0;        // a cone's half angle in radians; a torus's minor radius; an ellipse's other radius
};

inline bool isAnalytic(const Form& form) {
    return form.kind > FormKind::Freeform;
}

// The point of the form that is nearest. An ellipse, or a form that is not analytic, gives the point back.
Vec3 ontoForm(const Form& form, const Vec3& point);

// The form after a placement. One that stretches keeps planes and lines, and leaves the rest freeform.
Form transformForm(const Mat4& placement, const Form& form);

}  // namespace trammel
