// Reads OFF. assimp's reader drops polygons of more than nine corners and all face colours, and takes a cut file.
#pragma once

#include "plugins/mesh/faces.h"

namespace trammel::meshes {

Result<MeshObjects> readOff(std::string_view bytes);

}  // namespace trammel::meshes
