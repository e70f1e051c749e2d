#include "plugins/step/mesh/stitch.h"

#include <map>
#include <unordered_map>

namespace trammel::step {
namespace {

// What the boundary has and the triangles lack. These stretches form cycles.
std::multimap<uint32_t, uint32_t> missingStretches(std::span<const Stretch> boundary,
                                                   std::span<const Triangle> triangles) {
    std::vector<std::pair<Stretch, int>> uses;
    const auto use = [&](uint32_t from, uint32_t to, int count) {
        if (from != to) uses.emplace_back(std::minmax(from, to), from < to ? count : -count);
    };
    for (const auto& [from, to] : boundary) use(from, to, 1);
    for (const Triangle& triangle : triangles) {
        for (int i = 0; i < 3; ++i) use(triangle[i], triangle[(i + 1) % 3], -1);
    }
    std::ranges::sort(uses);
    std::multimap<uint32_t, uint32_t> missing;
    int sum = 0;
    for (size_t i = 0; i < uses.size(); ++i) {
        const auto [low, high] = uses[i].first;
        sum += uses[i].second;
        if (i + 1 < uses.size() && uses[i + 1].first == uses[i].first) continue;
        for (; sum > 0; --sum) missing.emplace(low, high);
        for (; sum < 0; ++sum) missing.emplace(high, low);
    }
    return missing;
}

// Cuts off the thinnest corner each time.
void fill(std::vector<uint32_t> cycle, std::span<const Node> nodes, double width, std::vector<Triangle>& triangles) {
    constexpr size_t kLongest = 2000;
    if (cycle.size() > kLongest) throw MeshFailure("its loops cross");
    while (cycle.size() >= 3) {
        const auto cornerAt = [&](size_t i) {
            return Triangle(cycle[(i + cycle.size() - 1) % cycle.size()], cycle[i], cycle[(i + 1) % cycle.size()]);
        };
        std::pair<double, size_t> thinnest(kInfinity, 0);
        for (size_t i = 0; i < cycle.size(); ++i) {
            const Triangle t = cornerAt(i);
            thinnest = std::min(thinnest, {widthOf(nodes[t.x].point, nodes[t.y].point, nodes[t.z].point), i});
        }
        if (thinnest.first > width) throw MeshFailure("its loops cross");
        triangles.push_back(cornerAt(thinnest.second));
        cycle.erase(cycle.begin() + static_cast<ptrdiff_t>(thinnest.second));
    }
}

}  // namespace

double widthOf(const Vec3& a, const Vec3& b, const Vec3& c) {
    const double longest = std::max({squaredLength(b - a), squaredLength(c - b), squaredLength(a - c)});
    return longest > 0 ? std::sqrt(squaredLength(glm::cross(b - a, c - a)) / longest) : 0;
}

void stitch(std::span<const Node> nodes, std::span<const Stretch> boundary, double width,
            std::vector<Triangle>& triangles) {
    std::multimap<uint32_t, uint32_t> missing = missingStretches(boundary, triangles);
    while (!missing.empty()) {
        std::vector<uint32_t> path{missing.begin()->first};
        std::unordered_map<uint32_t, size_t> places{{path[0], 0}};
        for (auto step = missing.begin(); step != missing.end(); step = missing.find(path.back())) {
            const uint32_t to = step->second;
            missing.erase(step);
            const auto [place, isNew] = places.try_emplace(to, path.size());
            if (isNew) {
                path.push_back(to);
                continue;
            }
            fill({path.begin() + static_cast<ptrdiff_t>(place->second), path.end()}, nodes, width, triangles);
            for (; path.back() != to; path.pop_back()) places.erase(path.back());
        }
    }
}

}  // namespace trammel::step
