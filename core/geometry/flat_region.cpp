#include "core/geometry/flat_region.h"

#include <algorithm>

#include "core/geometry/triangulation.h"

namespace trammel {
namespace {

bool addDashes(const Vec2& start, const Vec2& span, const Hatching& hatching, size_t most, std::vector<Vec2>& ends) {
    constexpr double kDot = 0.02;  // of the period
    const auto add = [&](double from, double to) {
        if (from < to) ends.insert(ends.end(), {start + hatching.way * from, start + hatching.way * to});
    };
    double period = 0;
    for (const double dash : hatching.dashes) period += std::abs(dash);
    if (!(period > 0)) add(span.x, span.y);
    const double periods = period > 0 ? (span.y - span.x) / period + 2 : 0;
    if (!(static_cast<double>(ends.size()) + periods * static_cast<double>(hatching.dashes.size()) <=
          static_cast<double>(most)))
        return false;
    double at = period > 0 ? period * std::floor(span.x / period) : 0;
    for (size_t i = 0; i < static_cast<size_t>(periods) * hatching.dashes.size(); ++i) {
        const double dash = hatching.dashes[i % hatching.dashes.size()];
        if (dash >= 0) add(std::max(at, span.x), std::min(at + std::max(dash, kDot * period), span.y));
        at += std::abs(dash);
    }
    return true;
}

}  // namespace

std::vector<Vec2> spansWithin(Loops loops, const Vec2& start, const Vec2& way) {
    std::vector<double> crossings;
    for (const std::vector<Vec2>& loop : loops) {
        for (size_t i = 0; i < loop.size(); ++i) {
            const Vec2 a = loop[i > 0 ? i - 1 : loop.size() - 1] - start;
            const Vec2 b = loop[i] - start;
            const double sideA = crossOf(way, a);
            const double sideB = crossOf(way, b);
            if ((sideA > 0) != (sideB > 0))
                crossings.push_back(glm::dot(glm::mix(a, b, sideA / (sideA - sideB)), way) / squaredLength(way));
        }
    }
    std::erase_if(crossings, [](double at) { return std::isnan(at); });
    std::ranges::sort(crossings);
    std::vector<Vec2> spans;
    for (size_t i = 1; i < crossings.size(); i += 2) spans.emplace_back(crossings[i - 1], crossings[i]);
    return spans;
}

std::vector<Vec2> spansBetween(Loops loops, const Vec2& from, const Vec2& to) {
    if (from == to) {
        const auto count = std::ranges::count_if(loops, [&](const auto& loop) { return encloses(loop, from); });
        return std::vector(count % 2, Vec2(0, 1));
    }
    std::vector<Vec2> spans = spansWithin(loops, from, to - from);
    for (Vec2& span : spans) span = glm::clamp(span, 0.0, 1.0);
    std::erase_if(spans, [](const Vec2& span) { return span.x >= span.y; });
    return spans;
}

bool hatch(Loops loops, const Hatching& hatching, size_t most, std::vector<Vec2>& ends) {
    const double pitch = crossOf(hatching.way, hatching.step);
    Box2 lines;
    for (const std::vector<Vec2>& loop : loops) {
        for (const Vec2& point : loop) lines.add(Vec2(crossOf(hatching.way, point - hatching.start) / pitch));
    }
    if (lines.empty()) return true;
    const double first = std::ceil(lines.min.x);
    if (!(2 * (lines.max.x - first) < static_cast<double>(most))) return false;
    for (int i = 0; i <= static_cast<int>(lines.max.x - first); ++i) {
        const Vec2 start = hatching.start + hatching.step * (first + i);
        for (const Vec2& span : spansWithin(loops, start, hatching.way)) {
            if (!addDashes(start, span, hatching, most, ends)) return false;
        }
    }
    return true;
}

FlatMesh fillRegion(std::span<const std::vector<Vec2>> loops, std::span<const Vec2> inner) {
    FlatMesh mesh;
    for (const std::vector<Vec2>& loop : loops) mesh.points.append_range(loop);
    mesh.points.append_range(inner);
    const Box2 box = boxAround(mesh.points);
    const double scale = Triangulation::kExtent / std::max(box.size().x, box.size().y);
    if (!std::isfinite(scale) || scale == 0) return mesh;
    std::vector<Triangulation::Point> lattice(mesh.points.size());
    std::ranges::transform(mesh.points, lattice.begin(),
                           [&](const Vec2& p) { return Triangulation::Point((p - box.min) * scale); });
    try {
        Triangulation triangulation;
        triangulation.start(lattice);
        for (uint32_t first = 0; const std::vector<Vec2>& loop : loops) {
            const auto count = static_cast<uint32_t>(loop.size());
            for (uint32_t i = 0; i < count; ++i)
                triangulation.constrain(triangulation.vertexOf(first + i),
                                        triangulation.vertexOf(first + (i + 1) % count));
            first += count;
        }
        triangulation.markInside();
        triangulation.collect(mesh.triangles);
    } catch (const MeshFailure&) {
        mesh.triangles.clear();
    }
    return mesh;
}

bool encloses(std::span<const Vec2> loop, const Vec2& point) {
    bool isInside = false;
    for (size_t i = 0; i < loop.size(); ++i) {
        const Vec2& a = loop[i];
        const Vec2& b = loop[(i + 1) % loop.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < std::lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            isInside = !isInside;
    }
    return isInside;
}

}  // namespace trammel
