#include "plugins/dxf/sketch.h"

#include <ranges>
#include <utility>

#include "core/math/plane.h"
#include "core/shapes/primitives.h"

namespace trammel::dxf {
namespace {

void clipCurves(std::vector<Curve>& curves, Loops region) {
    for (const Curve& curve : std::exchange(curves, {})) {
        bool goesOn = false;
        for (const auto& [a, b] : std::views::pairwise(curve.points)) {
            const bool went = std::exchange(goesOn, false);
            for (const Vec2& span : spansBetween(region, a, b)) {
                if (!went || span.x > 0) curves.push_back({{glm::mix(a, b, span.x)}, curve.form});
                curves.back().points.push_back(glm::mix(a, b, span.y));
                goesOn = span.y == 1;
            }
        }
    }
}

std::vector<Vec3> clipped(std::vector<Vec3> corners, const FlatMesh& region, const Triangle& t) {
    for (int i = 0; i < 3; ++i) {
        const Vec2& from = region.points[t[i]];
        clip(corners, {{from, 0}, {-leftOf(region.points[t[(i + 1) % 3]] - from), 0}});
    }
    return corners;
}

void clipFill(Fill& fill, const FlatMesh& region) {
    const std::vector<Vec3> corners = std::exchange(fill.corners, {});
    const std::vector<Color> colors = std::exchange(fill.colors, {});
    for (size_t i = 0; i < corners.size(); i += 3) {
        for (const Triangle& t : region.triangles) {
            const std::vector<Vec3> kept = clipped({&corners[i], &corners[i] + 3}, region, t);
            for (size_t k = 2; k < kept.size(); ++k)
                fill.corners.insert(fill.corners.end(), {kept[0], kept[k - 1], kept[k]});
        }
        if (!colors.empty()) fill.colors.resize(fill.corners.size(), colors[i]);
    }
}

}  // namespace

Box Sketch::bounds() const {
    Box box;
    const auto add = [&](std::span<const Vec3> all) {
        for (const Vec3& point : all) box.add(isFinite(point) ? point : Vec3(kInfinity));
    };
    for (const Curve& curve : curves) add(curve.points);
    for (const Curve& curve : hatching) add(curve.points);
    for (const Fill& fill : fills) add(fill.corners);
    for (const std::vector<Vec3>& facet : facets) add(facet);
    add(points);
    for (const Text& text : texts) {
        for (const Vec2& at : cornersOf(guessedBox(text)))
            add(std::array{text.anchor + text.right * at.x + text.up * at.y});
    }
    return box;
}

void Sketch::addLine(const Vec3& from, const Vec3& to) {
    if (squaredLength(to - from) > 0) curves.push_back({{from, to}, {FormKind::Line, from, glm::normalize(to - from)}});
}

void Sketch::addLines(std::span<const Vec3> corners) {
    for (const auto& [from, to] : std::views::pairwise(corners)) addLine(from, to);
}

void Sketch::addArc(const Mat4& seat, const Vec2& radii, double from, double to) {
    if (!(radii.x > 0)) return;
    const bool isRound = radii.x == radii.y;
    Curve& curve = curves.emplace_back(shapes::arcPoints(seat, radii, from, to));
    if (std::abs(to - from) > kTau - 1e-9) curve.points.back() = curve.points.front();
    if (radii.y > 0)
        curve.form = {isRound ? FormKind::Circle : FormKind::Ellipse,
                      seat[3],
                      seat[2] * (to < from ? -1.0 : 1.0),
                      seat[0],
                      radii.x,
                      isRound ? 0 : radii.y};
}

void Sketch::clip(const std::vector<Vec2>& outline) {
    const Loops region(&outline, 1);
    const auto isOutside = [&](const Vec3& point) { return !encloses(outline, point); };
    clipCurves(curves, region);
    clipCurves(hatching, region);
    std::erase_if(points, isOutside);
    std::erase_if(texts, [&](const Text& text) {
        const Vec2 middle = guessedBox(text).center();
        return isOutside(text.anchor + text.right * middle.x + text.up * middle.y);
    });
    if (fills.empty() && facets.empty()) return;
    const FlatMesh mesh = fillRegion(region);
    for (Fill& fill : fills) clipFill(fill, mesh);
    for (const std::vector<Vec3>& facet : std::exchange(facets, {})) {
        for (const Triangle& t : mesh.triangles) facets.push_back(clipped(facet, mesh, t));
    }
}

Fill fillOf(Loops loops, const Mat4& plane, Fill::Kind kind, std::span<const Vec2> inner) {
    Fill fill{kind};
    const FlatMesh mesh = fillRegion(loops, inner);
    for (const Triangle& t : mesh.triangles) {
        for (const uint32_t corner : {t.x, t.y, t.z})
            fill.corners.push_back(transformPoint(plane, {mesh.points[corner], 0}));
    }
    return fill;
}

Mat4 objectFrame(const Vec3& extrusion) {
    const Vec3 z = normalizedOr(extrusion, Vec3(0, 0, 1));
    const bool isNearPole = std::max(std::abs(z.x), std::abs(z.y)) < 1.0 / 64;
    const Vec3 x = glm::normalize(glm::cross(isNearPole ? Vec3(0, 1, 0) : Vec3(0, 0, 1), z));
    return fromAxes(x, glm::cross(z, x), z, Vec3(0));
}

}  // namespace trammel::dxf
