// Turns an assimp scene into packets.
#pragma once

#include <assimp/scene.h>

#include "core/plugin/plugin.h"

namespace trammel::meshes {

inline constexpr const char* kUnitless = "none given, taken as mm";

Result<> emitScene(const aiScene& scene, const ImportRequest& request, ImportSink& sink);

}  // namespace trammel::meshes
