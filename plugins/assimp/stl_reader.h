// Reads STL. assimp's reader takes a cut file, refuses upper case, stray bytes at the end and normals that are not
// numbers, and keeps only the first word of a name.
#pragma once

#include "plugins/assimp/mesh_object.h"

namespace trammel::meshes {

Result<MeshObjects> readStl(std::string_view bytes);

}  // namespace trammel::meshes
