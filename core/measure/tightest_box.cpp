// Searches for the direction in which a box around some shapes is least. For each likely axis, the best turn about it
// has a side along the outline's convex hull; the best of those is then tilted for as long as it shrinks.
#include "core/geometry/integrals.h"
#include "core/math/symmetric.h"
#include "core/measure/gauge.h"

namespace trammel {
namespace {

constexpr int kColumns = 40;
constexpr size_t kMostFormAxes = 12;

// Facets let a box shrink a little by leaning into them. Only a gain beyond that turns it off the shape's own axes.
constexpr double kWorthLeaning = 0.98;

// The ends of each column of a grid, along each axis: few points, whose hull is nearly the same.
std::vector<Vec3> outerPoints(std::span<const GaugedShape> shapes) {
    Box box;
    for (const Shape& shape : shapes) box.add(transformBox(shape.placement, shape.geometry->bounds));
    const Vec3 cellsPerUnit = (kColumns - 1.0) / glm::max(box.size(), 1e-9 * box.diagonal() + 1e-30);
    std::vector<std::optional<Vec3>> ends(size_t{6} * kColumns * kColumns);
    for (const Shape& shape : shapes) {
        const Geometry& geometry = *shape.geometry;
        const Mat4 toBox = translation(-box.min) * shape.placement * translation(geometry.origin);
        for (const auto* positions : {&geometry.shell.positions, &geometry.lines.points, &geometry.points.positions}) {
            for (const Vec3f& position : *positions) {
                const Vec3 p = transformPoint(toBox, position);
                const glm::ivec3 cell(glm::clamp(p * cellsPerUnit, 0.0, kColumns - 1.0));
                for (int axis = 0; axis < 3; ++axis) {
                    const size_t low = 2 * ((axis * kColumns + cell[(axis + 1) % 3]) * kColumns + cell[(axis + 2) % 3]);
                    if (!ends[low] || p[axis] < (*ends[low])[axis]) ends[low] = p;
                    if (!ends[low + 1] || p[axis] > (*ends[low + 1])[axis]) ends[low + 1] = p;
                }
            }
        }
    }
    std::vector<Vec3> points;
    for (const std::optional<Vec3>& end : ends) {
        if (end) points.push_back(*end);
    }
    return points;
}

std::vector<Vec2> convexHull(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](const Vec2& p) { return std::pair(p.x, p.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half, std::ranges::reverse(points)) {
        const size_t start = hull.size();
        for (const Vec2& p : points) {
            for (; hull.size() >= start + 2; hull.pop_back()) {
                const Vec2 a = hull.back() - hull[hull.size() - 2];
                if (a.x * (p.y - hull.back().y) > a.y * (p.x - hull.back().x)) break;
            }
            hull.push_back(p);
        }
        hull.pop_back();
    }
    return hull;
}

struct Fit {
    double volume = kInfinity;
    Mat3 axes{1};
};

// A flat shape's boxes all have no volume, so sides count as a little longer than they are.
double volumeOf(const Vec3& size) {
    const Vec3 padded = size + 1e-4 * glm::length(size);
    return padded.x * padded.y * padded.z;
}

Fit fitAlong(std::span<const Vec3> points, const Mat3& axes) {
    Box box;
    for (const Vec3& p : points) box.add(p * axes);
    return {volumeOf(box.size()), axes};
}

Fit fitAbout(std::span<const Vec3> points, const Vec3& axis) {
    const Mat3 axes(perpendicular(axis), glm::cross(axis, perpendicular(axis)), axis);
    std::vector<Vec2> flat;
    Box along;
    for (const Vec3& p : points) {
        flat.emplace_back(p * axes);
        along.add(p * axes);
    }
    const std::vector<Vec2> hull = convexHull(std::move(flat));
    Fit best{volumeOf(along.size()), axes};
    for (size_t i = 0; i < hull.size(); ++i) {
        const Vec2 side = normalizedOr(hull[(i + 1) % hull.size()] - hull[i], Vec2(1, 0));
        Box2 box;
        for (const Vec2& p : hull) box.add(Vec2(glm::dot(p, side), side.x * p.y - side.y * p.x));
        const Vec3 x = axes * Vec3(side, 0);
        if (const double volume = volumeOf({box.size(), along.size().z}); volume < best.volume)
            best = {volume, {x, glm::cross(axis, x), axis}};
    }
    return best;
}

// Those of the largest faces.
std::vector<Vec3> formAxes(std::span<const GaugedShape> shapes) {
    std::vector<std::pair<double, Vec3>> weighed;
    for (const Shape& shape : shapes) {
        const Shell& shell = shape.geometry->shell;
        for (const Face& face : shell.faces) {
            if (isAnalytic(face.form))
                weighed.emplace_back(meshArea(shell, face.triangles), transformForm(shape.placement, face.form).axis);
        }
    }
    std::ranges::sort(weighed, std::greater(), &std::pair<double, Vec3>::first);
    std::vector<Vec3> axes;
    for (size_t i = 0; i < weighed.size() && axes.size() < kMostFormAxes; ++i) {
        if (std::ranges::none_of(
                axes, [&](const Vec3& axis) { return squaredLength(glm::cross(axis, weighed[i].second)) < 1e-8; }))
            axes.push_back(weighed[i].second);
    }
    return axes;
}

Fit tilted(std::span<const Vec3> points, Fit best) {
    double step = 0.1;
    for (int round = 0; round < 24 && step > 1e-4; ++round) {
        const Fit from = best;
        const int axis = round % 3;
        for (const Vec3& way : {from.axes[(axis + 1) % 3], -from.axes[(axis + 1) % 3], from.axes[(axis + 2) % 3],
                                -from.axes[(axis + 2) % 3], Vec3(0)}) {
            if (const Fit fit = fitAbout(points, glm::normalize(from.axes[axis] + way * step));
                fit.volume < best.volume)
                best = fit;
        }
        if (best.volume == from.volume) step /= 3;
    }
    return best;
}

}  // namespace

Vec3 tightestSize(Gauge& gauge, std::span<const GaugedShape> shapes) {
    const std::vector<Vec3> points = outerPoints(shapes);
    if (points.empty()) return Vec3(0);
    std::vector<Vec3> own = formAxes(shapes);
    const Mat3 frame(gauge.options().frame);
    own.insert(own.begin(), {frame[0], frame[1], frame[2]});
    Fit square;
    for (const Vec3& z : own) {
        for (const Vec3& other : own) {
            if (squaredLength(glm::cross(z, other)) < 0.01) continue;
            const Vec3 x = glm::normalize(glm::cross(z, other));
            if (const Fit fit = fitAlong(points, {x, glm::cross(z, x), z}); fit.volume < square.volume * (1 - 1e-3))
                square = fit;
        }
    }

    Vec3 mean(0);
    Mat3 spread(0);
    for (const Vec3& p : points) mean += p / static_cast<double>(points.size());
    for (const Vec3& p : points) spread += glm::outerProduct(p - mean, p - mean);
    const Mat3 principal = principalAxes(spread).axes;
    own.insert(own.end(), {principal[0], principal[1], principal[2]});
    // Evenly over a hemisphere, along a golden spiral.
    constexpr int kDirections = 40;
    for (int i = 0; i < kDirections; ++i) {
        const double z = (i + 0.5) / kDirections;
        const double angle = kTau * i / std::numbers::phi;
        own.emplace_back(Vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - z * z), z);
    }
    Fit free;
    for (const Vec3& axis : own) {
        if (const Fit fit = fitAbout(points, axis); fit.volume < free.volume) free = fit;
    }
    free = tilted(points, free);

    const auto sizeAlong = [&](const Mat3& axes) {
        std::array sides{gauge.extentOf(shapes, axes[0]).value, gauge.extentOf(shapes, axes[1]).value,
                         gauge.extentOf(shapes, axes[2]).value};
        std::ranges::sort(sides);
        return Vec3(sides[2], sides[1], sides[0]);
    };
    return sizeAlong(free.volume < kWorthLeaning * square.volume ? free.axes : square.axes);
}

}  // namespace trammel
