#include "core/geometry/subdivision.h"

#include <unordered_map>
#include <utility>

namespace trammel {
namespace {

constexpr size_t kMostPieces = 20'000'000;

uint32_t addMiddle(Shell& shell, uint32_t a, uint32_t b) {
    shell.positions.push_back((shell.positions[a] + shell.positions[b]) / 2.0F);
    shell.normals.push_back(normalizedOr(shell.normals[a] + shell.normals[b], shell.normals[a]));
    if (!shell.uvs.empty()) shell.uvs.push_back((shell.uvs[a] + shell.uvs[b]) / 2.0F);
    if (!shell.colors.empty()) {
        const auto mean = [&](uint8_t Color::* channel) {
            return static_cast<uint8_t>((shell.colors[a].*channel + shell.colors[b].*channel) / 2);
        };
        shell.colors.push_back({mean(&Color::r), mean(&Color::g), mean(&Color::b), shell.colors[a].a});
    }
    for (Scalars& each : shell.scalars) {
        if (!each.isPerTriangle) each.values.push_back((each.values[a] + each.values[b]) / 2);
    }
    return static_cast<uint32_t>(shell.positions.size() - 1);
}

}  // namespace

Result<> subdivide(Shell& shell, double longest) {
    const std::vector<Triangle> coarse = std::exchange(shell.triangles, {});
    std::vector<uint32_t> origins;  // by new triangle
    std::unordered_map<uint64_t, uint32_t> middles;
    std::vector<Triangle> open;
    for (Face& face : shell.faces) {
        const auto first = static_cast<uint32_t>(shell.triangles.size());
        for (uint32_t origin = face.triangles.first; origin < face.triangles.end(); ++origin) {
            for (open = {coarse[origin]}; !open.empty() && shell.triangles.size() <= kMostPieces;) {
                Triangle t = open.back();
                open.pop_back();
                const auto lengthOf = [&](uint32_t a, uint32_t b) {
                    return glm::distance(shell.positions[a], shell.positions[b]);
                };
                while (lengthOf(t.x, t.y) < std::max(lengthOf(t.y, t.z), lengthOf(t.z, t.x))) t = {t.y, t.z, t.x};
                const Vec3f half = (shell.positions[t.x] + shell.positions[t.y]) / 2.0F;
                if (lengthOf(t.x, t.y) <= longest || half == shell.positions[t.x] || half == shell.positions[t.y]) {
                    shell.triangles.push_back(t);
                    continue;
                }
                const auto [middle, isNew] =
                    middles.try_emplace(uint64_t{std::min(t.x, t.y)} << 32 | std::max(t.x, t.y));
                if (isNew) middle->second = addMiddle(shell, t.x, t.y);
                open.insert(open.end(), {{t.x, middle->second, t.z}, {middle->second, t.y, t.z}});
            }
            origins.resize(shell.triangles.size(), origin);
        }
        face.triangles = {first, static_cast<uint32_t>(shell.triangles.size()) - first};
    }
    if (shell.triangles.size() > kMostPieces)
        return fail("that would take more than {} million triangles", kMostPieces / 1'000'000);
    for (Scalars& each : shell.scalars) {
        if (!each.isPerTriangle) continue;
        const std::vector<float> values = std::exchange(each.values, {});
        for (const uint32_t origin : origins) each.values.push_back(values[origin]);
    }
    return {};
}

}  // namespace trammel
