// Takes an importer's bare meshes into the scene.
#pragma once

#include "core/geometry/mesh_builder.h"
#include "core/plugin/plugin.h"

namespace trammel {

class MeshParts {
public:
    explicit MeshParts(ImportSink& sink) : sink_(sink) {}

    // Emits the segment as a part. One colour all over becomes its attribute.
    SegmentNumber add(SegmentPacket segment, BareMesh mesh);

    // Once the structure is whole: finds faces, edges and normals on all cores, and emits the geometry.
    Result<> send();

private:
    ImportSink& sink_;
    std::vector<std::pair<SegmentNumber, BareMesh>> meshes_;
};

// A file that is just a list of meshes.
struct MeshObject {
    std::string name;
    BareMesh mesh;
    Properties properties;
};

// A lone object takes the file's name, and several go into an assembly of that name. Empty ones are dropped.
Result<> emitObjects(std::vector<MeshObject> objects, const ImportRequest& request, ImportSink& sink);

}  // namespace trammel
