// Reads 3MF, with its materials, production and beam lattice extensions. assimp 5.2 finds no faces in slicers' files.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::threemf {

// It throws a Refusal.
void read(const ImportRequest& request, ImportSink& sink);

}  // namespace trammel::threemf
