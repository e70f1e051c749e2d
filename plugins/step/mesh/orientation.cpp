#include "plugins/step/mesh/orientation.h"

#include "core/base/disjoint_sets.h"

namespace trammel::step {
namespace {

struct Tally {
    int uses = 0;
    int balance = 0;
    uint32_t first = 0;  // of its sides
};

std::vector<Tally> tally(std::span<const EdgeSide> sides, size_t edgeCount, Orientation& orientation) {
    std::vector<Tally> tallies(edgeCount);
    for (uint32_t s = 0; s < sides.size(); ++s) {
        Tally& edge = tallies[sides[s].edge];
        if (edge.uses++ == 0) edge.first = s;
        edge.balance += sides[s].forward != orientation.turned[sides[s].face] ? 1 : -1;
    }
    orientation.closed = std::ranges::all_of(tallies, [](const Tally& edge) { return edge.balance == 0; });
    orientation.consistent =
        std::ranges::none_of(tallies, [](const Tally& edge) { return edge.uses == 2 && edge.balance != 0; });
    return tallies;
}

}  // namespace

Orientation orient(std::span<const EdgeSide> sides, size_t edgeCount, size_t faceCount) {
    Orientation orientation{std::vector<bool>(faceCount)};
    const std::vector<Tally> tallies = tally(sides, edgeCount, orientation);
    if (orientation.consistent) return orientation;

    // Member 2f is face f as it is, and 2f + 1 is that face turned. Those in one set go together.
    DisjointSets sets(2 * faceCount);
    for (const EdgeSide& side : sides) {
        const EdgeSide& other = sides[tallies[side.edge].first];
        if (tallies[side.edge].uses != 2 || other.face == side.face) continue;
        const uint32_t partner = 2 * other.face + (side.forward == other.forward ? 1 : 0);
        if (sets.find(2 * side.face + 1) == sets.find(partner)) continue;
        sets.join(2 * side.face, partner);
        sets.join(2 * side.face + 1, partner ^ 1);
    }
    std::vector<uint32_t> votes(2 * faceCount);
    for (uint32_t f = 0; f < faceCount; ++f) ++votes[sets.find(2 * f)];
    const auto standing = [&](uint32_t member) { return std::pair(votes[sets.find(member)], sets.find(member)); };
    for (uint32_t f = 0; f < faceCount; ++f) orientation.turned[f] = standing(2 * f + 1) > standing(2 * f);
    tally(sides, edgeCount, orientation);
    return orientation;
}

}  // namespace trammel::step
