// What a section cuts open in one placed geometry.
#pragma once

#include "core/geometry/geometry.h"
#include "core/math/plane.h"

namespace trammel {

// In the geometry's own coordinates: a face for each plane that cuts a solid, and an edge for each face that is cut.
// The shell is cut at `clipPlanes`, and the result lies in `planes`. Null if nothing is cut.
GeometryPtr sectionCap(const Geometry& geometry, const Mat4& world, std::span<const Plane> planes,
                       std::span<const Plane> clipPlanes);

// The curve in which a plane meets a face of this form, if that is a line or a circle; `near` picks one of two.
Form sectionForm(const Form& face, const Plane& plane, const Vec3& near);

}  // namespace trammel
