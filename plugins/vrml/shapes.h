// Geometry nodes as triangles, curves and points.
#pragma once

#include "core/geometry/mesh_builder.h"
#include "plugins/vrml/node.h"

namespace trammel::vrml {

struct Dressing {
    Color color = kNoColor;
    std::optional<Finish> finish;  // with a texture
    Mat3 uvTransform{1};
    double radians = 1;
};

// False if the node is of a kind that is not shown. It throws a Refusal if it is damaged.
bool addGeometry(const Node& geometry, const Dressing& dressing, MeshBuilder& mesh);

// These give a coordinate list and faces, as an IndexedFaceSet has them.
struct FaceSet {
    std::vector<double> points;
    std::vector<double> indices;
};

FaceSet boxOf(const Node& node);
FaceSet gridOf(const Node& node);
FaceSet extrusionOf(const Node& node, double radians);

}  // namespace trammel::vrml
