// Meshes a model's parts on all cores, largest first, and sends each body as soon as it is done.
#pragma once

#include "plugins/step/structure/model.h"

namespace trammel::step {

// Returns whether anything was sent that can be seen.
bool meshParts(const Model& model, const MeshTolerance& tolerance, ImportSink& sink);

}  // namespace trammel::step
