// Meshes an OpenCASCADE shape into a Geometry.
#pragma once

#include <NCollection_DataMap.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Shape.hxx>

#include "core/geometry/geometry.h"

namespace trammel::occt {

template <class T>
using ShapeMap = NCollection_DataMap<TopoDS_Shape, T, TopTools_ShapeMapHasher>;

// NOLINTNEXTLINE(bugprone-exception-escape): OpenCASCADE's maps copy where they should move
struct ShapeNotes {
    ShapeMap<Color> colors;          // of faces and edges
    ShapeMap<SourceNumber> numbers;  // if empty, elements are numbered in the order of TopExp::MapShapes
};

double diagonalOf(const TopoDS_Shape& shape);

// `chord` is in millimetres. Faces are meshed on all cores.
Geometry meshShape(const TopoDS_Shape& shape, double chord, double angle, const ShapeNotes& notes);

}  // namespace trammel::occt
