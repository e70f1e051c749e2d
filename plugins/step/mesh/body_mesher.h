// Meshes a whole body, and checks the result.
#pragma once

#include "plugins/step/mesh/division.h"
#include "plugins/step/mesh/topology.h"

namespace trammel::step {

struct BodyMesh {
    Geometry geometry;    // a face that could not be meshed is there, with no triangles
    std::string problem;  // empty if the body passed the check
    bool isOpen = false;  // a solid whose faces do not close in the file, and that is therefore a sheet here
};

// Source numbers are the entities' own.
BodyMesh meshBody(const Space& space, const Topology& topology, const Tolerance& tolerance);

// The body's extent: that of its edges and, if it has few faces, of those of its surfaces that are bounded.
Box estimateBounds(const Space& space, const Topology& topology);

}  // namespace trammel::step
