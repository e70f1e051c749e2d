#include "plugins/step/mesh/strip.h"

namespace trammel::step {
namespace {

// A simple polygon is covered exactly once by any triangles that all face the right way.
bool facesOutward(const Node& a, const Node& b, const Node& c) {
    const Vec2 ab = b.uv - a.uv;
    const Vec2 ac = c.uv - a.uv;
    if (ab.x * ac.y <= ab.y * ac.x) return false;
    if (a.point == b.point || b.point == c.point || c.point == a.point) return true;  // along a pole
    const Vec3 normal = glm::cross(b.point - a.point, c.point - a.point);
    const double squared = squaredLength(normal);
    const double along = glm::dot(normal, b.normal);
    return along > 0 && along * along > 0.25 * squared &&
           squared > 1e-12 * squaredLength(b.point - a.point) * squaredLength(c.point - a.point);
}

bool staysClose(const Node& a, const Node& b, const Tolerance& tolerance) {
    const Vec3 turn = b.normal - a.normal;
    if (turn == Vec3(0)) return true;
    const double sag = std::abs(glm::dot(turn, b.point - a.point)) / 8;
    const double widest = sag < tolerance.chord / 50 ? kPi / 3 + 0.01 : tolerance.angle;
    return sag <= 1.01 * tolerance.chord && std::abs(b.uv.x - a.uv.x) <= widest;
}

}  // namespace

bool triangulateStrip(std::span<const Node> nodes, const Tolerance& tolerance, std::vector<Triangle>& triangles) {
    const auto count = static_cast<uint32_t>(nodes.size());
    if (count < 3) return false;
    const auto after = [&](uint32_t i) { return i + 1 == count ? 0 : i + 1; };
    const auto before = [&](uint32_t i) { return (i == 0 ? count : i) - 1; };
    auto lower = static_cast<uint32_t>(std::ranges::min_element(nodes, {}, [](const Node& node) { return node.uv.x; }) -
                                       nodes.begin());
    uint32_t upper = before(lower);
    triangles.clear();
    while (after(lower) != upper) {
        const auto tryCorner = [&](bool onLower) {
            const uint32_t corner = onLower ? after(lower) : before(upper);
            if (!facesOutward(nodes[lower], nodes[corner], nodes[upper])) return false;
            if (!staysClose(nodes[corner], nodes[onLower ? upper : lower], tolerance)) return false;
            triangles.emplace_back(lower, corner, upper);
            (onLower ? lower : upper) = corner;
            return true;
        };
        const bool lowerLags =
            nodes[after(lower)].uv.x + nodes[lower].uv.x <= nodes[before(upper)].uv.x + nodes[upper].uv.x;
        if (!tryCorner(lowerLags) && !tryCorner(!lowerLags)) return false;
    }
    return true;
}

}  // namespace trammel::step
