// The curves that edges lie on.
#pragma once

#include <memory>

#include "core/geometry/form.h"
#include "plugins/step/geometry/knots.h"
#include "plugins/step/geometry/units.h"

namespace trammel::step {

struct CurvePoint {
    Vec3 position;
    Vec3 tangent;  // the derivative
};

class Curve {
public:
    virtual ~Curve() = default;

    virtual CurvePoint at(double t) const = 0;

    // Parameters from one end of `range` to the other, between which the curve does nothing surprising.
    virtual std::vector<double> breaks(const Interval& range) const = 0;

    // That of the nearest point.
    virtual double parameterOf(const Vec3& point) const;

    Parameter parameter;
    Form form{FormKind::Freeform};
    bool isPolyline = false;  // straight between its breaks
};

using CurvePtr = std::unique_ptr<const Curve>;

// A stretch of a curve. It runs backward if `range.to` is the lesser.
struct Arc {
    CurvePtr curve;
    Interval range;
};

// The part of a curve from one point to another, with or against its direction. It goes all round between equal points.
Interval rangeBetween(const Curve& curve, const Vec3& start, const Vec3& end, bool forward);

// The curve that carries the entity's points: trims and surface curves are looked through.
CurvePtr readCurve(const Space& space, Id id);

// Whether that curve is a line, and whether the entity runs against it.
bool isStraight(const ExchangeFile& file, Id id);
bool runsBackward(const ExchangeFile& file, Id id);

// The pieces of a bounded curve, in order; none for an unbounded one.
std::vector<Arc> readArcs(const Space& space, Id id);

CurvePtr makeLine(const Vec3& origin, const Vec3& step);
CurvePtr makeEllipse(const Frame& frame, double radius, double second);
CurvePtr makeHyperbola(const Frame& frame, double radius, double second);
CurvePtr makeParabola(const Frame& frame, double focalDistance);

// Each control point is multiplied by its weight, which is its fourth coordinate.
CurvePtr makeSpline(Knots knots, std::vector<Vec4> controlPoints);

// One unit of the parameter for each piece.
CurvePtr makeChain(std::vector<Arc> arcs);

}  // namespace trammel::step
