// Lays a face's loops out in the parameter plane of its surface, as closed polygons that enclose it.
#pragma once

#include "core/geometry/triangulation.h"
#include "plugins/step/geometry/surface.h"
#include "plugins/step/mesh/division.h"

namespace trammel::step {

// A face's loops in space. Seen from where du × dv points, the file says that the face is on their left.
struct Boundary {
    std::vector<Vec3> points;     // a loop does not repeat its first
    std::vector<uint32_t> edges;  // for each point, the edge that goes on from it
    std::vector<Range> loops;
    bool hasSeam = false;
    bool hasOuterLoop = false;  // the file marks one as such
};

struct Node : Footprint {
    Vec3 point{0};  // what the mesh uses: the edge's own point, which may be a little off the surface
    uint32_t edge = kNoIndex;
};

struct Contour {
    std::vector<Node> nodes;
    Vec2 shift{0};             // the periods by which it ends beside its start
    uint32_t loop = kNoIndex;  // none for one that the file does not have
    bool reversed = false;     // against the file's loop

    void reverse();
    double area() const;
    Box2 box() const;
    void move(const Vec2& offset);
};

struct Domain {
    std::vector<Contour> contours;  // the outer one first and counter-clockwise, and then the holes
    std::vector<bool> reversed;     // for each loop: the face turned out to be on its right
};

// The surface must have been fitted to the boundary. Throws MeshFailure.
Domain layOut(Surface& surface, const Boundary& boundary, const Tolerance& tolerance);

// Joins two contours that go round the surface along `axis` by a cut, into one polygon. `lower` is at the lesser
// values of the other parameter. Holes that the cut goes through become part of it, and are taken from `holes`.
Contour cutOpen(const Surface& surface, int axis, Contour& lower, Contour& upper, std::vector<Contour>& holes,
                const Tolerance& tolerance, std::vector<bool>& reversed);

}  // namespace trammel::step
