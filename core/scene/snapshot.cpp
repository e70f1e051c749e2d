#include "core/scene/snapshot.h"

#include <algorithm>

namespace trammel {

Origin Item::originOf(Attribute attribute) const {
    const Resolved& resolved = (*look)[attribute];
    const bool passedDown = resolved.origin == Origin::Style || resolved.origin == Origin::Local;
    return passedDown && resolved.depth < depth ? Origin::Inherited : resolved.origin;
}

void Snapshot::Chunk::summarize(uint32_t firstItem) {
    shownBounds = {};
    shown.clear();
    priorities.clear();
    presented.clear();
    for (uint32_t i = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        if (!item.isShown() || item.bounds.empty()) continue;
        shownBounds.add(item.bounds);
        if (!std::ranges::contains(priorities, item.pickPriority())) priorities.push_back(item.pickPriority());
        if (item.geometry->needsPresenting || item.look->needsPresenting()) presented.push_back(firstItem + i);
        // A point is drawn some pixels wide, however small its bounds.
        const double size = item.geometry->points.positions.empty() ? item.bounds.diagonal() : kInfinity;
        shown.push_back({static_cast<float>(size), firstItem + i});
    }
    std::ranges::sort(shown, std::greater(), &Entry::size);
}

Item& SnapshotDraft::edit(uint32_t index) {
    const uint32_t chunk = index / Snapshot::kChunkSize;
    if (!owned_[chunk]) next_.chunks_[chunk] = std::make_shared<Snapshot::Chunk>(*next_.chunks_[chunk]);
    owned_[chunk] = true;
    return next_.chunks_[chunk]->items[index % Snapshot::kChunkSize];
}

SnapshotPtr SnapshotDraft::finish() && {
    for (uint32_t c = 0; c < owned_.size(); ++c) {
        if (owned_[c]) next_.chunks_[c]->summarize(c * Snapshot::kChunkSize);
    }
    return std::make_shared<const Snapshot>(std::move(next_));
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
