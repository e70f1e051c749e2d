// Reads OFF. assimp's reader drops polygons of more than nine corners and all face colours, and takes a cut file.
#pragma once

#include <string_view>

#include "core/geometry/bare_mesh.h"

namespace trammel::meshes {

Result<BareMesh> readOff(std::string_view bytes);

}  // namespace trammel::meshes
