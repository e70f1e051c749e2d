// The triangles and the beam lattice of one 3MF object.
#pragma once

#include "core/geometry/mesh_builder.h"
#include "plugins/3mf/paints.h"

namespace trammel::threemf {

class ObjectMesh {
public:
    ObjectMesh(xml::Node object, Paints& paints);

    // The object's own paint.
    const Paint& paint() const { return paints_.at(group_, index_); }

    bool hasLattice() const { return !lattice_.empty(); }

    // Its triangles from `first` to `last`. The lattice goes with the first of them.
    BareMesh read(size_t first = 0, size_t last = SIZE_MAX);

private:
    void addTriangle(xml::Node triangle, MeshBuilder& builder);
    void addLattice(MeshBuilder& builder) const;
    uint32_t vertexIn(xml::Node node, const char* name) const;

    Paints& paints_;
    std::string_view group_;
    uint32_t index_;
    xml::Node lattice_;
    std::vector<Vec3> positions_;
    std::vector<xml::Node> triangles_;
    std::vector<uint32_t> plainCorners_;  // by position
};

}  // namespace trammel::threemf
