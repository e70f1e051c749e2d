// A bounding volume hierarchy over anything that has a box: items, triangles, stretches of edges, points.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "core/math/box.h"

namespace trammel {

class Bvh {
public:
    Bvh() = default;

    // Over the members 0 to count - 1; those with an empty box are left out. Boxes are kept as floats, rounded
    // outward, so they should be relative to a nearby origin.
    Bvh(uint32_t count, const std::function<Box(uint32_t)>& boxOf);

    // Visits members, nearer boxes first. `enter(box)` gives the distance at which the query reaches a box, or infinity
    // if it does not. Boxes beyond `limit` are skipped, and `visit(member)` may lower that.
    template <class Enter, class Visit>
    void traverse(const Enter& enter, const double& limit, const Visit& visit) const {
        if (!nodes_.empty()) descend(0, enter(boxAt(0)), enter, limit, visit);
    }

private:
    struct Node {
        Boxf box;
        uint32_t first = 0;  // a leaf's first member; otherwise the second child, the first being the next node
        uint32_t count = 0;  // 0 unless a leaf
    };

    Box boxAt(uint32_t node) const { return {Vec3(nodes_[node].box.min), Vec3(nodes_[node].box.max)}; }
    uint32_t build(const std::vector<uint64_t>& keys, const std::vector<Boxf>& boxes, uint32_t first, uint32_t end);

    template <class Enter, class Visit>
    void descend(uint32_t index, double distance, const Enter& enter, const double& limit, const Visit& visit) const {
        if (distance == kInfinity || distance > limit) return;
        const Node& node = nodes_[index];
        if (node.count > 0) {
            for (uint32_t i = node.first; i < node.first + node.count; ++i) visit(members_[i]);
            return;
        }
        std::pair nearer(enter(boxAt(index + 1)), index + 1);
        std::pair further(enter(boxAt(node.first)), node.first);
        if (further < nearer) std::swap(nearer, further);
        descend(nearer.second, nearer.first, enter, limit, visit);
        descend(further.second, further.first, enter, limit, visit);
    }

    std::vector<Node> nodes_;
    std::vector<uint32_t> members_;
};

}  // namespace trammel
