// What is known exactly of a face, edge or vertex without a kernel. All is in its segment's coordinates.
#pragma once

#include "core/scene/selection.h"

namespace trammel {

// What the file says; None for what is neither face nor edge.
Form storedForm(const Geometry& geometry, Element element);

// The same or, for a mesh or a spline, a form that fits it. That one is approximate.
Form recognizedForm(const Geometry& geometry, Element element);

struct Corner {
    Vec3 position{0};
    bool exact = false;
};

// Of a vertex or a point.
Corner cornerOf(const Geometry& geometry, Element element);

struct EdgeEnds {
    Vec3 start{0};
    Vec3 end{0};
    bool exact = false;
};

// A polyline's ends are floats. These are the CAD vertices there or, on a cap, where the edges' forms meet.
EdgeEnds endsOf(const Geometry& geometry, uint32_t edge, bool onCap);

// The angle that an edge sweeps about a circle's axis, counter-clockwise.
double sweepOf(const Geometry& geometry, uint32_t edge, const Form& circle, const EdgeEnds& ends);

}  // namespace trammel
