#include "core/study/findings.h"

#include "core/base/refusal.h"
#include "core/study/skin.h"

namespace trammel {

std::vector<uint32_t> Laboratory::bodiesOf(std::span<const Path> paths) const {
    std::vector<uint32_t> tops{root};
    if (!paths.empty()) tops.clear();
    for (const Path& path : paths) tops.push_back(snapshot.find(path));
    std::vector<uint32_t> bodies;
    for (const uint32_t top : tops) {
        if (top == kNoIndex) refuse("Something that the study is about is no longer in the model.");
        for (uint32_t i = top; i < snapshot[top].end; ++i) {
            const Item& item = snapshot[i];
            if (item.isShown() && item.isMatter() && !item.geometry->shell.triangles.empty() &&
                item.look->flag(Attribute::Lit) && determinant3(item.world) != 0)
                bodies.push_back(i);
        }
    }
    std::ranges::sort(bodies);
    bodies.erase(std::ranges::unique(bodies).begin(), bodies.end());
    if (bodies.empty()) refuse("There are no faces in sight to study.");
    return bodies;
}

Result<Findings> runStudy(const Study& study, const Laboratory& laboratory) try {
    using enum Study::Kind;
    if (!(study.limit >= 0 && study.limit < 1e9) || !(study.most >= 0) || !(glm::length(study.direction) > 0))
        return fail("A study needs a limit of 0 or more, and a direction.");
    const auto run = study.kind == Clash     ? findClashes
                     : study.kind == Compare ? compareRevisions
                     : study.kind == Health  ? checkHealth
                     : study.kind == Parts   ? listParts
                     : study.kind == Holes   ? listHoles
                                             : mapFaces;
    Findings findings = run(study, laboratory);
    if (laboratory.stop.stop_requested()) return fail("The study was stopped.");
    return findings;
} catch (const Refusal& refusal) {
    return fail("{}", refusal.what());
} catch (const std::bad_alloc&) {
    return fail("There is not enough memory for the study.");
}

double valueOnMap(const Geometry& map, const GeometryIndex& index, const Vec3& point) {
    const Foot foot = footOn(map, index, point - map.origin, kInfinity);
    const Scalars& scalars = map.shell.scalars.at(0);
    if (foot.triangle == kNoIndex) return std::nan("");
    if (scalars.isPerTriangle) return scalars.values[foot.triangle];
    const Triangle& t = map.shell.triangles[foot.triangle];
    Vec2 sum(0);
    for (int i = 0; i < 3; ++i) {
        const double weight = glm::length(glm::cross(Vec3(map.shell.positions[t[(i + 1) % 3]]) - foot.point,
                                                     Vec3(map.shell.positions[t[(i + 2) % 3]]) - foot.point));
        sum += Vec2(scalars.values[t[i]], 1) * weight;
    }
    return sum.x / sum.y;
}

}  // namespace trammel
