#include "render/vector/page.h"

#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "core/geometry/flat_region.h"

namespace trammel::vector {
namespace {

void turnRound(Run& run) {
    std::ranges::reverse(run);
    for (size_t i = 0; i < run.size(); ++i) run[i].sweep = i + 1 < run.size() ? -run[i + 1].sweep : 0;
}

}  // namespace

Run runThrough(std::span<const Vec2> points, bool isClosed) {
    Run run(points.size());
    std::ranges::transform(points, run.begin(), [](const Vec2& point) { return Bend{point}; });
    if (isClosed && !run.empty()) run.push_back(run.front());
    return run;
}

Run runAround(const Vec2& center, double radius, double from, double sweep) {
    const int steps = std::abs(sweep) > kPi ? 2 : 1;
    Run run(steps + 1);
    for (int i = 0; i <= steps; ++i)
        run[i] = {center + wayAt(from + sweep * i / steps) * radius, i < steps ? sweep / steps : 0};
    if (std::abs(sweep) > kTau - 1e-6)
        run = {{run[0].point, std::copysign(kPi, sweep)},
               {2.0 * center - run[0].point, std::copysign(kPi, sweep)},
               {run[0].point}};
    return run;
}

std::optional<Circle> circleOf(const Run& run) {
    if (run.size() != 3 || run[0].point != run[2].point || std::abs(run[0].sweep + run[1].sweep) != kTau)
        return std::nullopt;
    return Circle{(run[0].point + run[1].point) / 2.0, glm::distance(run[0].point, run[1].point) / 2};
}

std::vector<Run> chained(std::vector<Run> runs, double tolerance) {
    const auto cellOf = [&](const Vec2& point) {
        return std::pair(std::floor(point.x / tolerance), std::floor(point.y / tolerance));
    };
    const auto isClosed = [&](const Run& run) {
        return run.size() > 2 && glm::distance(run.front().point, run.back().point) <= tolerance;
    };
    std::multimap<std::pair<double, double>, size_t> ends;
    for (size_t i = 0; i < runs.size(); ++i) {
        if (!isClosed(runs[i])) ends.insert({{cellOf(runs[i].front().point), i}, {cellOf(runs[i].back().point), i}});
    }
    const auto takeAt = [&](const Vec2& point) {
        const auto [x, y] = cellOf(point);
        for (const double column : {x, x - 1, x + 1}) {
            for (auto end = ends.lower_bound({column, y - 1});
                 end != ends.end() && end->first <= std::pair(column, y + 1); ++end) {
                Run& run = runs[end->second];
                if (!run.empty() && glm::distance(run.front().point, point) > tolerance) turnRound(run);
                if (!run.empty() && glm::distance(run.front().point, point) <= tolerance) return std::exchange(run, {});
            }
        }
        return Run();
    };
    std::vector<Run> chains;
    for (Run& start : runs) {
        if (start.empty()) continue;
        Run& chain = chains.emplace_back(std::exchange(start, {}));
        for (int side = 0; side < 2; ++side) {
            while (!isClosed(chain)) {
                const Run next = takeAt(chain.back().point);
                if (next.empty()) break;
                chain.back().sweep = next[0].sweep;
                chain.append_range(next | std::views::drop(1));
            }
            turnRound(chain);
        }
        if (isClosed(chain)) chain.back() = {chain.front().point};
    }
    return chains;
}

std::vector<std::vector<Vec2>> loopsAround(std::span<const Vec2> corners) {
    using Place = std::pair<double, double>;
    std::multiset<std::pair<Place, Place>> sides;
    for (const auto c : std::views::chunk(corners, 3)) {
        const int step = crossOf(c[1] - c[0], c[2] - c[0]) > 0 ? 1 : 2;
        for (int i = 0; i < 3; ++i) {
            const Place from(c[i].x, c[i].y);
            const Place to(c[(i + step) % 3].x, c[(i + step) % 3].y);
            const auto twin = sides.find({to, from});
            twin != sides.end() ? sides.erase(twin) : sides.emplace(from, to);
        }
    }
    std::vector<std::vector<Vec2>> loops;
    while (!sides.empty()) {
        std::vector<Vec2>& loop = loops.emplace_back();
        for (auto side = sides.begin(); side != sides.end();) {
            const auto [from, to] = sides.extract(side).value();
            loop.emplace_back(from.first, from.second);
            side = sides.lower_bound({to, {-kInfinity, -kInfinity}});
            if (side != sides.end() && side->first != to) break;
        }
    }
    return loops;
}

}  // namespace trammel::vector
