// NURBS curves and trimmed NURBS surfaces.
#include "core/geometry/flat_region.h"
#include "core/geometry/spline_basis.h"
#include "core/shapes/drafting.h"

namespace trammel::shapes {
namespace {

// For each span between knots and each degree above the first.
constexpr size_t kCurveSteps = 24;
constexpr size_t kSurfaceSteps = 10;

class Axis {
public:
    Axis(const SplineAxis& given, size_t count) : degree_(given.degree), knots_(given.knots) {
        if (degree_ < 1 || degree_ > kMaxDegree || count <= degree_)
            refuse("a degree must be from 1 to {}, and below the count of points", kMaxDegree);
        for (size_t i = 0; given.knots.empty() && i <= count + degree_; ++i)
            knots_.push_back(static_cast<double>(std::clamp(i, degree_, count) - degree_) /
                             static_cast<double>(count - degree_));
        if (knots_.size() != count + degree_ + 1 || !std::ranges::is_sorted(knots_) || !(from() < to()))
            refuse("it needs {} knots in rising order", count + degree_ + 1);
    }

    size_t degree() const { return degree_; }
    double from() const { return knots_[degree_]; }
    double to() const { return knots_[knots_.size() - degree_ - 1]; }

    Basis at(double t) const {
        Basis basis{};
        evaluateBasis(knots_, degree_, std::clamp(t, from(), to()), basis);
        return basis;
    }

    std::vector<double> steps(size_t density) const {
        const size_t count = std::max<size_t>(1, density * (degree_ - 1));
        std::vector<double> all{from()};
        for (size_t k = degree_; knots_[k] < to(); ++k) {
            for (size_t i = 1; i <= count && knots_[k] < knots_[k + 1]; ++i)
                all.push_back(std::lerp(knots_[k], knots_[k + 1], static_cast<double>(i) / static_cast<double>(count)));
        }
        return all;
    }

private:
    size_t degree_;
    std::vector<double> knots_;
};

std::vector<Vec4> weighted(const Spline& spline) {
    if (!spline.weights.empty() &&
        (spline.weights.size() != spline.points.size() || !(std::ranges::min(spline.weights) > 0)))
        refuse("it needs a weight above zero for each point");
    std::vector<Vec4> points(spline.points.size());
    for (size_t i = 0; i < points.size(); ++i)
        points[i] = Vec4(spline.points[i], 1) * (spline.weights.empty() ? 1 : spline.weights[i]);
    return points;
}

Vec4 blend(const Vec4* row, const Basis& basis, size_t degree) {
    Vec4 sum(0);
    for (size_t i = 0; i <= degree; ++i) sum += row[basis.first + i] * basis.values[i];
    return sum;
}

// Between parameters, and places on the grid of steps, where its lines are the whole numbers.
double placeOf(std::span<const double> steps, double t) {
    const auto after = std::upper_bound(steps.begin() + 1, steps.end() - 1, t);
    return static_cast<double>(after - steps.begin()) - std::clamp((*after - t) / (*after - *(after - 1)), 0.0, 1.0);
}

double parameterAt(std::span<const double> steps, double place) {
    const size_t cell = std::min(static_cast<size_t>(place), steps.size() - 2);
    return std::lerp(steps[cell], steps[cell + 1], place - static_cast<double>(cell));
}

}  // namespace

std::vector<Vec3> pointsAlong(const Spline& spline) {
    const Axis axis(spline.u, spline.points.size());
    const std::vector<Vec4> controls = weighted(spline);
    std::vector<Vec3> points;
    for (const double t : axis.steps(kCurveSteps)) {
        const Vec4 sum = blend(controls.data(), axis.at(t), axis.degree());
        points.push_back(Vec3(sum) / sum.w);
    }
    return points;
}

Geometry nurbsCurve(const Spline& spline) {
    const std::vector<Vec3> points = pointsAlong(spline);
    Geometry geometry = blankAround(points);
    addPath(geometry, points);
    geometry.vertices = {{points.front()}, {points.back()}};
    return geometry;
}

Geometry nurbsSurface(const Spline& spline, uint32_t columns, std::span<const std::vector<Vec2>> trims) {
    if (columns == 0 || spline.points.size() % columns != 0) refuse("its points must make whole rows");
    const Axis u(spline.u, columns);
    const Axis v(spline.v, spline.points.size() / columns);
    const std::vector<Vec4> controls = weighted(spline);
    // A surface of the first degree may still be twisted.
    const auto stepsOf = [&](const Axis& axis) {
        const std::vector<double> coarse = axis.steps(std::clamp<size_t>(400 / columns, 2, kSurfaceSteps));
        std::vector<double> fine;
        for (size_t i = 0; i <= kSurfaceSteps * (coarse.size() - 1) && coarse.size() < kSurfaceSteps; ++i)
            fine.push_back(parameterAt(coarse, static_cast<double>(i) / kSurfaceSteps));
        return fine.empty() ? coarse : fine;
    };
    const std::vector<double> us = stepsOf(u);
    const std::vector<double> vs = stepsOf(v);
    if (us.size() * vs.size() > kMaxPieces / 4) refuse("it has too many spans");

    const std::array whole{cornersOf({{u.from(), v.from()}, {u.to(), v.to()}})};
    std::vector<std::vector<Vec2>> loops;
    for (const std::vector<Vec2>& trim : trims.empty() ? whole : trims) {
        std::vector<Vec2>& loop = loops.emplace_back();
        const auto onGrid = [&](size_t i) {
            return Vec2(placeOf(us, trim[i % trim.size()].x), placeOf(vs, trim[i % trim.size()].y));
        };
        for (size_t i = 0; i < trim.size(); ++i) {
            const auto pieces = static_cast<int>(std::ceil(glm::distance(onGrid(i), onGrid(i + 1)) - 1e-9));
            for (int k = 0; k < pieces; ++k) loop.push_back(glm::mix(onGrid(i), onGrid(i + 1), 1.0 * k / pieces));
        }
    }
    std::vector<Vec2> inner;
    for (size_t j = 1; j + 1 < vs.size(); ++j) {
        for (size_t i = 1; i + 1 < us.size(); ++i) inner.emplace_back(i, j);
    }
    FlatMesh flat = fillRegion(loops, inner);
    if (flat.triangles.empty()) refuse("its trims enclose nothing");
    const Geometry blank = blankAround(spline.points);
    BareMesh mesh{.origin = blank.origin, .triangles = std::move(flat.triangles)};
    for (const Vec2& place : flat.points) {
        const Basis along = u.at(parameterAt(us, place.x));
        const Basis across = v.at(parameterAt(vs, place.y));
        Vec4 sum(0);
        for (size_t j = 0; j <= v.degree(); ++j)
            sum += blend(&controls[(across.first + j) * columns], along, u.degree()) * across.values[j];
        mesh.positions.push_back(blank.relative(Vec3(sum) / sum.w));
    }
    return geometryFromMesh(std::move(mesh));
}

}  // namespace trammel::shapes
