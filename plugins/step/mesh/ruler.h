// Measures one parameter of a surface in the steps that its curvature allows, so that a mesh of unit cells fits.
#pragma once

#include "plugins/step/geometry/surface.h"
#include "plugins/step/mesh/division.h"

namespace trammel::step {

class Ruler {
public:
    // In proportion to the parameter, with `length` for all of `range`.
    Ruler(const Interval& range, double length) : values_{range.from, range.to}, marks_{0, length} {}

    // By the most curved of a few lines across `box`.
    Ruler(const Surface& surface, int axis, const Box2& box, const Tolerance& tolerance);

    // A whole number if it is more than 1.
    double length() const { return marks_.back(); }

    double markOf(double value) const { return convert(values_, marks_, value); }
    double valueAt(double mark) const { return convert(marks_, values_, mark); }

private:
    static double convert(const std::vector<double>& from, const std::vector<double>& to, double x);

    std::vector<double> values_;
    std::vector<double> marks_;
};

}  // namespace trammel::step
