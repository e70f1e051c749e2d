// Mends the ways in which writers tie a body's edges together wrongly.
#pragma once

#include "plugins/step/mesh/topology.h"

namespace trammel::step {

// Makes the faces of a solid share edges that the file has twice, and puts each loop's edges end to end.
void repair(Topology& topology);

}  // namespace trammel::step
