// Area, volume and extent, taken from a geometry's triangles. They are as exact as the mesh.
#pragma once

#include "core/geometry/geometry.h"

namespace trammel {

struct Integrals {
    double area = 0;
    double volume = 0;

    void operator+=(const Integrals& other) {
        area += other.area;
        volume += other.volume;
    }
};

inline Integrals scaled(const Integrals& sums, double scale) {
    return {sums.area * scale * scale, sums.volume * scale * scale * scale};
}

double meshArea(const Shell& shell, Range triangles, const Mat4& placement = Mat4(1));

// Positive if the faces enclose their volume facing outward.
double signedVolume(const Shell& shell, Range faces);

// The area of all faces, and the volume of the solids.
Integrals meshIntegrals(const Shell& shell, const Mat4& placement = Mat4(1));

// Whether exact values are as near to those of the triangles as any mesh is.
bool agreesWithMesh(const Integrals& exact, const Geometry& geometry);

// The smallest axis-aligned box around some of a geometry's positions once they are placed.
Box placedBounds(const Geometry& geometry, const std::vector<Vec3f>& positions, const Mat4& placement);

}  // namespace trammel
