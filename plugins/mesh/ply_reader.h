// Reads PLY. assimp's reader takes a cut file, drops face colours and double precision, and misreads a file that has
// an element of its own or whose binary data starts with a line feed.
#pragma once

#include "core/plugin/links.h"
#include "plugins/mesh/faces.h"

namespace trammel::meshes {

Result<MeshObjects> readPly(std::string_view bytes, Links& links);

}  // namespace trammel::meshes
