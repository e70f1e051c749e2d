// Splines, swept surfaces and offsets.
#include "plugins/step/geometry/freeform.h"

namespace trammel::step {
namespace {

class Spline final : public Freeform {
public:
    Spline(Knots u, Knots v, std::vector<Vec4> points)
        : knots_{std::move(u), std::move(v)}, points_(std::move(points)) {
        parameters = {{{knots_[0].domain()}, {knots_[1].domain()}}};
    }

    SurfacePoint at(const Vec2& uv) const override {
        Basis u;
        Basis v;
        knots_[0].evaluate(parameters[0].wrap(uv.x), u);
        knots_[1].evaluate(parameters[1].wrap(uv.y), v);
        Vec4 sum(0);
        Vec4 du(0);
        Vec4 dv(0);
        for (size_t i = 0; i <= knots_[0].degree(); ++i) {
            const Vec4* row = &points_[(u.first + i) * knots_[1].count() + v.first];
            Vec4 along(0);
            Vec4 slope(0);
            for (size_t j = 0; j <= knots_[1].degree(); ++j) {
                along += row[j] * v.values[j];
                slope += row[j] * v.slopes[j];
            }
            sum += along * u.values[i];
            du += along * u.slopes[i];
            dv += slope * u.values[i];
        }
        const double scale = 1 / sum.w;
        const Vec3 position = Vec3(sum) * scale;
        return {position, (Vec3(du) - position * du.w) * scale, (Vec3(dv) - position * dv.w) * scale};
    }

    std::vector<double> breaks(int axis, const Interval& range) const override { return knots_[axis].breaks(range); }

private:
    // The nearest control point nearly always leads to the right place, and costs no evaluation.
    std::vector<Guess> guesses(const Vec3& point, bool thorough) override {
        if (thorough) return Freeform::guesses(point, true);
        std::pair<double, size_t> best(kInfinity, 0);
        for (size_t i = 0; i < points_.size(); ++i)
            best = std::min(best, {squaredLength(Vec3(points_[i]) / points_[i].w - point), i});
        const size_t columns = knots_[1].count();
        return {{best.first, {knots_[0].centerOf(best.second / columns), knots_[1].centerOf(best.second % columns)}}};
    }

    std::array<Knots, 2> knots_;
    std::vector<Vec4> points_;
};

class Extrusion final : public Freeform {
public:
    Extrusion(CurvePtr profile, const Vec3& direction) : profile_(std::move(profile)), direction_(direction) {
        parameters[0] = profile_->parameter;
    }

    SurfacePoint at(const Vec2& uv) const override {
        const CurvePoint point = profile_->at(uv.x);
        return {point.position + direction_ * uv.y, point.tangent, direction_};
    }

    std::vector<double> breaks(int axis, const Interval& range) const override {
        return axis == 0 ? profile_->breaks(range) : std::vector{range.from, range.to};
    }

private:
    std::vector<Guess> guesses(const Vec3& point, bool thorough) override {
        std::vector<Guess> found;
        for (const double u : thorough ? searchSteps(0) : std::vector<double>()) {
            const Vec3 offset = point - profile_->at(u).position;
            const double v = glm::dot(offset, direction_);
            found.push_back({squaredLength(offset - direction_ * v), {u, v}});
        }
        return found;
    }

    CurvePtr profile_;
    Vec3 direction_;
};

class Revolution final : public Freeform {
public:
    Revolution(CurvePtr profile, const Frame& axis) : profile_(std::move(profile)), axis_(axis) {
        parameters = {kFullTurn, profile_->parameter};
    }

    SurfacePoint at(const Vec2& uv) const override {
        const CurvePoint point = profile_->at(uv.y);
        const double cosine = std::cos(uv.x);
        const double sine = std::sin(uv.x);
        const auto turn = [&](const Vec3& v) {
            return v * cosine + glm::cross(axis_.z, v) * sine + axis_.z * (glm::dot(axis_.z, v) * (1 - cosine));
        };
        const Vec3 offset = turn(point.position - axis_.origin);
        return {axis_.origin + offset, glm::cross(axis_.z, offset), turn(point.tangent)};
    }

