// The quick way to triangulate most planes, cylinders and cones: one strip between the two halves of the boundary.
#pragma once

#include "plugins/step/mesh/domain.h"

namespace trammel::step {

// The nodes are one counter-clockwise polygon. False if no strip along u covers it within the tolerance.
bool triangulateStrip(std::span<const Node> nodes, const Tolerance& tolerance, std::vector<Triangle>& triangles);

}  // namespace trammel::step
