// Reads an IGES or BREP file into parts and the assemblies that place them.
#pragma once

#include "core/plugin/plugin.h"
#include "plugins/occt/shape_geometry.h"

namespace trammel::occt {

// NOLINTNEXTLINE(bugprone-exception-escape): OpenCASCADE's maps copy where they should move
struct Part {
    SegmentNumber segment = kNoSegment;
    TopoDS_Shape shape;
    ShapeNotes notes;
};

struct ModelFile {
    Properties properties;
    std::vector<SegmentPacket> segments;  // to be emitted in this order
    std::vector<Part> parts;              // a part's source number is its index plus one
};

Result<ModelFile> readModelFile(const ImportRequest& request);

}  // namespace trammel::occt
