// Lines, points, arcs, splines and flat polylines.
#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/shapes/primitives.h"
#include "plugins/dxf/sketch.h"

namespace trammel::dxf {
namespace {

// A bulge is the tangent of a quarter of the sweep. Below this, the centre would lie too far out.
constexpr double kLeastBulge = 1e-7;

struct Side {
    Vec2 from;
    Vec2 to;
    double sweep;
    Vec2 widths;

    Vec2 wayAtShare(double share) const {
        const Vec2 chord = glm::normalize(to - from);
        const Vec2 turn = wayAt(sweep * (share - 0.5));
        return chord * turn.x + leftOf(chord) * turn.y;
    }
};

// Counter-clockwise. Equal angles give a whole turn.
double sweepBetween(double from, double to) {
    const double sweep = glm::mod(to - from, kTau);
    return sweep < 1e-10 || sweep > kTau - 1e-6 ? kTau : sweep;
}

// Leaves out the points at which it hardly turns.
std::vector<Vec3> thinned(const std::vector<Vec3>& points) {
    constexpr double kLeastTurn = 0.02;
    std::vector<Vec3> kept{points.front()};
    for (size_t i = 1; i + 1 < points.size(); ++i) {
        const Vec3 before = normalizedOr(points[i] - kept.back(), Vec3(0));
        const Vec3 after = normalizedOr(points[i + 1] - points[i], before);
        if (before != Vec3(0) && glm::distance(before, after) > kLeastTurn) kept.push_back(points[i]);
    }
    kept.push_back(points.back());
    return kept;
}

// Where two sides of one width meet, their bands are mitred.
void addBand(const Side& side, const Side* before, const Side* after, const Mat4& plane, Fill& fill) {
    constexpr double kSharpest = 0.25;
    const auto acrossAt = [&](double share) {
        const Vec2 way = side.wayAtShare(share);
        const double width = std::lerp(side.widths.x, side.widths.y, share);
        const bool joinsBefore = share == 0 && before != nullptr && before->widths.y == width;
        const bool joinsAfter = share == 1 && after != nullptr && after->widths.x == width;
        const Vec2 mean = normalizedOr(way + (joinsBefore  ? before->wayAtShare(1)
                                              : joinsAfter ? after->wayAtShare(0)
                                                           : way),
                                       way);
        return (glm::dot(mean, way) > kSharpest ? leftOf(mean) / glm::dot(mean, way) : leftOf(way)) * (width / 2);
    };
    const int steps = 1 + static_cast<int>(std::abs(side.sweep) * 12);
    std::array<Vec3, 2> last{};
    for (int i = 0; i <= steps; ++i) {
        const double share = 1.0 * i / steps;
        const Vec2 middle = side.sweep == 0
                                ? glm::mix(side.from, side.to, share)
                                : side.from + side.wayAtShare(share / 2) *
                                                  (glm::distance(side.from, side.to) *
                                                   std::sin(share * side.sweep / 2) / std::sin(side.sweep / 2));
        const std::array rung{transformPoint(plane, {middle - acrossAt(share), 0}),
                              transformPoint(plane, {middle + acrossAt(share), 0})};
        if (i > 0) fill.corners.insert(fill.corners.end(), {last[0], rung[0], rung[1], last[0], rung[1], last[1]});
        last = rung;
    }
}

void addVertices(std::span<const Tags> vertices, bool isClosed, const Vec2& widths, const Mat4& plane, Sketch& sketch) {
    std::vector<Side> sides;
    for (size_t i = 0; i + (isClosed ? 0 : 1) < vertices.size(); ++i) {
        const double bulge = vertices[i].number(42);
        const Vec2 own(vertices[i].number(40, widths.x), vertices[i].number(41, widths.y));
        const Side side{vertices[i].point(10), vertices[(i + 1) % vertices.size()].point(10),
                        std::abs(bulge) > kLeastBulge ? 4 * std::atan(bulge) : 0, own == Vec2(0) ? widths : own};
        if (squaredLength(side.to - side.from) > 0) sides.push_back(side);
    }
    Fill band;
    for (size_t i = 0; i < sides.size(); ++i) {
        const Side& side = sides[i];
        const Vec3 from = transformPoint(plane, {side.from, 0});
        const Vec3 to = transformPoint(plane, {side.to, 0});
        if (side.sweep == 0) {
            sketch.addLine(from, to);
        } else {
            const Vec2 center = centerOfArc(side.from, side.to, side.sweep);
            const double start = std::atan2(side.from.y - center.y, side.from.x - center.x);
            sketch.addArc(plane * translation({center, 0}), Vec2(glm::distance(center, side.from)), start,
                          start + side.sweep);
            sketch.curves.back().points.front() = from;
            sketch.curves.back().points.back() = to;
        }
        if (side.widths != Vec2(0))
            addBand(side, i > 0 || isClosed ? &sides[(i + sides.size() - 1) % sides.size()] : nullptr,
                    i + 1 < sides.size() || isClosed ? &sides[(i + 1) % sides.size()] : nullptr, plane, band);
    }
    if (!band.corners.empty()) sketch.fills.push_back(std::move(band));
}

void addGrid(Tags tags, std::span<const Tags> vertices, Sketch& sketch) {
    const int64_t flags = tags.integer(70);
    const bool isSmoothed = (flags & 4) != 0;
    const int64_t rows = std::clamp<int64_t>(tags.integer(isSmoothed ? 73 : 71), 0, std::ssize(vertices));
    const int64_t columns = std::clamp<int64_t>(tags.integer(isSmoothed ? 74 : 72), 0, std::ssize(vertices));
    if (rows * columns != std::ssize(vertices)) refuse("its vertices do not fill its grid");
    const auto at = [&](int64_t row, int64_t column) {
        return vertices[row % rows * columns + column % columns].point(10);
    };
    for (int64_t r = 0; r < rows - ((flags & 1) != 0 ? 0 : 1); ++r) {
        for (int64_t c = 0; c < columns - ((flags & 32) != 0 ? 0 : 1); ++c)
            sketch.facets.push_back({at(r, c), at(r + 1, c), at(r + 1, c + 1), at(r, c + 1)});
    }
}

void addPolyface(std::span<const Tags> vertices, Sketch& sketch) {
    std::vector<Vec3> points;
    for (const Tags vertex : vertices) {
        if ((vertex.integer(70) & 64) != 0) points.push_back(vertex.point(10));
    }
    for (const Tags vertex : vertices) {
        std::vector<Vec3> facet;
        for (int code = 71; code <= 74 && (vertex.integer(70) & 64) == 0; ++code) {
            const int64_t number = std::abs(vertex.integer(code));
            if (number > std::ssize(points)) refuse("a face names a vertex that is not there");
            if (number > 0) facet.push_back(points[number - 1]);
        }
        if (facet.size() == 2) sketch.addLines(facet);
        if (facet.size() > 2) sketch.facets.push_back(std::move(facet));
    }
}

}  // namespace

void addSides(Tags vertices, bool isClosed, const Mat4& plane, Sketch& sketch) {
    addVertices(vertices.split(10), isClosed, Vec2(vertices.number(43)), plane, sketch);
}

// A cubic with knots by the chords. Its slopes solve a tridiagonal system.
std::vector<Vec3> pointsThrough(std::vector<Vec3> fit, const Vec3& startWay, const Vec3& endWay) {
    constexpr int kSteps = 24;
    fit.erase(std::ranges::unique(fit).begin(), fit.end());
    const size_t count = fit.size();
    if (count < 2) refuse("a spline has too few points");
    const auto chord = [&](size_t i) { return glm::distance(fit[i], fit[i + 1]); };
    const auto way = [&](size_t i) { return (fit[i + 1] - fit[i]) / chord(i); };
    std::vector<double> carried(count);
    std::vector<Vec3> slopes(count);
    for (size_t i = 0; i < count; ++i) {
        const Vec3 given = normalizedOr(i == 0 ? startWay : i + 1 == count ? endWay : Vec3(0), Vec3(0));
        const double before = i > 0 ? 1 / chord(i - 1) : 0;
        const double after = i + 1 < count ? 1 / chord(i) : 0;
        const double pivot = 2 * (before + after) - (i > 0 ? before * carried[i - 1] : 0);
        const Vec3 sum = (i > 0 ? (3.0 * way(i - 1) - slopes[i - 1]) * before : Vec3(0)) +
                         (i + 1 < count ? way(i) * (3 * after) : Vec3(0));
        carried[i] = given != Vec3(0) ? 0 : after / pivot;
        slopes[i] = given != Vec3(0) ? given : sum / pivot;
    }
    for (size_t i = count - 1; i-- > 0;) slopes[i] -= slopes[i + 1] * carried[i];
    std::vector<Vec3> points{fit[0]};
    for (size_t i = 0; i + 1 < count; ++i) {
        for (int step = 1; step <= kSteps; ++step) {
            const double t = 1.0 * step / kSteps;
            points.push_back(glm::mix(fit[i], fit[i + 1], t * t * (3 - 2 * t)) +
                             (slopes[i] * (1 - t) - slopes[i + 1] * t) * (t * (1 - t) * chord(i)));
        }
    }
    return thinned(points);
}

std::vector<Vec3> splinePoints(int64_t degree, Tags tags, int weightCode) {
    shapes::Spline spline{tags.points(10), tags.numbers(weightCode), {static_cast<uint32_t>(degree), tags.numbers(40)}};
    if (spline.points.empty()) return pointsThrough(tags.points(11), tags.point(12), tags.point(13));
    if (spline.weights.size() != spline.points.size()) spline.weights.clear();
    return thinned(shapes::pointsAlong(spline));
}

void sketchLine(const Entity& entity, Sketch& sketch) {
    sketch.addLine(entity.tags.point(10), entity.tags.point(11));
}

void sketchRay(const Entity& entity, Sketch& sketch) {
    sketch.addLine(entity.tags.point(10), entity.tags.point(10) + entity.tags.point(11));
    for (Curve& curve : sketch.curves) curve.endless = 1;
}

void sketchEndlessLine(const Entity& entity, Sketch& sketch) {
    sketchRay(entity, sketch);
    for (Curve& curve : sketch.curves) curve.endless = 3;
}

// Those that define a dimension are not drawn.
void sketchPoint(const Entity& entity, Sketch& sketch) {
    if (keyOf(entity.tags.text(8)) != "defpoints" || !entity.isInBlock) sketch.points.push_back(entity.tags.point(10));
}

void sketchCircle(const Entity& entity, Sketch& sketch) {
    sketch.addArc(objectFrame(entity.tags) * translation(entity.tags.point(10)), Vec2(std::abs(entity.tags.number(40))),
                  0, kTau);
}

void sketchArc(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const double from = glm::radians(glm::mod(tags.number(50), 360.0));
    if (tags.number(50) == tags.number(51, 360)) return;
    sketch.addArc(objectFrame(tags) * translation(tags.point(10)), Vec2(std::abs(tags.number(40))), from,
                  from + sweepBetween(from, glm::radians(tags.number(51, 360))));
}

void sketchEllipse(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const Vec3 major = tags.point(11);
    const double from = glm::mod(tags.number(41), kTau);
    sketch.addArc(shapes::Seat{tags.point(10), tags.point(210, {0, 0, 1}), major}.matrix(),
                  Vec2(1, tags.number(40, 1)) * glm::length(major), from,
                  from + sweepBetween(from, tags.number(42, kTau)));
}

void sketchSpline(const Entity& entity, Sketch& sketch) {
    sketch.curves.push_back(
        {splinePoints(entity.tags.integer(71, 3), entity.tags.before(100, "AcDbHelix"), 41), {FormKind::Freeform}});
}

void sketchLightPolyline(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    addSides(tags, (tags.integer(70) & 1) != 0, objectFrame(tags) * translation({0, 0, tags.number(38)}), sketch);
}

void sketchPolyline(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const int64_t flags = tags.integer(70);
    std::vector<std::vector<Tag>> held;
    for (const Record& record : entity.followers) {
        std::vector<Tag> own = entity.drawing.tagsOf(record);
        const bool isOfFrame = (Tags(own).integer(70) & 16) != 0;
        if (isKeyword(record.type, "vertex") && !isOfFrame) held.push_back(std::move(own));
    }
    std::vector<Tags> vertices(held.size());
    std::ranges::transform(held, vertices.begin(), [](const std::vector<Tag>& own) { return Tags(own); });
    if ((flags & 64) != 0) return addPolyface(vertices, sketch);
    if ((flags & 16) != 0) return addGrid(tags, vertices, sketch);
    if ((flags & 8) == 0)
        return addVertices(vertices, (flags & 1) != 0, {tags.number(40), tags.number(41)},
                           objectFrame(tags) * translation({0, 0, tags.number(30)}), sketch);
    for (size_t i = 0; i + ((flags & 1) != 0 ? 0 : 1) < vertices.size(); ++i)
        sketch.addLine(vertices[i].point(10), vertices[(i + 1) % vertices.size()].point(10));
}

// Each of its lines meets each vertex's mitre at a distance that the vertex gives.
void sketchMultiline(const Entity& entity, Sketch& sketch) {
    std::map<size_t, std::vector<Vec3>> lines;
    for (const Tags vertex : entity.tags.split(11)) {
        for (size_t line = 0; const Tags element : vertex.split(74))
            lines[line++].push_back(vertex.point(11) + vertex.point(13) * element.number(41));
    }
    for (auto& [number, corners] : lines) {
        if ((entity.tags.integer(71) & 2) != 0) corners.push_back(corners.front());
        sketch.addLines(corners);
    }
}

}  // namespace trammel::dxf
