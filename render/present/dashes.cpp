#include "render/present/dashes.h"

namespace trammel {
namespace {

constexpr double kLeastPeriod = 5;  // pixels

// Beyond these, a curve stays solid.
constexpr double kMostPeriods = 5000;
constexpr size_t kMostDashes = 500'000;

// The pattern is stretched a little, so that the curve starts and ends in the middle of its first dash.
void addDashes(const Edge& edge, std::span<const Vec3f> points, const LinePattern& pattern, double period,
               Polylines& out) {
    std::vector<double> ways{0};
    for (size_t i = 1; i < points.size(); ++i) ways.push_back(ways.back() + glm::distance(points[i - 1], points[i]));
    const auto add = [&](std::span<const Vec3f> dash) {
        const Range range = addCurve(out, dash).points;
        (out.edges.back() = edge).points = range;
    };
    const double periods = std::round(ways.back() / period);
    if (!edge.isFree() || !(periods >= 1 && periods <= kMostPeriods) || out.edges.size() > kMostDashes)
        return add(points);
    const double unit = ways.back() / periods / pattern.ends.back();
    size_t next = 1;
    std::vector<Vec3f> dash;
    const auto walkTo = [&](double way) {
        for (; next + 1 < ways.size() && ways[next] <= way; ++next) dash.push_back(points[next]);
        const double length = ways[next] - ways[next - 1];
        dash.push_back(glm::mix(points[next - 1], points[next],
                                length > 0 ? std::clamp((way - ways[next - 1]) / length, 0.0, 1.0) : 0));
    };
    for (int round = 0; round <= static_cast<int>(periods); ++round) {
        const double start = unit * (round * pattern.ends.back() - pattern.ends[0] / 2.0);
        for (size_t i = 0; i < pattern.ends.size(); i += 2) {
            const double from = start + unit * (i > 0 ? pattern.ends[i - 1] : 0);
            if (from >= ways.back() || (i > 0 && pattern.ends[i] == pattern.ends[i - 1])) break;
            walkTo(from);
            dash = {dash.back()};
            walkTo(start + unit * pattern.ends[i]);
            add(dash);
        }
    }
}

}  // namespace

GeometryPtr Dasher::skinFor(const Item& item, const Camera& camera) {
    const Look& look = *item.look;
    const double period = look.number(Attribute::LinePatternLength);
    if (!(period > 0) || item.geometry->lines.edges.empty()) return nullptr;
    const double pixel = camera.pixelSize(std::abs(camera.depthOf(item.bounds.center())));
    const double beside =
        glm::distance(camera.project(item.bounds.center()), camera.viewport / 2.0) - item.bounds.diagonal() / pixel / 2;
    if (period * glm::length(item.world[0]) < kLeastPeriod * pixel ||
        (!camera.isPerspective() && beside > glm::length(camera.viewport)))
        return nullptr;
    const bool dropsColors = look.beatsFaces(Attribute::Color);
    const Skins::key_type key(item.geometry, look.text(Attribute::LinePattern), period, dropsColors);
    skins_.insert(old_.extract(key));
    GeometryPtr& skin = skins_[key];
    const LinePattern pattern = parseLinePattern(look.text(Attribute::LinePattern)).value();
    if (skin || pattern.isSolid()) return skin;
    Geometry dashed{.origin = item.geometry->origin, .shell = item.geometry->shell, .points = item.geometry->points};
    for (uint32_t i = 0; Edge edge : item.geometry->lines.edges) {
        if (dropsColors) edge.color = kNoColor;
        addDashes(edge, pointsOf(item.geometry->lines, i++), pattern, period, dashed.lines);
    }
    return skin = share(std::move(dashed));
}

}  // namespace trammel
