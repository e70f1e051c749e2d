// Cuts a shell's triangles smaller without changing its shape, so that values on its vertices can vary within a face.
#pragma once

#include "core/geometry/geometry.h"

namespace trammel {

// It halves every side that is longer than `longest`. Neighbours, within a face or across an edge, stay joined.
Result<> subdivide(Shell& shell, double longest);

}  // namespace trammel
