// AP242's shapes that come as triangles.
#pragma once

#include <functional>

#include "core/geometry/geometry.h"
#include "plugins/step/geometry/units.h"

namespace trammel::step {

bool isTessellated(Type type);

// `colorOf` gives a face's own colour. A damaged face is there with no triangles. Throws Damage for a damaged item.
Geometry readTessellation(const Space& space, Id item, const std::function<Color(Id)>& colorOf);

}  // namespace trammel::step
