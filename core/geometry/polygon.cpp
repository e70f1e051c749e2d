#include <algorithm>

#include "core/geometry/bare_mesh.h"

namespace trammel {

void addPolygon(BareMesh& mesh, std::span<const uint32_t> corners) {
    const auto at = [&](uint32_t corner) { return Vec3(mesh.positions[corner]); };
    const size_t count = corners.size();
    Vec3 normal(0);
    for (size_t i = 1; i + 1 < count; ++i)
        normal += glm::cross(at(corners[i]) - at(corners[0]), at(corners[i + 1]) - at(corners[0]));
    const auto turn = [&](uint32_t a, uint32_t b, uint32_t c) {
        return glm::dot(glm::cross(at(b) - at(a), at(c) - at(a)), normal);
    };
    // Only a corner that is not convex can lie within an ear.
    std::vector<uint32_t> dents;
    for (size_t i = 0; count > 3 && i < count; ++i) {
        if (turn(corners[(i + count - 1) % count], corners[i], corners[(i + 1) % count]) <= 0)
            dents.push_back(corners[i]);
    }
    if (dents.empty()) {
        for (size_t i = 1; i + 1 < count; ++i) mesh.triangles.emplace_back(corners[0], corners[i], corners[i + 1]);
        return;
    }
    std::vector<size_t> next(count);
    for (size_t i = 0; i < count; ++i) next[i] = (i + 1) % count;
    for (size_t left = count, i = 0, tried = 0; left >= 3;) {
        const Triangle ear(corners[i], corners[next[i]], corners[next[next[i]]]);
        const auto holds = [&](uint32_t dent) {
            return turn(ear.x, ear.y, dent) > 0 && turn(ear.y, ear.z, dent) > 0 && turn(ear.z, ear.x, dent) >= 0;
        };
        if (left > 3 && tried++ < left && (turn(ear.x, ear.y, ear.z) <= 0 || std::ranges::any_of(dents, holds))) {
            i = next[i];
            continue;
        }
        mesh.triangles.push_back(ear);
        next[i] = next[next[i]];
        --left;
        tried = 0;
    }
}

}  // namespace trammel
