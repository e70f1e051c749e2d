// Finds the plane, cylinder, sphere, line or circle that a mesh or a spline stands for.
#pragma once

#include "core/scene/selection.h"

namespace trammel {

// The analytic form of a face or an edge, in its segment's coordinates: the stored one if there is one, or else one
// that fits its triangles or points, or else the stored None or Freeform. It reads a bounded sample of a large face.
Form recognizedForm(const Geometry& geometry, Element element);

// What the file says. A recognised form of another kind than this is approximate.
Form storedForm(const Geometry& geometry, Element element);

inline bool isAnalytic(const Form& form) {
    return form.kind != FormKind::None && form.kind != FormKind::Freeform;
}

}  // namespace trammel
