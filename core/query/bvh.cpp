#include "core/query/bvh.h"

#include <bit>

namespace trammel {
namespace {

constexpr uint32_t kLeafSize = 6;
constexpr float kCells = 1023;  // along each axis of the Morton curve

// Puts two zeros before each of ten bits.
uint32_t spreadBits(uint32_t bits) {
    bits = (bits | bits << 16) & 0x030000FF;
    bits = (bits | bits << 8) & 0x0300F00F;
    bits = (bits | bits << 4) & 0x030C30C3;
    return (bits | bits << 2) & 0x09249249;
}

Boxf roundedOutward(const Box& box) {
    const Vec3 slack = glm::max(glm::abs(box.min), glm::abs(box.max)) * double{std::numeric_limits<float>::epsilon()};
    return {Vec3f(box.min - slack), Vec3f(box.max + slack)};
}

}  // namespace

// Members are sorted along a Morton curve and split where its leading bit changes. That builds several times faster
// than a surface-area split, which matters more to a viewer than the last bit of query speed.
Bvh::Bvh(uint32_t count, const std::function<Box(uint32_t)>& boxOf) {
    std::vector<Boxf> boxes(count);
    Boxf centers;
    for (uint32_t i = 0; i < count; ++i) {
        const Boxf box = roundedOutward(boxOf(i));
        if (box.empty() || !isFinite(box.center())) continue;
        boxes[i] = box;
        centers.add(box.center());
    }
    const float extent = std::max({centers.size().x, centers.size().y, centers.size().z, 1e-30F});
    std::vector<uint64_t> keys;
    keys.reserve(count);
    for (uint32_t i = 0; i < count; ++i) {
        if (boxes[i].empty()) continue;
        const glm::uvec3 cell((boxes[i].center() - centers.min) / extent * kCells);
        keys.push_back(uint64_t{spreadBits(cell.x) | spreadBits(cell.y) << 1 | spreadBits(cell.z) << 2} << 32 | i);
    }
    std::ranges::sort(keys);
    members_.assign(keys.begin(), keys.end());  // keeps the lower half of each key
    if (!keys.empty()) build(keys, boxes, 0, static_cast<uint32_t>(keys.size()));
}

uint32_t Bvh::build(const std::vector<uint64_t>& keys, const std::vector<Boxf>& boxes, uint32_t first, uint32_t end) {
    const auto index = static_cast<uint32_t>(nodes_.size());
    nodes_.emplace_back();
    Node node;
    if (end - first <= kLeafSize) {
        node = {.first = first, .count = end - first};
        for (uint32_t i = first; i < end; ++i) node.box.add(boxes[members_[i]]);
    } else {
        const uint64_t bit = std::bit_floor(keys[first] ^ keys[end - 1]);
        const auto upper = std::partition_point(keys.begin() + first, keys.begin() + end,
                                                [bit](uint64_t key) { return (key & bit) == 0; });
        const auto middle = static_cast<uint32_t>(upper - keys.begin());
        const uint32_t lowerChild = build(keys, boxes, first, middle);
        node.first = build(keys, boxes, middle, end);
        node.box = nodes_[lowerChild].box;
        node.box.add(nodes_[node.first].box);
    }
    nodes_[index] = node;
    return index;
}

}  // namespace trammel
