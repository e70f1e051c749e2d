// Curves and points that belong to no face.
#pragma once

#include "core/geometry/geometry.h"
#include "plugins/step/mesh/division.h"

namespace trammel::step {

struct Wireframe {
    struct Curve {
        Id id;
        Arc arc;
    };

    std::vector<Curve> curves;
    std::vector<Vertex> points;
    std::vector<Id> unread;  // damaged, or of a kind that is not shown
    Box bounds;              // roughly
};

// Whether an item of this type holds such things.
bool isWireframe(Type type);

// Adds an item's curves and points.
void readWireframe(const Space& space, Id item, Wireframe& wireframe);

Geometry meshWireframe(const Wireframe& wireframe, const Tolerance& tolerance);

}  // namespace trammel::step
