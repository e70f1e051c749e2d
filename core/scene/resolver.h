// The one resolve stage: it flattens the segment tree into the items that drawing, picking and export all read.
#pragma once

#include "core/scene/scene.h"
#include "core/scene/snapshot.h"

namespace trammel {

// An attribute comes from the first of: the outermost lock; an override (the outermost holder wins, and of one
// holder's the longest path); the segment itself; its style; its parent; the default.
class Resolver {
public:
    explicit Resolver(const Scene& scene, SegmentId root = Scene::kModel) : scene_(scene), root_(root) {}

    // Follows the change log, and redoes only the items that it names and, after an insertion or removal, those that
    // come later. Without changes it returns the same snapshot.
    const SnapshotPtr& snapshot();

private:
    struct Holder {
        const Segment* segment;
        uint32_t depth;
        uint32_t rank;
    };

    std::span<const uint32_t> itemsOf(SegmentId id) const;
    uint32_t firstRestructured(std::span<const Change> changes) const;
    void rebuild();
    void layOutFrom(uint32_t first);
    void layOut(SegmentId id, uint32_t parent, uint32_t depth);
    void noteItemsAt(const Path& path, SegmentId holder, std::vector<uint32_t>& stale) const;
    void refresh(std::span<const Change> changes, const Arrangement& before, uint32_t firstNew);
    void noteMoves(const Arrangement& before, std::vector<uint32_t>& stale);
    void explode();
    void cut(bool all);
    void resolveRange(uint32_t first, uint32_t end);
    void enter(const Item& item);
    void resolveItem(Item& item, const Item* parent);
    Item& writable(uint32_t index);

    const Scene& scene_;
    SegmentId root_;
    SnapshotPtr published_;
    uint64_t cursor_ = 0;

    Snapshot next_;
    std::vector<uint32_t> resolved_;            // the items that were redone for it
    std::vector<bool> ownedChunks_;             // those of next_ that no published snapshot shares
    std::vector<std::vector<uint32_t>> items_;  // by segment id: where it is a step or a step's target
    std::vector<SegmentId> contents_;           // by item: its step's target, or else its step
    Path path_;                                 // of the item being resolved
    std::vector<Holder> holders_;               // the segments on that path that hold overrides
};

}  // namespace trammel
