// Chains the creases of a mesh into edges.
#pragma once

#include "core/geometry/geometry.h"

namespace trammel {

// The side of a triangle at which two faces meet at an angle, or at which the mesh is open.
struct Crease {
    uint32_t leftFace;
    uint32_t rightFace;
    uint32_t from;  // welded vertices
    uint32_t to;
    Vec3f start;
    Vec3f end;
};

// Makes a polyline of the creases between each pair of faces, with vertices at its ends. An open border also ends at
// its corners.
void addCreases(std::vector<Crease> creases, Geometry& geometry);

}  // namespace trammel
