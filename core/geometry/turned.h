// Bodies of revolution as triangles: spheres, cylinders, cones and beams.
#pragma once

#include "core/geometry/mesh_builder.h"

namespace trammel {

// Turns a profile of (radius, height) about the placement's z axis. One that starts and ends on the axis, and runs
// upward on the outside, gives a closed solid.
void addTurned(MeshBuilder& mesh, std::span<const Vec2> profile, const Mat4& placement, uint32_t sides);

// A half circle from pole to pole.
std::vector<Vec2> sphereProfile(double radius, uint32_t sides);

}  // namespace trammel
