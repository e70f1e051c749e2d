#include "render/vector/tracks.h"

#include <ranges>

#include "core/geometry/flat_region.h"
#include "render/vector/occluders.h"

namespace trammel::vector {
namespace {

// In pixels.
constexpr double kSameness = 0.02;
constexpr double kShortestTrack = 2;

// The angle at which it starts, and how far it turns.
Vec2 anglesOf(const Stroke& stroke) {
    const Vec2 center = stroke.circle->center;
    double sweep = 0;
    for (const auto& [a, b] : std::views::pairwise(stroke.points))
        sweep += std::atan2(crossOf(a - center, b - center), glm::dot(a - center, b - center));
    return {std::atan2(stroke.points[0].y - center.y, stroke.points[0].x - center.x), sweep};
}

std::vector<Vec2> without(const std::vector<Vec2>& spans, const std::vector<Vec2>& others, double least) {
    std::vector<Vec2> rest;
    for (Vec2 span : spans) {
        auto other = std::ranges::upper_bound(others, span.x, {}, [](const Vec2& each) { return each.y; });
        for (; other != others.end() && other->x < span.y; ++other) {
            if (other->x - span.x > least) rest.emplace_back(span.x, other->x);
            span.x = other->y;
        }
        if (span.y - span.x > least) rest.push_back(span);
    }
    return rest;
}

}  // namespace

Run runOf(const Stroke& stroke) {
    if (!stroke.circle) return runThrough(stroke.points);
    const Vec2 angles = anglesOf(stroke);
    return runAround(stroke.circle->center, stroke.circle->radius, angles.x, angles.y);
}

void Tracks::add(const Stroke& stroke) {
    const auto rounded = [](double length) { return std::round(length / kSameness + 0.123); };
    if (stroke.circle) {
        const auto [center, radius] = *stroke.circle;
        Track& track =
            tracks_.try_emplace({rounded(center.x), rounded(center.y), rounded(radius)}, center, Vec2(0), radius)
                .first->second;
        const Vec2 angles = anglesOf(stroke);
        const double from = glm::mod(angles.x + std::min(angles.y, 0.0), kTau);
        const double to = from + std::abs(angles.y);
        unite(track.spans[stroke.isHidden], {from, std::min(to, kTau)}, kSameness / radius);
        if (to > kTau) unite(track.spans[stroke.isHidden], {0, to - kTau}, kSameness / radius);
        return;
    }
    const Vec2 start = stroke.points[0];
    const Vec2 farthest =
        std::ranges::max(stroke.points, {}, [&](const Vec2& p) { return squaredLength(p - start); }) - start;
    const double angle = glm::mod(std::atan2(farthest.y, farthest.x) + 0.5, kPi) - 0.5;
    const Vec2 way = wayAt(angle);
    const auto isOnIt = [&](const Vec2& p) { return std::abs(crossOf(way, p - start)) < kSameness; };
    if (glm::length(farthest) < kShortestTrack || !std::ranges::all_of(stroke.points, isOnIt))
        return others_[stroke.isHidden].push_back(runThrough(stroke.points));
    Track& track =
        tracks_.try_emplace({rounded(angle * 1000), rounded(crossOf(way, start)), -1}, start, way, 0).first->second;
    Box2 reach;
    for (const Vec2& point : stroke.points) reach.add(Vec2(glm::dot(point - track.origin, track.way)));
    unite(track.spans[stroke.isHidden], {reach.min.x, reach.max.x}, kSameness);
}

std::vector<Run> Tracks::runs(bool hidden) const {
    std::vector<Run> all = others_[hidden];
    for (const auto& [key, track] : tracks_) {
        const double least = 10 * kSameness / (track.radius > 0 ? track.radius : 1);
        for (const Vec2& span : hidden ? without(track.spans[1], track.spans[0], least) : track.spans[0]) {
            const bool isWhole = span.y - span.x > kTau - kSameness / track.radius;
            all.push_back(
                track.radius > 0
                    ? runAround(track.origin, track.radius, span.x, isWhole ? kTau : span.y - span.x)
                    : runThrough(std::array{track.origin + track.way * span.x, track.origin + track.way * span.y}));
        }
    }
    return chained(std::move(all), kSameness);
}

}  // namespace trammel::vector
