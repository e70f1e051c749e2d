// What OpenCASCADE, with its own STEP reader and writer, says about a shape.
#pragma once

#include <TopoDS_Shape.hxx>
#include <filesystem>

#include "core/geometry/integrals.h"

namespace trammel::test {

void writeStep(const TopoDS_Shape& shape, const std::filesystem::path& file);
TopoDS_Shape readStep(const std::filesystem::path& file);

Integrals integralsOf(const TopoDS_Shape& shape);
size_t countFaces(const TopoDS_Shape& shape);

// The farthest that the middle of a triangle, or of its side, lies from the surface of the face of the same number.
// It looks at the longest triangles of each face, and at some of the rest.
double greatestGap(const TopoDS_Shape& shape, const Geometry& geometry);

}  // namespace trammel::test
