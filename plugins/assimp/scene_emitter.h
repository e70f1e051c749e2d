// Turns the assimp scene of an OBJ or glTF file into packets.
#pragma once

#include <assimp/scene.h>

#include "core/plugin/plugin.h"

namespace trammel::meshes {

Result<> emitScene(const aiScene& scene, const ImportRequest& request, ImportSink& sink);

}  // namespace trammel::meshes
