// Reads STL. assimp's reader takes a cut file, refuses upper case, stray bytes at the end and normals that are not
// numbers, and keeps only the first word of a name.
#pragma once

#include "core/system/system.h"
#include "plugins/mesh/faces.h"

namespace trammel::meshes {

Result<MeshObjects> readStl(const MappedFile& file);

}  // namespace trammel::meshes
