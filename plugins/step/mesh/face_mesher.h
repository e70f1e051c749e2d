// Makes the triangles of one face, on the very points of its edges.
#pragma once

#include "plugins/step/mesh/domain.h"

namespace trammel::step {

// Triangles and normals face where du × dv points.
struct FaceMesh {
    struct Vertex {
        Vec3f position;
        Vec3f normal;
    };

    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    std::vector<bool> reversedLoops;  // those that have the face on their right

    // Edges whose stretches crossed. The result is closed and within the chord, but finer edges may do better.
    std::vector<uint32_t> crossedEdges;
};

// Positions are relative to `origin`. Throws MeshFailure.
FaceMesh meshFace(Surface& surface, const Boundary& boundary, const Tolerance& tolerance, const Vec3& origin);

}  // namespace trammel::step
