#include "render/vector/occluders.h"

#include "core/geometry/flat_region.h"

namespace trammel::vector {
namespace {

// Facets count as this much larger, in pixels. It closes their joints, and hides an edge that is straight behind
// another.
constexpr double kOverlap = 1e-3;

// Keeps the part of a span where a value that runs from `first` to `last` is not below 0.
bool keepPositive(Vec2& span, double first, double last) {
    if (first < 0 && last < 0) return false;
    if (first < 0) span.x = std::max(span.x, first / (first - last));
    if (last < 0) span.y = std::min(span.y, first / (first - last));
    return span.x < span.y;
}

}  // namespace

void unite(std::vector<Vec2>& spans, Vec2 span, double gap) {
    const auto first = std::ranges::lower_bound(spans, span.x - gap, {}, [](const Vec2& each) { return each.y; });
    auto end = first;
    for (; end != spans.end() && end->x <= span.y + gap; ++end)
        span = {std::min(span.x, end->x), std::max(span.y, end->y)};
    spans.insert(spans.erase(first, end), span);
}

Occluders::Occluders(std::vector<Facet> facets, double slack)
    : facets_(std::move(facets)), slack_(slack), tree_(static_cast<uint32_t>(facets_.size()), [&](uint32_t i) {
          const Facet& f = facets_[i];
          return Box{glm::min(f[0], glm::min(f[1], f[2])) - kOverlap, glm::max(f[0], glm::max(f[1], f[2])) + kOverlap};
      }) {}

std::vector<Vec2> Occluders::hiddenSpans(const Vec3& from, const Vec3& to) const {
    std::vector<Vec2> spans;
    const Vec3 way = to - from;
    const double gap = kOverlap / std::max(glm::length(Vec2(way)), 2 * kOverlap);
    Vec2 open(0, 1);  // all that may still be in sight lies within this
    double limit = kInfinity;
    const auto enter = [&](const Box& box) {
        Vec2 span = open;
        const bool meets = keepPositive(span, box.max.z - slack_ - from.z, box.max.z - slack_ - to.z) &&
                           keepPositive(span, from.x - box.min.x, to.x - box.min.x) &&
                           keepPositive(span, box.max.x - from.x, box.max.x - to.x) &&
                           keepPositive(span, from.y - box.min.y, to.y - box.min.y) &&
                           keepPositive(span, box.max.y - from.y, box.max.y - to.y);
        return meets ? -box.max.z : kInfinity;
    };
    tree_.traverse(enter, limit, [&](uint32_t index) {
        const Facet& f = facets_[index];
        Vec3 normal = glm::cross(f[1] - f[0], f[2] - f[0]);
        const double sense = normal.z > 0 ? 1 : -1;
        normal *= sense;
        const double margin = slack_ * glm::length(normal);
        Vec2 span = open;
        bool hides = keepPositive(span, glm::dot(f[0] - from, normal) - margin, glm::dot(f[0] - to, normal) - margin);
        for (int i = 0; hides && i < 3; ++i) {
            const Vec2 side = Vec2(f[(i + 1) % 3] - f[i]) * sense;
            const double overlap = kOverlap * (std::abs(side.x) + std::abs(side.y));
            hides = keepPositive(span, crossOf(side, from - f[i]) + overlap, crossOf(side, to - f[i]) + overlap);
        }
        // The sides of a sliver, moved outward, would meet far beyond its tip.
        for (int axis = 0; hides && axis < 2; ++axis) {
            const auto [least, most] = std::minmax({f[0][axis], f[1][axis], f[2][axis]});
            hides = keepPositive(span, from[axis] - least + kOverlap, to[axis] - least + kOverlap) &&
                    keepPositive(span, most + kOverlap - from[axis], most + kOverlap - to[axis]);
        }
        if (!hides) return;
        unite(spans, span, gap);
        open = {spans.front().x == 0 ? spans.front().y : 0, spans.back().y == 1 ? spans.back().x : 1};
        if (open.x >= open.y) limit = -kInfinity;
    });
    return spans;
}

}  // namespace trammel::vector
