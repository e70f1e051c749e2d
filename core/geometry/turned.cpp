#include "core/geometry/turned.h"

namespace trammel {

void addTurned(MeshBuilder& mesh, std::span<const Vec2> profile, const Mat4& placement, uint32_t sides) {
    uint32_t below = 0;
    for (size_t ring = 0; ring < profile.size(); ++ring) {
        const Vec2& at = profile[ring];
        const uint32_t first = mesh.cornerCount();
        for (uint32_t i = 0; i < (at.x == 0 ? 1 : sides); ++i) {
            const double angle = kTau * i / sides;
            mesh.addCorner({transformPoint(placement, {at.x * std::cos(angle), at.x * std::sin(angle), at.y})});
        }
        for (uint32_t i = 0; ring > 0 && i < sides; ++i) {
            const auto lower = [&](uint32_t k) { return below + (profile[ring - 1].x == 0 ? 0 : k % sides); };
            const auto upper = [&](uint32_t k) { return first + (at.x == 0 ? 0 : k % sides); };
            if (profile[ring - 1].x != 0) mesh.addTriangle({lower(i), lower(i + 1), upper(i + 1)});
            if (at.x != 0) mesh.addTriangle({lower(i), upper(i + 1), upper(i)});
        }
        below = first;
    }
}

std::vector<Vec2> sphereProfile(double radius, uint32_t sides) {
    const uint32_t steps = std::max(2U, sides / 2);
    std::vector<Vec2> profile(steps + 1);
    for (uint32_t i = 0; i <= steps; ++i)
        profile[i] = radius * Vec2(i % steps == 0 ? 0 : std::sin(kPi * i / steps), -std::cos(kPi * i / steps));
    return profile;
}

}  // namespace trammel
