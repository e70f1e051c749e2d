// Solids, faces, meshes, hatches, wipeouts and images.
#include "core/base/refusal.h"
#include "core/base/words.h"
#include "plugins/dxf/sketch.h"

namespace trammel::dxf {
namespace {

constexpr size_t kMostHatchEnds = 400'000;

void addEdge(Tags edge, Sketch& sketch) {
    const int64_t kind = edge.integer(72);
    if (kind == 1) return sketch.addLine(edge.point(10), edge.point(11));
    if (kind == 4) return sketch.curves.push_back({splinePoints(edge.integer(94, 3), edge, 42)});
    const Vec2 major = kind == 2 ? Vec2(edge.number(40), 0) : Vec2(edge.point(11));
    const double ratio = kind == 2 ? 1 : edge.number(40, 1);
    // An ellipse's angles are true ones, and a clockwise edge counts its own the other way round.
    const auto parameterOf = [&](int code) {
        const Vec2 way = wayAt(glm::radians(edge.number(code)));
        return std::atan2(way.y, way.x * ratio);
    };
    const double sense = edge.integer(73, 1) != 0 ? 1 : -1;
    const bool isWhole = std::abs(edge.number(51) - edge.number(50)) > 360 - 1e-6;
    const double sweep = isWhole ? kTau : glm::mod(parameterOf(51) - parameterOf(50), kTau);
    const Vec2 x = normalizedOr(major, Vec2(1, 0));
    sketch.addArc(fromAxes({x, 0}, {leftOf(x), 0}, {0, 0, 1}, edge.point(10)), Vec2(1, ratio) * glm::length(major),
                  sense * parameterOf(50), sense * (parameterOf(50) + sweep));
}

// Edges may come either way round.
std::vector<Vec2> loopOf(Tags path) {
    Sketch sketch;
    if ((path.integer(92) & 2) != 0) {
        addSides(path, true, Mat4(1), sketch);
    } else {
        for (const Tags edge : path.split(72)) addEdge(edge, sketch);
    }
    const auto gap = [](const Vec2& point, const Curve& curve) {
        return std::min(glm::distance(point, Vec2(curve.points.front())),
                        glm::distance(point, Vec2(curve.points.back())));
    };
    std::vector<Vec2> loop;
    for (Curve& curve : sketch.curves) {
        const Vec2 start = curve.points.front();
        const Vec2 end = curve.points.back();
        const bool isTurned =
            !loop.empty() ? glm::distance(loop.back(), end) < glm::distance(loop.back(), start)
                          : sketch.curves.size() > 2 && gap(start, sketch.curves[1]) < gap(end, sketch.curves[1]);
        if (isTurned) std::ranges::reverse(curve.points);
        loop.append_range(curve.points);
    }
    loop.erase(std::ranges::unique(loop).begin(), loop.end());
    if (!std::ranges::all_of(loop, isFinite<Vec2>)) refuse("a boundary is unsound");
    return loop;
}

// The share of the second colour, at a place from -1 to 1 along and across the gradient.
double gradientAt(const std::string& name, const Vec2& place) {
    const double share = name.contains("cylinder")        ? 1 - place.x * place.x
                         : name.contains("hemispherical") ? 1 - squaredLength((place + Vec2(0, 1)) * Vec2(0.7, 0.5))
                         : name.contains("spherical")     ? 1 - squaredLength(place) / 1.5
                         : name.contains("curved")        ? 1 - (place.y + 1) * (place.y + 1) / 4
                                                          : (place.x + 1) / 2;
    return std::clamp(name.starts_with("inv") ? 1 - share : share, 0.0, 1.0);
}

Fill gradientOf(Tags tags, Loops loops, const Mat4& plane) {
    constexpr int kCells = 16;
    const Vec2 way = wayAt(tags.number(460));
    const auto turned = [&](const Vec2& p) { return Vec2(glm::dot(way, p), crossOf(way, p)); };
    Box2 box;
    for (const std::vector<Vec2>& loop : loops) {
        for (const Vec2& point : loop) box.add(turned(point));
    }
    std::vector<Vec2> inner;
    for (int i = 0; i < kCells * kCells; ++i) {
        const Vec2 at = box.min + box.size() * (Vec2(glm::ivec2(i % kCells, i / kCells)) + 0.5) / (1.0 * kCells);
        inner.push_back(way * at.x + leftOf(way) * at.y);
    }
    std::vector<Vec3> ends;
    for (const Tags stop : tags.split(463)) {
        const Color color =
            stop.find(421) != nullptr ? Color::fromHex(stop.integer(421)) : indexedColor(stop.integer(63));
        ends.push_back(Vec3(color.r, color.g, color.b) / 255.0);
    }
    ends.resize(2, Vec3(1));
    Fill fill = fillOf(loops, Mat4(1), Fill::Kind::Paint, inner);
    const std::string name = keyOf(tags.text(470));
    for (Vec3& corner : fill.corners) {
        const Vec3 mixed =
            glm::mix(ends[0], ends[1], gradientAt(name, 2.0 * (turned(corner) - box.center()) / box.size()));
        fill.colors.push_back(Color::fromFractions(mixed.x, mixed.y, mixed.z));
        corner = transformPoint(plane, corner);
    }
    return fill;
}

// A picture's pixels count from the middle of its top left one.
Fill pictureOf(Tags tags, Fill::Kind kind, bool hasFrame, Sketch& sketch) {
    const Vec2 size = tags.point(13, Vec3(1));
    const Vec3 across = tags.point(11) * size.x;
    const Vec3 up = tags.point(12) * size.y;
    const Mat4 plane = fromAxes(across, up, glm::cross(across, up), tags.point(10));
    if (!(std::abs(determinant3(plane)) > 0)) refuse("it has no size");
    std::vector<Vec2> outline;
    for (const Vec3& point : tags.points(14))
        outline.emplace_back((point.x + 0.5) / size.x, 1 - (point.y + 0.5) / size.y);
    if (outline.size() < 2 || (kind == Fill::Kind::Image && tags.integer(280) == 0)) outline = {Vec2(0), Vec2(1)};
    if (outline.size() == 2) outline = cornersOf(boxAround(outline));
    for (size_t i = 0; hasFrame && i < outline.size(); ++i)
        sketch.addLine(transformPoint(plane, {outline[i], 0}),
                       transformPoint(plane, {outline[(i + 1) % outline.size()], 0}));
    Fill fill = fillOf({&outline, 1}, plane, kind);
    fill.toUv = glm::inverse(plane);
    return fill;
}

}  // namespace

// Its corners go in a zigzag.
void sketchSolid(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const std::vector<Vec2> outline{tags.point(10), tags.point(11), tags.point(13, tags.point(12)), tags.point(12)};
    const Mat4 plane = objectFrame(tags) * translation({0, 0, tags.number(30)});
    const auto area = [&](int a, int b, int c) { return crossOf(outline[b] - outline[a], outline[c] - outline[a]); };
    if (area(0, 1, 3) * area(1, 2, 3) < 0)
        return sketch.fills.push_back(fillOf({&outline, 1}, plane, Fill::Kind::Stroke));
    Fill& fill = sketch.fills.emplace_back();
    for (const int corner : {0, 1, 3, 1, 2, 3}) fill.corners.push_back(transformPoint(plane, {outline[corner], 0}));
    if (outline[2] == outline[3]) fill.corners.resize(3);
}

void sketchFace(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    std::vector<Vec3> corners{tags.point(10), tags.point(11), tags.point(12), tags.point(13, tags.point(12))};
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    sketch.facets.push_back(std::move(corners));
}

void sketchMesh(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags.after(100, "AcDbSubDMesh");
    const std::vector<Vec3> points = tags.before(93).points(10);
    const std::vector<double> list = tags.after(93).before(94).numbers(90);
    for (size_t i = 0; i < list.size();) {
        const double count = list[i++];
        std::vector<Vec3>& facet = sketch.facets.emplace_back();
        for (; i < list.size() && static_cast<double>(facet.size()) < count; ++i) {
            if (list[i] < 0 || list[i] >= static_cast<double>(points.size()))
                refuse("a face names a vertex that is not there");
            facet.push_back(points[static_cast<size_t>(list[i])]);
        }
    }
}

void sketchHatch(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const Mat4 plane = objectFrame(tags) * translation({0, 0, tags.number(30)});
    const Tags pattern = tags.after(75).before(98);
    // The styles 1 and 2 heed only the outer islands, or none.
    const int64_t heeded = std::array{0, 17, 1}[std::clamp<int64_t>(tags.integer(75), 0, 2)];
    const std::vector<Tags> paths = tags.after(91).before(75).split(92);
    const auto isHeeded = [&](Tags path) { return (path.integer(92) & heeded) != 0; };
    const bool takesAll = std::ranges::none_of(paths, isHeeded);
    std::vector<std::vector<Vec2>> loops;
    for (const Tags path : paths) {
        if (takesAll || isHeeded(path)) loops.push_back(loopOf(path));
    }
    std::erase_if(loops, [](const std::vector<Vec2>& loop) { return loop.size() < 3; });
    if (loops.empty()) return;
    if (tags.integer(450) != 0) return sketch.fills.push_back(gradientOf(tags, loops, plane));
    std::vector<Vec2> ends;
    const auto add = [&](Tags line) {
        return hatch(loops,
                     {{line.number(43), line.number(44)},
                      wayAt(glm::radians(line.number(53))),
                      {line.number(45), line.number(46)},
                      line.numbers(49)},
                     kMostHatchEnds, ends);
    };
    // A pattern that is too dense to draw would look solid.
    if ((tags.integer(70) & 1) != 0 || !std::ranges::all_of(pattern.split(53), add))
        return sketch.fills.push_back(fillOf(loops, plane, Fill::Kind::Paint));
    if (pattern.find(53) == nullptr) sketch.lacks = "HATCH without its pattern";
    for (size_t i = 0; i < ends.size(); i += 2)
        sketch.hatching.push_back({{transformPoint(plane, {ends[i], 0}), transformPoint(plane, {ends[i + 1], 0})}});
}

void sketchWipeout(const Entity& entity, Sketch& sketch) {
    const bool hasFrame = Tags(entity.drawing.entry("wipeoutvariables", "")).integer(70) != 0;
    sketch.fills.push_back(pictureOf(entity.tags, Fill::Kind::Mask, hasFrame, sketch));
}

void sketchImage(const Entity& entity, Sketch& sketch) {
    Fill fill = pictureOf(entity.tags, Fill::Kind::Image, true, sketch);
    fill.file = entity.drawing.decode(trimmed(Tags(entity.drawing.object(entity.tags.text(340))).text(1)));
    if ((entity.tags.integer(70, 1) & 1) != 0) sketch.fills.push_back(std::move(fill));
}

}  // namespace trammel::dxf
