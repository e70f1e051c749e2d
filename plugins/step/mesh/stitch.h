// Closes the slits between a face's triangles and its true boundary, which are left where the boundary touches or
// crosses itself.
#pragma once

#include "plugins/step/mesh/domain.h"

namespace trammel::step {

using Stretch = std::pair<uint32_t, uint32_t>;

// Adds slivers until the triangles are bounded by exactly these stretches. Throws MeshFailure if one would be wider
// than `width`.
void stitch(std::span<const Node> nodes, std::span<const Stretch> boundary, double width,
            std::vector<Triangle>& triangles);

// The least height of a triangle.
double widthOf(const Vec3& a, const Vec3& b, const Vec3& c);

}  // namespace trammel::step
