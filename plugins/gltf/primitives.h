// Turns a glTF mesh into a bare one.
#pragma once

#include "core/geometry/mesh_builder.h"
#include "plugins/gltf/asset.h"

namespace trammel::gltf {

BareMesh readMesh(Asset& asset, const Json& mesh);

}  // namespace trammel::gltf
