#include "core/scene/explosion.h"

namespace trammel {

std::vector<Box> subtreeBounds(const Snapshot& snapshot) {
    std::vector<Box> bounds(snapshot.size());
    for (uint32_t i = snapshot.size(); i-- > 0;) {
        if (snapshot[i].isMatter()) bounds[i].add(snapshot[i].bounds);
        if (i > 0) bounds[snapshot[i].parent].add(bounds[i]);
    }
    return bounds;
}

std::vector<uint32_t> explosionLevels(const Snapshot& snapshot) {
    std::vector<uint32_t> levels(snapshot.size());
    for (uint32_t i = 1; i < snapshot.size(); ++i) {
        const uint32_t parent = snapshot[i].parent;
        const bool isOnlyChild = i == parent + 1 && snapshot[i].end == snapshot[parent].end;
        // A part's bodies stay together, unless that part is all there is.
        const bool holdsTogether =
            (snapshot[i].role == Role::Body && levels[parent] > 0) || snapshot[i].look->flag(Attribute::Annotation);
        levels[i] = levels[parent] + (isOnlyChild || holdsTogether ? 0 : 1);
    }
    return levels;
}

std::vector<Vec3> explosionOffsets(const Snapshot& snapshot, const Explosion& explosion) {
    const std::vector<Box> bounds = subtreeBounds(snapshot);
    const std::vector<uint32_t> levels = explosionLevels(snapshot);
    std::map<uint32_t, Vec3> directions;
    for (const auto& [path, direction] : explosion.directions) directions[snapshot.find(path)] = direction;
    std::vector<Vec3> offsets(snapshot.size(), Vec3(0));
    for (uint32_t i = 1; i < snapshot.size(); ++i) {
        const uint32_t parent = snapshot[i].parent;
        offsets[i] = offsets[parent];
        if (bounds[i].empty() || (explosion.level != 0 && levels[i] > explosion.level)) continue;
        const Vec3 outward = bounds[i].center() - bounds[parent].center();
        if (const auto own = directions.find(i); own != directions.end()) {
            // Far enough to come clear of where it sat, even from the very middle.
            const double way = std::max(glm::length(outward), glm::dot(glm::abs(own->second), bounds[i].size()));
            offsets[i] += own->second * (explosion.amount * way);
        } else if (levels[i] > levels[parent]) {
            offsets[i] += outward * explosion.amount;
        }
    }
    return offsets;
}

}  // namespace trammel
