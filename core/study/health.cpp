// Open edges, edges that more than two triangles share, and triangles that face the other way than their neighbours.
#include <tbb/parallel_sort.h>

#include <ranges>
#include <set>

#include "core/base/disjoint_sets.h"
#include "core/geometry/mesh_builder.h"
#include "core/study/skin.h"

namespace trammel {
namespace {

constexpr size_t kMostShownEnds = 100'000;

class Examination {
public:
    Examination(const Item& item, uint32_t index)
        : shell_(item.geometry->shell),
          world_(item.assembled() * translation(item.geometry->origin)),
          index_(index),
          found_{{{Finding::Kind::OpenEdges, {index}},
                  {Finding::Kind::NonManifoldEdges, {index}},
                  {Finding::Kind::FlippedFaces, {index}}}} {}

    void run(bool isExact, std::vector<Finding>& rows) {
        const Welding welding(shell_.positions);
        // The solids of an exact shape were found closed by their topology, and may well touch each other.
        std::vector<bool> isSound(shell_.faces.size());
        for (const Solid& solid : shell_.solids)
            std::fill_n(isSound.begin() + solid.faces.first, solid.faces.count, isExact && solid.closed != 0);
        std::vector<std::pair<uint64_t, uint32_t>> sides;
        for (uint32_t t = 0; t < shell_.triangles.size(); ++t) {
            const Triangle v = welding(shell_.triangles[t]);
            if (v.x == v.y || v.y == v.z || v.z == v.x || isSound[faceOfTriangle(shell_, t)]) continue;
            for (int i = 0; i < 3; ++i)
                sides.emplace_back(uint64_t{std::min(v[i], v[(i + 1) % 3])} << 32 | std::max(v[i], v[(i + 1) % 3]),
                                   3 * t + i);
        }
        tbb::parallel_sort(sides.begin(), sides.end());
        // Each triangle is there twice, as it is and turned over.
        DisjointSets agreeing(static_cast<uint32_t>(2 * shell_.triangles.size()));
        std::vector<uint32_t> borders;
        for (const auto same :
             std::views::chunk_by(sides, [](const auto& a, const auto& b) { return a.first == b.first; })) {
            const uint32_t a = same.front().second;
            const uint32_t b = same.back().second;
            if (same.size() != 2) {
                ++found_[same.size() == 1 ? 0 : 1].count;
                show(a, found_[same.size() == 1 ? 0 : 1]);
                continue;
            }
            const uint32_t differs = welding.numberOf[startOf(a)] == welding.numberOf[startOf(b)] ? 1 : 0;
            for (const uint32_t turned : {0U, 1U}) agreeing.join(a / 3 * 2 + turned, b / 3 * 2 + (turned ^ differs));
            if (differs != 0) borders.push_back(a);
        }
        if (!borders.empty()) findFlipped(agreeing, borders);
        std::ranges::copy_if(found_, std::back_inserter(rows),
                             [](const Finding& finding) { return finding.count > 0; });
    }

private:
    uint32_t startOf(uint32_t side) const { return shell_.triangles[side / 3][static_cast<int>(side % 3)]; }

    void show(uint32_t side, Finding& finding) const {
        if (finding.strokes.size() >= kMostShownEnds) return;
        for (const uint32_t end : {side, side - side % 3 + (side + 1) % 3})
            finding.strokes.push_back(transformPoint(world_, shell_.positions[startOf(end)]));
        finding.point = finding.strokes[0];
    }

    // Those that the greater area disagrees with.
    void findFlipped(DisjointSets& agreeing, std::span<const uint32_t> borders) {
        std::vector<double> areas(2 * shell_.triangles.size());
        for (uint32_t t = 0; t < shell_.triangles.size(); ++t)
            areas[agreeing.find(2 * t)] += glm::length(normalOf(cornersOf(shell_, t)));
        Finding& finding = found_[2];
        std::set<uint32_t> faces;
        for (uint32_t t = 0; t < shell_.triangles.size(); ++t) {
            const auto weightOf = [&](uint32_t member) {
                return std::pair(areas[agreeing.find(member)], agreeing.find(member));
            };
            if (weightOf(2 * t) >= weightOf(2 * t + 1)) continue;
            ++finding.count;
            faces.insert(faceOfTriangle(shell_, t));
        }
        for (const uint32_t face : faces) finding.faces.push_back({index_, {ElementKind::Face, face}});
        for (const uint32_t side : borders) show(side, finding);
        finding.count = std::max<size_t>(finding.count, 1);  // a band with a twist has no right side
    }

    const Shell& shell_;
    Mat4 world_;
    uint32_t index_;
    std::array<Finding, 3> found_;
};

}  // namespace

Findings checkHealth(const Study& study, const Laboratory& laboratory) {
    const std::vector<uint32_t> bodies = laboratory.bodiesOf(study.first);
    Findings findings{.studied = bodies.size()};
    std::set<const Geometry*> seen;
    for (size_t i = 0; i < bodies.size() && !laboratory.stop.stop_requested(); ++i) {
        const Item& item = laboratory.snapshot[bodies[i]];
        if (seen.insert(item.geometry.get()).second)
            Examination(item, bodies[i]).run(item.geometry->source != 0, findings.rows);
        laboratory.onProgress(static_cast<double>(i + 1) / static_cast<double>(bodies.size()));
    }
    return findings;
}

}  // namespace trammel
