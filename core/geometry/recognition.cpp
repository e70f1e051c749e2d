#include "core/geometry/recognition.h"

#include <algorithm>
#include <optional>
#include <set>

#include "core/math/symmetric.h"

namespace trammel {
namespace {

constexpr uint32_t kMostTriangles = 400;

// How far points may stray, as shares of their extent.
constexpr double kFlatTolerance = 2e-5;
constexpr double kRoundTolerance = 5e-4;

// Any three points lie on a circle, and so do any four that are symmetric.
constexpr size_t kLeastPointsAround = 5;

// Points about their mean.
struct Cloud {
    Cloud(const Geometry& geometry, std::vector<Vec3> relative) : points(std::move(relative)) {
        Box box;
        for (const Vec3& p : points) mean += p / static_cast<double>(points.size());
        for (Vec3& p : points) box.add(p -= mean);
        for (const Vec3& p : points) spread += glm::outerProduct(p, p);
        extent = box.diagonal();
        // Floats keep seven digits, and text files often six.
        noise = 1e-6 * (glm::length(mean) + extent);
        mean += geometry.origin;
        if (geometry.source == 0) noise += 1e-6 * glm::length(mean);
        noise = std::min(noise, 0.005 * extent);
    }

    template <class Gap>
    double worst(const Gap& gap) const {
        double most = 0;
        for (const Vec3& p : points) most = std::max(most, std::abs(gap(p)));
        return most;
    }

    bool isFlat(const Vec3& normal, double tolerance) const {
        return worst([&](const Vec3& p) { return glm::dot(p, normal); }) <= tolerance * extent + noise;
    }

    // A gentle curve fits many circles, so the points must also stray far less than the arc bulges.
    bool isRound(double stray, double radius) const {
        return radius > 0 &&
               stray <=
                   std::min(kRoundTolerance * std::min(extent, 4 * radius), 1e-3 * extent * extent / radius) + noise;
    }

