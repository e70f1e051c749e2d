// What the readers of STL, PLY and OFF share.
#pragma once

#include <algorithm>

#include "core/plugin/mesh_parts.h"

namespace trammel::meshes {

using MeshObjects = std::vector<MeshObject>;

// Gives the mesh an origin of its own if it lies so far out that floats would lose its detail.
void setPositions(BareMesh& mesh, std::span<const Vec3> positions);

// Adds a face by the numbers of its corners, as a file gives them; false if one names no position.
bool addFace(BareMesh& mesh, std::span<const double> corners);

// A mesh without triangles is a cloud of points.
void keepCloud(BareMesh& mesh);

}  // namespace trammel::meshes
