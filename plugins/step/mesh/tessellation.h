// AP242's shapes that come as triangles.
#pragma once

#include <functional>

#include "core/geometry/geometry.h"
#include "plugins/step/geometry/units.h"

namespace trammel::step {

bool isTessellated(Type type);

// For an annotation: three corners for each triangle of a surface set, and the strips of a curve set. They throw
// Damage.
std::vector<Vec3> readCorners(const Space& space, Entity set);
std::vector<std::vector<Vec3>> readStrips(const Space& space, Entity set);

// `colorOf` gives a face's own colour. A damaged face is there with no triangles. Throws Damage for a damaged item.
Geometry readTessellation(const Space& space, Id item, const std::function<Color(Id)>& colorOf);

}  // namespace trammel::step
