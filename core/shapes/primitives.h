// Each primitive reduces here, once, to a shell, polylines or points. They throw a Refusal at what cannot be drawn.
// Angles are radians.
#pragma once

#include <optional>

#include "core/geometry/geometry.h"

namespace trammel::shapes {

// Of one primitive, so that a slip of the pen cannot take all memory.
inline constexpr size_t kMaxPieces = 20'000'000;

// The attribute `marker` gives the symbol.
Geometry markers(std::span<const Vec3> points);

Geometry polyline(std::span<const Vec3> points, bool isClosed = false);

// Through both points, or as a ray from the first through the second.
Geometry endlessLine(const Vec3& first, const Vec3& second, bool isRay);

// Where a flat shape lies. `reference` is brought into its plane, and angles start from it.
struct Seat {
    Vec3 center{0};
    Vec3 normal{0, 0, 1};
    Vec3 reference{1, 0, 0};

    Mat4 matrix() const;
};

// A circle or an ellipse, or a piece of one.
struct Arc {
    enum class Kind : uint8_t { Line, Chord, Wedge };  // the last two are filled

    Seat seat;
    Vec2 radii{1};
    double from = 0;
    double to = kTau;
    Kind kind = Kind::Line;
};

Geometry arc(const Arc& given);

// About the origin of `seat`, either way round, and for a turn at most.
std::vector<Vec3> arcPoints(const Mat4& seat, const Vec2& radii, double from, double to);

Geometry squareGrid(const Seat& seat, glm::uvec2 cells, const Vec2& spacing);
Geometry radialGrid(const Seat& seat, uint32_t rings, uint32_t spokes, double spacing);

// The first loop is the outline, and the others are holes.
Geometry polygon(std::span<const std::vector<Vec3>> loops);

// Each of the lists after the first two is empty, or has an entry for each point or face.
struct Polygons {
    struct ColoredEdge {
        uint32_t from;
        uint32_t to;
        Color color;
    };

    std::vector<Vec3> points;
    std::vector<std::vector<uint32_t>> faces;
    std::vector<Color> pointColors;
    std::vector<Color> faceColors;
    std::vector<uint32_t> regions;  // the faces of one region are picked as one
    std::vector<ColoredEdge> edges;
    std::vector<Scalars> pointValues;
    std::vector<Scalars> faceValues;
};

Geometry shell(const Polygons& polygons);

// The faces between points that come row by row.
std::vector<std::vector<uint32_t>> quadsOf(size_t pointCount, uint32_t columns);

// A tube along the points, with one radius for all or one for each. With two points it is a cylinder or a cone.
Geometry polycylinder(std::span<const Vec3> points, std::span<const double> radii, bool isCapped);

// Without knots they are evenly spaced, and the spline runs from its first point to its last as its parameter goes
// from 0 to 1.
struct SplineAxis {
    uint32_t degree = 3;
    std::vector<double> knots;
};

struct Spline {
    std::vector<Vec3> points;     // of a surface, row by row; u runs along a row
    std::vector<double> weights;  // none, or one for each point
    SplineAxis u;
    SplineAxis v;
};

Geometry nurbsCurve(const Spline& spline);

// Its parameters are the points' x and y. The surface is kept where the trims enclose it an odd number of times.
Geometry nurbsSurface(const Spline& spline, uint32_t columns, std::span<const std::vector<Vec2>> trims);

// The points of a curve, for use as a trim.
std::vector<Vec3> pointsAlong(const Spline& spline);

// An unlit picture, about the seat's centre.
Geometry image(EncodedImage picture, const Seat& seat, const Vec2& size);

}  // namespace trammel::shapes
