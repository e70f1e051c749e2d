// What an exporter is given: parts that place other parts, with the user's colours and moves applied.
#pragma once

#include <functional>

#include "core/packet/packet.h"

namespace trammel {

struct ExactShape;

struct Placement {
    std::string name;  // of this occurrence
    uint32_t part = 0;
    Mat4 transform{1};  // it may scale and mirror
};

// A part, a body or an assembly. Occurrences that look different are different parts.
struct ExportPart {
    std::string name;
    Properties properties;
    GeometryPtr geometry;    // null for an assembly
    Color color = kNoColor;  // with its opacity; kNoColor if none was ever given
    bool colorBeatsFaces = false;
    const ExactShape* exact = nullptr;  // for a format whose manifest says "exact", if the source has one
    std::vector<Placement> placements;

    // Of a face, an edge, a vertex or a point that has this colour of its own, or kNoColor.
    Color colorOf(Color own) const { return own.isSet() && !colorBeatsFaces ? own : color; }
    bool showsVertexColors() const { return geometry && !colorBeatsFaces && !geometry->shell.colors.empty(); }
};

struct ExportModel {
    std::vector<ExportPart> parts;  // each after all that it places, so the last is the whole
    UpAxis up = UpAxis::Z;

    const ExportPart& whole() const { return parts.back(); }

    // `placement` takes the geometry's floats to the world, in units of so many millimetres.
    using Visit = std::function<void(const ExportPart& part, const std::string& name, const Mat4& placement)>;
    void forEachGeometry(double unit, const Visit& visit) const;

    // The sum of the ModelFeatures that it has.
    unsigned features() const;

    // Of all that is placed, in millimetres.
    Box bounds() const;
};

// Something that a format may be unable to hold. The values add up.
// NOLINTNEXTLINE(performance-enum-size): sums of them are plain numbers
enum ModelFeature : unsigned {
    kStructure = 1,
    kColors = 2,
    kTextures = 4,
    kCurves = 8,
    kPoints = 16,
    kExactShapes = 32,
    kScalars = 64,
    kVertexColors = 128,
};

// A sentence on those of the features that the model has; empty if it has none of them.
std::string whatIsLost(const ExportModel& model, std::string_view format, unsigned features);

}  // namespace trammel
