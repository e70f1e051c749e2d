#include "plugins/step/mesh/repair.h"

#include <map>

namespace trammel::step {
namespace {

// Where an edge is at this share of its way.
Vec3 pointOf(const Topology& topology, const Topology::Edge& edge, double share) {
    if (edge.arc.curve && share > 0 && share < 1) return edge.arc.curve->at(edge.arc.range.at(share)).position;
    return glm::mix(topology.vertices[edge.ends[0]].position, topology.vertices[edge.ends[1]].position, share);
}

// Twins have the very same ends, and the same way between them.
void shareTwins(Topology& topology) {
    constexpr size_t kMostAtOnePlace = 8;
    std::vector<uint32_t> counts(topology.edges.size());
    for (const Topology::Use& use : topology.uses) ++counts[use.edge];
    const double near = 1e-5 * topology.bounds.diagonal();
    const auto keyOf = [](const Vec3& p) { return std::array{p.x, p.y, p.z}; };
    std::map<std::array<std::array<double, 3>, 2>, std::vector<uint32_t>> single;
    for (Topology::Use& use : topology.uses) {
        const Topology::Edge& edge = topology.edges[use.edge];
        if (counts[use.edge] != 1 || edge.damaged || edge.unsupported) continue;
        const auto start = keyOf(pointOf(topology, edge, 0));
        const auto end = keyOf(pointOf(topology, edge, 1));
        std::vector<uint32_t>& others = single[{std::min(start, end), std::max(start, end)}];
        const auto meets = [&](uint32_t other, double share) {
            return glm::distance(pointOf(topology, edge, 0.25), pointOf(topology, topology.edges[other], share)) <=
                   near;
        };
        const auto twin =
            std::ranges::find_if(others, [&](uint32_t other) { return meets(other, 0.25) || meets(other, 0.75); });
        if (twin != others.end()) {
            use = {*twin, use.forward == meets(*twin, 0.25)};
            others.erase(twin);
        } else if (others.size() < kMostAtOnePlace) {
            others.push_back(use.edge);
        }
    }
}

// Some writers list a loop's edges out of order, or with the wrong flags.
void chain(const Topology& topology, std::span<Topology::Use> uses) {
    constexpr size_t kLongestSearch = 1000;
    for (size_t i = 1; i < uses.size(); ++i) {
        const Vec3& end = topology.vertices[topology.endOf(uses[i - 1])].position;
        if (topology.vertices[topology.startOf(uses[i])].position == end) continue;
        std::tuple<double, bool, size_t> best(kInfinity, false, i);
        for (size_t j = i; j < std::min(uses.size(), i + kLongestSearch); ++j) {
            for (const bool turned : {false, true}) {
                const uint32_t start = turned ? topology.endOf(uses[j]) : topology.startOf(uses[j]);
                const double gap = glm::distance(topology.vertices[start].position, end);
                if (gap < std::get<0>(best) / 2) best = {gap, turned, j};
            }
        }
        std::rotate(&uses[i], &uses[std::get<2>(best)], &uses[std::get<2>(best)] + 1);
        uses[i].forward = uses[i].forward != std::get<1>(best);
    }
}

}  // namespace

void repair(Topology& topology) {
    if (topology.isSolid && topology.uses.size() != 2 * topology.edges.size()) shareTwins(topology);
    for (const Range& loop : topology.loops) chain(topology, std::span(topology.uses).subspan(loop.first, loop.count));
}

}  // namespace trammel::step
