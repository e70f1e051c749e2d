// Finds the plane, cylinder, sphere, line or circle that a mesh or a spline stands for.
#pragma once

#include "core/geometry/geometry.h"

namespace trammel {

// Each gives the stored form if that is analytic, or else one that fits the triangles or points, or else the stored
// None or Freeform. It is in the segment's coordinates. Only a bounded sample of a large face is read.
Form recognizedFace(const Geometry& geometry, uint32_t face);
Form recognizedEdge(const Geometry& geometry, uint32_t edge);

}  // namespace trammel
