// Reads glTF 2. assimp's reader is several times slower on large files, and lacks quantized and meshopt-packed ones.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::gltf {

void read(const ImportRequest& request, ImportSink& sink);

}  // namespace trammel::gltf
