#include "plugins/step/geometry/curve.h"

namespace trammel::step {
namespace {

constexpr double kConicStep = kPi / 6;

class Line final : public Curve {
public:
    Line(const Vec3& origin, const Vec3& step) : step_(squaredLength(step) > 0 ? step : Vec3(0, 0, 1)) {
        form = {FormKind::Line, origin, glm::normalize(step_)};
    }

    CurvePoint at(double t) const override { return {form.origin + t * step_, step_}; }
    std::vector<double> breaks(const Interval& range) const override { return {range.from, range.to}; }
    double parameterOf(const Vec3& point) const override {
        return glm::dot(point - form.origin, step_) / squaredLength(step_);
    }

private:
    Vec3 step_;
};

class Conic : public Curve {
public:
    Conic(const Frame& frame, double radius, double second) : frame_(frame), radii_(radius, second) {}

    std::vector<double> breaks(const Interval& range) const override { return evenBreaks(range, kConicStep); }

protected:
    CurvePoint place(const Vec2& position, const Vec2& tangent) const {
        const Vec3 x = frame_.x * radii_.x;
        const Vec3 y = frame_.y * radii_.y;
        return {frame_.origin + x * position.x + y * position.y, x * tangent.x + y * tangent.y};
    }

    Vec2 unplace(const Vec3& point) const { return Vec2(frame_.toLocal(point)) / radii_; }

private:
    Frame frame_;
    Vec2 radii_;
};

class Ellipse final : public Conic {
public:
    Ellipse(const Frame& frame, double radius, double second) : Conic(frame, radius, second) {
        parameter = {{0, kTau}, true};
        form = {FormKind::Ellipse, frame.origin, frame.z, frame.x, radius, second};
        if (radius == second) form = {FormKind::Circle, frame.origin, frame.z, frame.x, radius};
    }

    CurvePoint at(double t) const override { return place({std::cos(t), std::sin(t)}, {-std::sin(t), std::cos(t)}); }
    double parameterOf(const Vec3& point) const override {
        const Vec2 local = unplace(point);
        return std::atan2(local.y, local.x);
    }
};

class Hyperbola final : public Conic {
public:
    using Conic::Conic;

    CurvePoint at(double t) const override { return place({std::cosh(t), std::sinh(t)}, {std::sinh(t), std::cosh(t)}); }
    double parameterOf(const Vec3& point) const override { return std::asinh(unplace(point).y); }
};

class Parabola final : public Conic {
public:
    using Conic::Conic;

    CurvePoint at(double t) const override { return place({t * t, 2 * t}, {2 * t, 2}); }
    double parameterOf(const Vec3& point) const override { return unplace(point).y / 2; }
    std::vector<double> breaks(const Interval& range) const override { return evenBreaks(range, range.length() / 4); }
};

// A curve whose ends meet is periodic, whatever the file says.
bool endsMeet(const Curve& curve) {
    const Vec3 start = curve.at(curve.parameter.from).position;
    return glm::distance(start, curve.at(curve.parameter.to).position) <
           1e-5 * glm::distance(start, curve.at(curve.parameter.at(0.5)).position);
}

class SplineCurve final : public Curve {
public:
    SplineCurve(Knots knots, std::vector<Vec4> points) : knots_(std::move(knots)), points_(std::move(points)) {
        parameter = {knots_.domain()};
        isPolyline = knots_.degree() == 1;
        parameter.periodic = endsMeet(*this);
    }

    CurvePoint at(double t) const override {
        Basis basis;
        knots_.evaluate(parameter.wrap(t), basis);
        Vec4 sum(0);
        Vec4 slope(0);
        for (size_t i = 0; i <= knots_.degree(); ++i) {
            sum += points_[basis.first + i] * basis.values[i];
            slope += points_[basis.first + i] * basis.slopes[i];
        }
        const double scale = 1 / sum.w;
        const Vec3 position = Vec3(sum) * scale;
        return {position, (Vec3(slope) - position * slope.w) * scale};
    }

    std::vector<double> breaks(const Interval& range) const override { return knots_.breaks(range); }

private:
    Knots knots_;
    std::vector<Vec4> points_;
};

class Chain final : public Curve {
public:
    explicit Chain(std::vector<Arc> arcs) : arcs_(std::move(arcs)) {
        parameter = {{0, static_cast<double>(arcs_.size())}};
        parameter.periodic = endsMeet(*this);
    }

    CurvePoint at(double t) const override {
        t = parameter.wrap(t);
        const size_t index = t > 0 ? std::min(static_cast<size_t>(t), arcs_.size() - 1) : 0;
        const Arc& arc = arcs_[index];
        const CurvePoint point = arc.curve->at(arc.range.at(t - static_cast<double>(index)));
        return {point.position, point.tangent * arc.range.length()};
    }

