// The B-spline basis along one parameter.
#pragma once

#include <algorithm>
#include <array>

#include "core/geometry/spline_basis.h"
#include "core/math/vector.h"
#include "plugins/step/exchange/attributes.h"

namespace trammel::step {

struct Interval {
    double from = -kInfinity;
    double to = kInfinity;

    double length() const { return to - from; }
    double at(double share) const { return from + share * length(); }
    bool isFinite() const { return std::isfinite(length()); }
};

// The values that a curve's or surface's parameter takes.
struct Parameter : Interval {
    bool periodic = false;

    // The value within the interval that stands for `t`.
    double wrap(double t) const {
        if (t >= from && t <= to) return t;
        return periodic ? t - length() * std::floor((t - from) / length()) : std::clamp(t, from, to);
    }

    // The whole periods to add to `t` to bring it nearest to `other`.
    double shiftToward(double t, double other) const {
        return periodic && 2 * std::abs(other - t) > length() ? length() * std::round((other - t) / length()) : 0;
    }
};

inline constexpr Parameter kFullTurn{{-kPi, kPi}, true};

class Knots {
public:
    enum class Spacing : uint8_t { Bezier, Uniform, QuasiUniform };

    // Both throw Damage, for entity `id`, if the knots do not fit `count` control points.
    Knots(Id id, size_t degree, size_t count, const std::vector<double>& repeats, const std::vector<double>& values);
    Knots(Id id, size_t degree, size_t count, Spacing spacing);

    size_t degree() const { return degree_; }
    size_t count() const { return knots_.size() - degree_ - 1; }
    Interval domain() const { return {knots_[degree_], knots_[count()]}; }

    // `t` must lie in the domain.
    void evaluate(double t, Basis& basis) const { evaluateBasis(knots_, degree_, t, basis); }

    // The parameter at which a control point has most of its say.
    double centerOf(size_t controlPoint) const;

    // The ends of `range` and the distinct knots between them. Those of a periodic spline repeat beyond its domain.
    std::vector<double> breaks(const Interval& range) const;

private:
    void check(Id id, size_t count) const;

    size_t degree_;
    std::vector<double> knots_;
};

// `range` in equal steps of at most `step`, with both ends.
std::vector<double> evenBreaks(const Interval& range, double step);

}  // namespace trammel::step
