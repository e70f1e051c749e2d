// Builds the shape that an importer has supplied.
#pragma once

#include "core/plugin/plugin.h"
#include "plugins/occt/shape_geometry.h"

namespace trammel::occt {

// The notes get the source numbers of its faces, edges and vertices.
Result<TopoDS_Shape> readExact(const ExactShape& exact, ShapeNotes& notes);

}  // namespace trammel::occt