    std::vector<double> breaks(int axis, const Interval& range) const override {
        return axis == 0 ? evenBreaks(range, kPi / 6) : profile_->breaks(range);
    }

    // A profile may cross the axis anywhere, and that is a pole too.
    void fit(const Outline& outline) override {
        Freeform::fit(outline);
        const auto radial = [&](double v) { return Vec2(axis_.toLocal(profile_->at(v).position)); };
        const double far = 1e6 * outline.chord / glm::length(profile_->at(0).tangent);
        const std::vector<double> steps =
            profile_->breaks(parameters[1].isFinite() ? Interval(parameters[1]) : Interval{-far, far});
        for (size_t i = 1; i < steps.size(); ++i) {
            Interval around{steps[i - 1], steps[i]};
            const Vec2 before = radial(around.from);
            if (glm::dot(before, radial(around.to)) > 0) continue;
            for (int halving = 0; halving < 60; ++halving)
                (glm::dot(before, radial(around.at(0.5))) > 0 ? around.from : around.to) = around.at(0.5);
            const Pole found{1, around.from, profile_->at(around.from).position, 2 * glm::length(radial(around.from))};
            const auto isSame = [&](const Pole& pole) {
                return glm::distance(pole.position, found.position) < outline.chord;
            };
            if (found.spread < outline.chord / 20 && std::ranges::none_of(poles, isSame)) poles.push_back(found);
        }
    }

private:
    std::vector<Guess> guesses(const Vec3& point, bool thorough) override {
        const Vec3 wanted = axis_.toLocal(point);
        std::vector<Guess> found;
        for (const double v : thorough ? searchSteps(1) : std::vector<double>()) {
            const Vec3 local = axis_.toLocal(profile_->at(v).position);
            const Vec2 gap(glm::length(Vec2(wanted)) - glm::length(Vec2(local)), wanted.z - local.z);
            found.push_back({squaredLength(gap), {std::atan2(wanted.y, wanted.x) - std::atan2(local.y, local.x), v}});
        }
        return found;
    }

    CurvePtr profile_;
    Frame axis_;
};

class Offset final : public Freeform {
public:
    Offset(SurfacePtr basis, double distance) : basis_(std::move(basis)), distance_(distance) {}

    void fit(const Outline& outline) override {
        basis_->fit({{}, true, outline.chord});
        parameters = basis_->parameters;
        inverted = basis_->inverted;
        Freeform::fit(outline);
    }

    // The normal's derivatives are differences, taken toward the middle of the domain.
    SurfacePoint at(const Vec2& uv) const override {
        const auto lift = [&](const Vec2& place) {
            return basis_->footprint(place).normal * (inverted ? -distance_ : distance_);
        };
        const Vec3 here = lift(uv);
        const auto slope = [&](int axis) {
            const Parameter& range = parameters[axis];
            Vec2 step(0);
            step[axis] = 1e-6 * (range.isFinite() ? std::copysign(range.length(), range.at(0.5) - uv[axis]) : 1);
            return (lift(uv + step) - here) / step[axis];
        };
        const SurfacePoint base = basis_->at(uv);
        return {base.position + here, base.du + slope(0), base.dv + slope(1)};
    }

    std::vector<double> breaks(int axis, const Interval& range) const override { return basis_->breaks(axis, range); }

private:
    std::vector<Guess> guesses(const Vec3& point, bool thorough) override {
        return thorough ? Freeform::guesses(point, true) : std::vector<Guess>{{0, basis_->locate(point, nullptr).uv}};
    }

    SurfacePtr basis_;
    double distance_;
};

}  // namespace

SurfacePtr makeSpline(Knots u, Knots v, std::vector<Vec4> controlPoints) {
    return std::make_unique<Spline>(std::move(u), std::move(v), std::move(controlPoints));
}

SurfacePtr makeExtrusion(CurvePtr profile, const Vec3& direction) {
    return std::make_unique<Extrusion>(std::move(profile), direction);
}

SurfacePtr makeRevolution(CurvePtr profile, const Frame& axis) {
    return std::make_unique<Revolution>(std::move(profile), axis);
}

SurfacePtr makeOffset(SurfacePtr basis, double distance) {
    return std::make_unique<Offset>(std::move(basis), distance);
}

}  // namespace trammel::step
