// Reads PLY. assimp's reader takes a cut file, drops face colours and double precision, and misreads a file that has
// an element of its own or whose binary data starts with a line feed.
#pragma once

#include "plugins/assimp/mesh_object.h"

namespace trammel::meshes {

Result<MeshObjects> readPly(std::string_view bytes);

}  // namespace trammel::meshes
