// What the host asks the geometry kernel about the exact shapes of a file, and what comes back.
#pragma once

#include "core/geometry/geometry.h"

namespace trammel {

// One face of a body or, with no face, all of it.
struct ShapeName {
    SourceNumber body = 0;
    SourceNumber face = 0;

    auto operator<=>(const ShapeName&) const = default;
};

struct Operand {
    ShapeName shape;        // with no body, the operand is the point at the placement's origin
    SourceNumber edge = 0;  // if set, only this edge of the shape
    Mat4 placement{1};      // for Nearest; it may scale and mirror, but not stretch
};

// It travels and is compared as plain bytes.
struct Question {
    // NOLINTNEXTLINE(performance-enum-size): eight bytes leave Question without padding
    enum class Kind : uint64_t {
        Integrate,  // an edge's length; or else the area, the volume's moments and each face's area
        Reach,      // the point of an edge or a face that lies farthest in a direction
        Nearest,    // the two points at which the operands are nearest, as they are placed
    };

    Kind kind = Kind::Integrate;
    Operand first;
    Operand second;
    Vec3 direction{0};
};

// Of a solid of density 1.
struct Moments {
    double volume = 0;
    Vec3 centroid{0};
    Mat3 spread{0};  // the integral of r rᵀ, with r taken from the centroid
};

struct FaceArea {
    SourceNumber face = 0;
    double area = 0;
};

// But for Nearest, in the body's own coordinates.
struct AnswerPacket {
    uint64_t question = 0;  // its place in the request
    std::string error;      // empty on success
    double size = 0;        // a length or an area
    Moments moments;
    std::vector<FaceArea> faces;
    std::vector<Vec3> points;
};

// A file that the model was read from. Source numbers hold only while its content stays the same.
struct SourcePacket {
    std::string file;          // relative to the model's folder; the model's own file comes first
    std::string hash;          // empty if it could not be read
    bool isCompanion = false;  // it was opened into the same scene, and is not just linked
};

}  // namespace trammel
