// The excavator's main assemblies. In each, X points forward, Y to the left and Z up, and lengths are in millimetres.
#pragma once

#include "fittings.h"
#include "product.h"

namespace trammel::sample {

// The top of the slew ring, above the ground.
inline constexpr double kSlewHeight = 650;
inline constexpr double kBoomWidth = 240;

// The origin is on the ground, on the slew axis.
ProductRef makeUndercarriage(const Fittings& fittings);
// The origin is on top of the slew ring, and Z is the slew axis. It holds the cab and the boom.
ProductRef makeUpperStructure(const Fittings& fittings);
// The origin is under the middle of the rear wall.
ProductRef makeCab(const Fittings& fittings);
// The boom holds the arm, which holds the bucket. Each has its origin on its pin, and turns about Y.
ProductRef makeBoom(const Fittings& fittings);
// Where the boom cylinder's rod is pinned, in the boom's side view.
gp_XY boomLiftPin();

}  // namespace trammel::sample
