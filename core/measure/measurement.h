// What there is to know about some picks. Values are in millimetres, degrees and grams.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/math/vector.h"

namespace trammel {

enum class Dimension : uint8_t {
    Length,
    Area,
    Volume,
    Angle,
    Mass,
    Point,      // in the frame of reference
    Vector,     // three lengths along the frame's axes
    Direction,  // a unit vector along the frame's axes
    Size,       // the sides of a box
    Inertia,    // three moments, in g·mm²
};

struct Quantity {
    enum class Name : uint8_t {
        Position,
        Length,  // of an edge, or the sum of several
        Radius,  // of a torus, that of its tube
        Diameter,
        MajorRadius,  // of an ellipse or a torus
        MinorRadius,  // of an ellipse
        Center,
        Direction,  // of a line or an axis
        Normal,
        Height,  // of a cylinder, along its axis
        Area,    // of a face or a part, or the sum of several
        Volume,
        Mass,
        CenterOfGravity,
        Centroid,        // of the volume; it stands in for the centre of gravity of bodies that lack a density
        Inertia,         // the principal moments about the centre of gravity, least first
        Size,            // of the box along the frame's axes
        TightestSize,    // of the least box in any direction, longest side first
        Distance,        // the least between the picks, as they are bounded
        Delta,           // that distance along the frame's axes, from the first pick to the second
        Angle,           // of one cone, the angle at its tip
        NormalDistance,  // between planes or lines taken as endless, if they are parallel or the other is a point
        CenterDistance,  // from a centre or an axis
        CenterDelta,
        LeastDistance,  // this and the next take circles and cylinders as whole
        GreatestDistance,
        PitchDiameter,  // of the circle that the centres of several holes lie on
    };

    static constexpr size_t kNames = static_cast<size_t>(Name::PitchDiameter) + 1;

    Name name = Name::Position;
    Vec3 value{0};       // x alone for a scalar
    bool exact = false;  // false if it comes from triangles
};

// How to draw a measurement's first quantity as a dimension, in the world coordinates of the assembled model.
struct Figure {
    enum class Kind : uint8_t { Note, Linear, Radial, Angular };

    Kind kind = Kind::Note;
    Vec3 anchor{0};      // Note: what it points at. Radial: the centre. Angular: the vertex. Linear: the middle.
    Vec3 first{0};       // Linear: one end. Radial: a point of the circle, on the pick. Angular: a point on one arm.
    Vec3 second{0};      // Linear: the other end. Angular: a point on the other arm.
    Vec3 axis{0, 0, 1};  // Radial
    double radius = 0;   // Radial
};

struct Measurement {
    enum class Kind : uint8_t {
        Point,
        Line,
        Circle,  // or an arc of one
        Ellipse,
        Curve,
        Plane,
        Cylinder,
        Cone,
        Sphere,
        Torus,
        Surface,
        Part,  // or a sub-assembly, or more than two of these
        Pair,
        ThreePoints,
        Sum,
    };

    Kind kind = Kind::Point;
    std::vector<Quantity> quantities;  // the most telling first; never empty
    bool moved = false;                // a part that the user has moved is involved
    bool lacksDensity = false;         // so there is no mass and no inertia
    std::string shortfall;             // why the kernel could not make it exact; empty if nothing failed
    Figure figure;

    void add(Quantity::Name name, const Vec3& value, bool exact) { quantities.push_back({name, value, exact}); }
    void add(Quantity::Name name, double value, bool exact) { add(name, Vec3(value, 0, 0), exact); }

    // The tightest box is always the end of a search, and does not count.
    bool isExact() const {
        return std::ranges::all_of(quantities,
                                   [](const Quantity& q) { return q.exact || q.name == Quantity::Name::TightestSize; });
    }

    // Null if it does not apply.
    const Quantity* find(Quantity::Name name) const;
};

Dimension dimensionOf(Quantity::Name name);
bool isScalar(Dimension dimension);

// Names for files and scripts, such as "center_of_gravity" and "three_points".
std::string_view keyOf(Quantity::Name name);
std::string_view keyOf(Measurement::Kind kind);

}  // namespace trammel
