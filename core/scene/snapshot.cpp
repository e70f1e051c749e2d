#include "core/scene/snapshot.h"

#include <algorithm>

namespace trammel {

Origin Item::originOf(Attribute attribute) const {
    const Resolved& resolved = (*look)[attribute];
    const bool passedDown = resolved.origin == Origin::Style || resolved.origin == Origin::Local;
    return passedDown && resolved.depth < depth ? Origin::Inherited : resolved.origin;
}

Path Snapshot::pathOf(uint32_t index) const {
    Path path((*this)[index].depth);
    for (size_t step = path.size(); step > 0; index = (*this)[index].parent) path[--step] = (*this)[index].segment;
    return path;
}

uint32_t Snapshot::find(const Path& path, uint32_t from) const {
    for (const SegmentId step : path) {
        const uint32_t end = (*this)[from].end;
        ++from;
        while (from < end && (*this)[from].segment != step) from = (*this)[from].end;
        if (from >= end) return kNoIndex;
    }
    return from;
}

std::vector<uint32_t> Snapshot::childrenOf(uint32_t index) const {
    std::vector<uint32_t> children;
    for (uint32_t child = index + 1; child < (*this)[index].end; child = (*this)[child].end) children.push_back(child);
    return children;
}

uint32_t Snapshot::partOf(uint32_t index) const {
    while ((*this)[index].role == Role::Body && (*this)[index].depth > 1) index = (*this)[index].parent;
    return index;
}

bool Snapshot::isCutAway(const Item& item, const Vec3& point) const {
    return item.look->flag(Attribute::Cuttable) &&
           std::ranges::any_of(clipPlanes_, [&](const Plane& plane) { return plane.heightOf(point) > 0; });
}

bool Snapshot::isWhollyCut(const Item& item) const {
    const auto takesAll = [&](const Plane& plane) {
        return plane.heightOf(item.bounds.center()) > plane.reachOf(item.bounds);
    };
    return std::ranges::any_of(clipPlanes_, takesAll) && item.look->flag(Attribute::Cuttable);
}

Box Snapshot::shownBounds(uint32_t index) const {
    Box box;
    for (uint32_t i = index, end = (*this)[index].end; i < end; ++i) {
        if (i % kChunkSize == 0 && (i + kChunkSize <= end || end == size_)) {
            box.add(chunks_[i / kChunkSize]->shownBounds);
            i += kChunkSize - 1;
        } else if ((*this)[i].isShown()) {
            box.add((*this)[i].bounds);
        }
    }
    return box;
}

}  // namespace trammel
