// The surfaces that faces lie on.
#pragma once

#include "core/math/box.h"
#include "plugins/step/geometry/curve.h"

namespace trammel::step {

struct SurfacePoint {
    Vec3 position;
    Vec3 du;
    Vec3 dv;
};

// A side of the parameter domain that is a single point in space.
struct Pole {
    int axis;      // the parameter that is constant along the side
    double value;  // that constant
    Vec3 position;
    double spread = 0;  // how far the side strays from being one point
};

// Where on a surface a point lies.
struct Footprint {
    Vec2 uv{0};
    Vec3 position{0};  // on the surface
    Vec3 normal{0};    // of unit length, or zero where there is none
};

// What a face tells its surface about itself.
struct Outline {
    std::span<const Vec3> points;
    bool hasSeam = false;
    double chord = 0;
};

// One face's own copy: it may keep what it learns, and is not for two threads at once.
class Surface {
public:
    virtual ~Surface() = default;

    virtual SurfacePoint at(const Vec2& uv) const = 0;

    // The nearest point. `near` is that of a neighbouring point, if there is one.
    virtual Footprint locate(const Vec3& point, const Footprint* near) = 0;

    // As Curve::breaks, along one parameter.
    virtual std::vector<double> breaks(int axis, const Interval& range) const = 0;

    // Chooses the sheet and the parameters that suit a face, and finds the poles. It is called before any of the above.
    virtual void fit(const Outline& /*outline*/) {}

    // Unlike at(), it has a normal at a pole too.
    virtual Footprint footprint(const Vec2& uv) const;

    bool isAt(const Pole& pole, const Vec2& uv) const {
        const double t = uv[pole.axis];
        return std::abs(t + parameters[pole.axis].shiftToward(t, pole.value) - pole.value) < 1e-12;
    }

    std::array<Parameter, 2> parameters;
    std::vector<Pole> poles;
    Form form{FormKind::Freeform};
    bool inverted = false;  // the file's normal is opposite to du × dv
};

using SurfacePtr = std::unique_ptr<Surface>;

SurfacePtr readSurface(const Space& space, Id id);

SurfacePtr makePlane(const Frame& frame);

// A cylinder if the half angle is 0.
SurfacePtr makeCone(const Frame& frame, double radius, double halfAngle);
SurfacePtr makeSphere(const Frame& frame, double radius);

// One that crosses its axis has two sheets. The outline decides between them if it can, and otherwise `outer`.
SurfacePtr makeTorus(const Frame& frame, double major, double minor, bool outer);

// The control points are weighted as a curve's, with v running fastest.
SurfacePtr makeSpline(Knots u, Knots v, std::vector<Vec4> controlPoints);
SurfacePtr makeExtrusion(CurvePtr profile, const Vec3& direction);
SurfacePtr makeRevolution(CurvePtr profile, const Frame& axis);
SurfacePtr makeOffset(SurfacePtr basis, double distance);

}  // namespace trammel::step