    std::vector<double> breaks(const Interval& range) const override {
        constexpr double kStep = 0.125;
        std::vector<double> found{range.from};
        const double first = std::floor(range.from / kStep) + 1;
        for (size_t i = 0; (first + static_cast<double>(i)) * kStep < range.to; ++i)
            found.push_back((first + static_cast<double>(i)) * kStep);
        found.push_back(range.to);
        return found;
    }

private:
    std::vector<Arc> arcs_;
};

// Newton's method, with steps halved until they come nearer. Returns the squared distance and the parameter.
std::pair<double, double> approach(const Curve& curve, const Vec3& point, double t) {
    constexpr int kMostSteps = 40;
    CurvePoint here = curve.at(t);
    double damping = 1;
    for (int i = 0; i < kMostSteps && squaredLength(here.tangent) > 0; ++i) {
        const double step = damping * glm::dot(point - here.position, here.tangent) / squaredLength(here.tangent);
        const double next = curve.parameter.wrap(t + step);
        if (!std::isfinite(next) || std::abs(next - t) < 1e-9 * curve.parameter.length()) break;
        const CurvePoint there = curve.at(next);
        const bool nearer = squaredLength(there.position - point) < squaredLength(here.position - point);
        damping = nearer ? 1 : damping / 2;
        if (nearer) std::tie(t, here) = std::pair(next, there);
    }
    return {squaredLength(here.position - point), t};
}

}  // namespace

double Curve::parameterOf(const Vec3& point) const {
    const Vec3 start = at(parameter.from).position;
    const double snug = 1e-12 * squaredLength(at(parameter.at(0.5)).position - start);
    if (squaredLength(start - point) <= snug) return parameter.from;
    if (squaredLength(at(parameter.to).position - point) <= snug) return parameter.to;

    // Every stretch that may come nearer than the best so far is tried, since a coil passes the point many times.
    const std::vector<double> spans = breaks(parameter);
    const int pieces = spans.size() > 8 ? 2 : 6;
    std::vector<std::pair<double, double>> candidates;
    CurvePoint before{start, {}};
    for (size_t i = 1; i < spans.size(); ++i) {
        for (int piece = 1; piece <= pieces; ++piece) {
            const Interval span{spans[i - 1], spans[i]};
            const CurvePoint here = at(span.at(1.0 * piece / pieces));
            const double share = nearestOnStretch(before.position, here.position, point);
            const double gap = glm::distance(glm::mix(before.position, here.position, share), point);
            candidates.emplace_back(gap - glm::distance(before.position, here.position) / 4,
                                    span.at((piece - 1 + share) / pieces));
            before = here;
        }
    }
    std::erase_if(candidates, [](const auto& candidate) { return std::isnan(candidate.first); });
    std::ranges::sort(candidates);
    std::pair best(kInfinity, parameter.from);
    for (const auto& [least, t] : candidates) {
        if (best.first <= snug || least > std::sqrt(best.first)) break;
        best = std::min(best, approach(*this, point, t));
    }
    return best.second;
}

Interval rangeBetween(const Curve& curve, const Vec3& start, const Vec3& end, bool forward) {
    const Parameter& whole = curve.parameter;
    if (start == end && !whole.periodic && whole.isFinite())
        return forward ? Interval(whole) : Interval{whole.to, whole.from};
    Interval range{curve.parameterOf(start), 0};
    range.to = start == end ? range.from : curve.parameterOf(end);
    if (whole.periodic) {
        const double sign = forward ? 1 : -1;
        double turn = sign * range.length() / whole.length();
        turn -= std::floor(turn);
        range.to = range.from + sign * whole.length() * (turn < 1e-11 ? 1 : turn);
    }
    return range;
}

CurvePtr makeLine(const Vec3& origin, const Vec3& step) {
    return std::make_unique<Line>(origin, step);
}

CurvePtr makeEllipse(const Frame& frame, double radius, double second) {
    return std::make_unique<Ellipse>(frame, radius, second);
}

CurvePtr makeHyperbola(const Frame& frame, double radius, double second) {
    return std::make_unique<Hyperbola>(frame, radius, second);
}

CurvePtr makeParabola(const Frame& frame, double focalDistance) {
    return std::make_unique<Parabola>(frame, focalDistance, focalDistance);
}

CurvePtr makeSpline(Knots knots, std::vector<Vec4> controlPoints) {
    return std::make_unique<SplineCurve>(std::move(knots), std::move(controlPoints));
}

CurvePtr makeChain(std::vector<Arc> arcs) {
    return std::make_unique<Chain>(std::move(arcs));
}

}  // namespace trammel::step
