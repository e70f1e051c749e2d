#include "core/geometry/creases.h"

#include <algorithm>
#include <tuple>

#include "core/geometry/bare_mesh.h"

namespace trammel {
namespace {

// For each crease, the one that goes on from it, or kNoIndex.
std::vector<uint32_t> linkCreases(std::vector<Crease>& creases, std::vector<bool>& followsAnother) {
    for (Crease& c : creases) {
        if (c.leftFace > c.rightFace) c = {c.rightFace, c.leftFace, c.to, c.from, c.end, c.start};
    }
    const auto key = [](const Crease& c) { return std::tuple(c.leftFace, c.rightFace, c.from); };
    const auto headingOf = [](const Crease& c) { return normalizedOr(Vec3(c.end - c.start), Vec3(0)); };
    std::ranges::sort(creases, {}, key);
    std::vector<uint32_t> following(creases.size(), kNoIndex);
    for (size_t i = 0, first = 0, end = 0; i < creases.size(); ++i) {
        const Crease& crease = creases[i];
        if (i == end) first = i;
        while (end < creases.size() && creases[end].leftFace == crease.leftFace &&
               creases[end].rightFace == crease.rightFace)
            ++end;
        const auto pair = std::span(creases).subspan(first, end - first);
        const size_t next = first + (std::ranges::lower_bound(pair, crease.to, {}, &Crease::from) - pair.begin());
        if (next == end || creases[next].from != crease.to || followsAnother[next]) continue;
        if (crease.rightFace == kNoIndex &&
            glm::dot(headingOf(crease), headingOf(creases[next])) < std::cos(kCreaseAngle))
            continue;
        following[i] = static_cast<uint32_t>(next);
        followsAnother[next] = true;
    }
    return following;
}

}  // namespace

void addCreases(std::vector<Crease> creases, Geometry& geometry) {
    std::vector<bool> followsAnother(creases.size());
    const std::vector<uint32_t> following = linkCreases(creases, followsAnother);
    std::vector<bool> isVertex;
    const auto addVertex = [&](uint32_t vertex, const Vec3f& point) {
        isVertex.resize(std::max<size_t>(isVertex.size(), vertex + 1));
        if (!isVertex[vertex]) geometry.vertices.push_back({geometry.absolute(point)});
        isVertex[vertex] = true;
    };
    std::vector<Vec3f>& points = geometry.lines.points;
    std::vector<bool> done(creases.size());
    for (const bool rings : {false, true}) {
        for (uint32_t start = 0; start < creases.size(); ++start) {
            if (done[start] || (!rings && followsAnother[start])) continue;
            const Crease& first = creases[start];
            const Crease* last = &first;
            Edge edge{{static_cast<uint32_t>(points.size()), 1}, first.leftFace, first.rightFace};
            points.push_back(first.start);
            for (uint32_t i = start; i != kNoIndex && !done[i]; i = following[i], ++edge.points.count) {
                done[i] = true;
                last = &creases[i];
                points.push_back(last->end);
            }
            geometry.lines.edges.push_back(edge);
            if (first.from == last->to) continue;
            addVertex(first.from, first.start);
            addVertex(last->to, last->end);
        }
    }
}

}  // namespace trammel