    std::vector<Vec3> points;
    Vec3 mean{0};
    Mat3 spread{0};
    double extent = 0;
    double noise = 0;
};

struct RoundFit {
    Vec3 center{0};
    double radius = 0;
    double stray = kInfinity;
    double squares = kInfinity;
};

// The circle that the points make as seen along `axis` or, with a zero axis, their sphere. Since
// |p|² = 2 p·c + constant, this is linear least squares.
RoundFit fitRound(const Cloud& cloud, const Vec3& axis) {
    const auto flat = [&](const Vec3& p) { return p - axis * glm::dot(p, axis); };
    Mat3 normal = glm::outerProduct(axis, axis) * (cloud.extent * cloud.extent);
    Vec3 right(0);
    for (const Vec3& point : cloud.points) {
        const Vec3 p = flat(point);
        normal += glm::outerProduct(p, p);
        right += p * (squaredLength(p) / 2);
    }
    RoundFit fit{glm::inverse(normal) * right, 0, 0, 0};
    if (!isFinite(fit.center)) return {};
    for (const Vec3& p : cloud.points)
        fit.radius += glm::distance(flat(p), fit.center) / static_cast<double>(cloud.points.size());
    for (const Vec3& p : cloud.points) {
        const double gap = std::abs(glm::distance(flat(p), fit.center) - fit.radius);
        fit.stray = std::max(fit.stray, gap);
        fit.squares += gap * gap;
    }
    return fit;
}

// Slanted facets tilt the first guess, so the axis is nudged for as long as that helps.
Vec3 refinedAxis(const Cloud& cloud, Vec3 axis) {
    double best = fitRound(cloud, axis).squares;
    double step = 0.02;
    for (int round = 0; round < 60 && step > 1e-7 && best > cloud.noise * cloud.noise; ++round) {
        const Vec3 from = axis;
        const Vec3 u = perpendicular(from);
        for (const Vec3& way : {u, -u, glm::cross(from, u), glm::cross(u, from)}) {
            const Vec3 tried = glm::normalize(from + way * step);
            if (const double squares = fitRound(cloud, tried).squares; squares < best)
                std::tie(best, axis) = std::pair(squares, tried);
        }
        if (axis == from) step /= 3;
    }
    return axis;
}

std::optional<Form> cylinderOf(const Cloud& cloud, const Mat3& normalSpread) {
    const PrincipalAxes normals = principalAxes(normalSpread);
    if (normals.values[0] > 0.02 * normals.values[1]) return std::nullopt;
    const Vec3 axis = refinedAxis(cloud, normals.axes[0]);
    const RoundFit fit = fitRound(cloud, axis);
    if (!cloud.isRound(fit.stray, fit.radius)) return std::nullopt;
    const Vec3 x = perpendicular(axis);
    std::vector<double> angles;
    angles.reserve(cloud.points.size());
    for (const Vec3& p : cloud.points)
        angles.push_back(std::atan2(glm::dot(p - fit.center, glm::cross(axis, x)), glm::dot(p - fit.center, x)));
    std::ranges::sort(angles);
    size_t distinct = 0;
    for (double last = angles.back() - kTau; const double angle : angles) {
        if (angle - last < 1e-3) continue;
        last = angle;
        ++distinct;
    }
    if (distinct < kLeastPointsAround) return std::nullopt;
    return Form{FormKind::Cylinder, cloud.mean + fit.center, axis, x, fit.radius};
}

}  // namespace

Form recognizedFace(const Geometry& geometry, uint32_t face) {
    const Shell& shell = geometry.shell;
    const Range range = shell.faces[face].triangles;
    const Form& stored = shell.faces[face].form;
    if (isAnalytic(stored) || range.count == 0) return stored;
    std::set<uint32_t> corners;
    Vec3 outward(0);
    Mat3 normalSpread(0);
    for (uint32_t i = range.first; i < range.end(); i += 1 + range.count / kMostTriangles) {
        const Triangle& t = shell.triangles[i];
        const Vec3 a = shell.positions[t.x];
        const Vec3 normal = glm::cross(Vec3(shell.positions[t.y]) - a, Vec3(shell.positions[t.z]) - a);
        outward += normal;
        normalSpread += glm::outerProduct(normal, normalizedOr(normal, Vec3(0)));
        corners.insert({t.x, t.y, t.z});
    }
    std::vector<Vec3> points;
    points.reserve(corners.size());
    for (const uint32_t corner : corners) points.emplace_back(shell.positions[corner]);
    const Cloud cloud(geometry, std::move(points));
    if (!(cloud.extent > 0)) return stored;

    // A spline may bulge between its few points, which its normals give away.
    const Vec3 normal = normalizedOr(outward, Vec3(0));
    const auto isUpright = [&](uint32_t corner) { return glm::dot(Vec3(shell.normals[corner]), normal) > 1 - 1e-6; };
    if (normal != Vec3(0) && cloud.isFlat(normal, kFlatTolerance) &&
        (stored.kind == FormKind::None || std::ranges::all_of(corners, isUpright)))
        return {FormKind::Plane, cloud.mean, normal, perpendicular(normal)};
    if (const std::optional<Form> cylinder = cylinderOf(cloud, normalSpread)) return *cylinder;

    // The two rims of a cone lie on a sphere too, so it takes points within the outline. They add triangles.
    const bool hasInnerPoints = range.count >= kMostTriangles || 5 * range.count > 6 * corners.size();
    const RoundFit ball = fitRound(cloud, Vec3(0));
    const auto isRadial = [&](uint32_t corner) {
        const Vec3 radial = geometry.absolute(shell.positions[corner]) - cloud.mean - ball.center;
        return glm::length(glm::cross(radial, Vec3(shell.normals[corner]))) < 0.3 * ball.radius;
    };
    if (hasInnerPoints && cloud.isRound(ball.stray, ball.radius) && std::ranges::all_of(corners, isRadial))
        return {.kind = FormKind::Sphere, .origin = cloud.mean + ball.center, .radius = ball.radius};
    return stored;
}

Form recognizedEdge(const Geometry& geometry, uint32_t edge) {
    const Edge& stored = geometry.lines.edges[edge];
    if (isAnalytic(stored.form)) return stored.form;
    const auto points = pointsOf(geometry.lines, edge);
    const Cloud cloud(geometry, {points.begin(), points.end()});
    const Vec3 along = normalizedOr(cloud.points.back() - cloud.points.front(), Vec3(0));
    const double bow = cloud.worst([&](const Vec3& p) { return glm::length(glm::cross(p, along)); });
    if (along != Vec3(0) && bow <= kFlatTolerance * cloud.extent + cloud.noise)
        return {FormKind::Line, cloud.mean, along, perpendicular(along)};
    if (points.size() < kLeastPointsAround + (points.front() == points.back() ? 1 : 0)) return stored.form;
    const Vec3 axis = principalAxes(cloud.spread).axes[0];
    const RoundFit fit = fitRound(cloud, axis);
    if (!cloud.isFlat(axis, kRoundTolerance) || !cloud.isRound(fit.stray, fit.radius)) return stored.form;
    return {FormKind::Circle, cloud.mean + fit.center, axis, perpendicular(axis), fit.radius};
}

}  // namespace trammel
