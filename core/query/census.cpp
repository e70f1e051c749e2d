#include "core/query/census.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace trammel {
namespace {

bool encloses(const Box& outer, const Box& inner) {
    return glm::min(outer.min, inner.min) == outer.min && glm::max(outer.max, inner.max) == outer.max;
}

}  // namespace

Census takeCensus(const Scene& scene, const Snapshot& snapshot, uint32_t top) {
    Census census;
    std::unordered_set<SegmentId> parts;
    std::unordered_map<const Geometry*, uint64_t> unmeshed;
    for (uint32_t i = top; i < snapshot[top].end; ++i) {
        const Item& item = snapshot[i];
        if (item.role == Role::Part) {
            ++census.instances;
            parts.insert(scene.content(item.segment).id);
        }
        if (!item.isMatter()) continue;
        const Shell& shell = item.geometry->shell;
        const auto [entry, isNew] = unmeshed.try_emplace(item.geometry.get());
        if (isNew) {
            entry->second = std::ranges::count(shell.faces, 0U, [](const Face& face) { return face.triangles.count; });
            census.uniqueTriangles += shell.triangles.size();
        }
        census.faces += shell.faces.size();
        census.unmeshedFaces += entry->second;
        census.triangles += shell.triangles.size();
    }
    census.parts = parts.size();
    return census;
}

Extent measureExtent(const Snapshot& snapshot, uint32_t top) {
    Extent extent;
    Box faceless;
    std::unordered_map<const Geometry*, Integrals> unplaced;
    for (uint32_t i = top; i < snapshot[top].end; ++i) {
        const Item& item = snapshot[i];
        if (!item.isMatter()) continue;
        const Geometry& geometry = *item.geometry;
        if (geometry.shell.triangles.empty() || !item.look->flag(Attribute::Lit)) {
            faceless.add(placedBounds(geometry, geometry.shell.positions, item.assembled()));
            if (!geometry.texts.empty()) faceless.add(transformBox(item.assembled(), geometry.bounds));
            faceless.add(placedBounds(geometry, geometry.lines.points, item.assembled()));
            faceless.add(placedBounds(geometry, geometry.points.positions, item.assembled()));
            continue;
        }
        if (!encloses(extent.bounds, item.bounds))
            extent.bounds.add(placedBounds(geometry, geometry.shell.positions, item.assembled()));
        Integrals sums;
        if (const double scale = uniformScale(item.assembled()); scale > 0) {
            const auto [entry, isNew] = unplaced.try_emplace(&geometry);
            if (isNew) entry->second = meshIntegrals(geometry.shell);
            sums = scaled(entry->second, scale);
        } else {
            sums = meshIntegrals(geometry.shell, item.assembled());
        }
        extent.mesh += sums;
    }
    if (extent.bounds.empty()) extent.bounds = faceless;
    return extent;
}

}  // namespace trammel
