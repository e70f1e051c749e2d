// What the readers of STL, PLY and OFF return, and its way into packets.
#pragma once

#include "core/geometry/bare_mesh.h"
#include "core/plugin/plugin.h"

namespace trammel::meshes {

inline constexpr const char* kUnitless = "none given, taken as mm";

// A mesh or, without triangles, a cloud of points.
struct MeshObject {
    std::string name;
    BareMesh mesh;
};

using MeshObjects = std::vector<MeshObject>;

// Gives the mesh an origin of its own if it lies so far out that floats would lose its detail.
void setPositions(BareMesh& mesh, std::span<const Vec3> positions);

// Adds a face by the numbers of its corners, as a file gives them; false if one names no position.
bool addFace(BareMesh& mesh, std::span<const double> corners);

Result<> emitObjects(MeshObjects objects, const ImportRequest& request, ImportSink& sink);

}  // namespace trammel::meshes
