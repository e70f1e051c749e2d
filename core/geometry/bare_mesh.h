// Gives bare triangles what a CAD shell has: smooth regions as faces, creases as edges, and normals that respect both.
#pragma once

#include "core/geometry/geometry.h"

namespace trammel {

struct BareMesh {
    Vec3 origin{0};
    std::vector<Vec3f> positions;  // may repeat; equal ones are welded
    std::vector<Vec3f> normals;    // the author's, one for each position; none to have them computed
    std::vector<Color> colors;     // none, or one for each position
    std::vector<Vec2f> uvs;        // likewise
    std::vector<Triangle> triangles;
    std::vector<Color> triangleColors;          // none, or one for each triangle; a change of colour ends a face
    std::vector<SourceNumber> triangleSources;  // likewise, for a file that names its faces
    std::vector<uint32_t> triangleFinishes;     // likewise; counted from 1
    std::vector<Finish> finishes;
    std::vector<Scalars> scalars;
    Polylines curves;  // these two are passed on as they are
    Points points;
};

// Cuts a polygon into triangles, ear by ear, so that a concave one keeps its outline.
void addPolygon(BareMesh& mesh, std::span<const uint32_t> corners);

// Triangles that meet at more than this are different faces. It leaves a twelve-sided cylinder smooth.
inline constexpr double kCreaseAngle = 33 * kPi / 180;

// Indices must be in range and positions finite. A watertight mesh becomes a solid.
Geometry geometryFromMesh(BareMesh mesh);

}  // namespace trammel
