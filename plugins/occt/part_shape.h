// The shape that stands for a part in an exact format.
#pragma once

#include "core/plugin/plugin.h"
#include "plugins/occt/shape_geometry.h"

namespace trammel::occt {

struct PartShape {
    TopoDS_Shape shape;
    std::vector<std::pair<TopoDS_Shape, Color>> colors;  // of faces and curves that differ from the part
    bool isExact = false;
};

// The exact one or else a flat face for each triangle, with `stretch` applied.
PartShape shapeOf(const ExportPart& part, const Mat3& stretch);

}  // namespace trammel::occt
