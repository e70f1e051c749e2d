// What grouping nodes do with their children.
#pragma once

#include "plugins/vrml/node.h"

namespace trammel::vrml {

// From four numbers, an axis and an angle in units of so many radians; no turn if there are fewer.
Mat4 rotationOf(std::span<const double> values, double radians);

// The identity for a node that does not transform.
Mat4 transformOf(const Node& node, double radians);

// Of a switch its choice, and of levels of detail the finest.
std::span<const Node* const> chosenChildren(const Node& node);

}  // namespace trammel::vrml
