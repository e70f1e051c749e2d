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

    // Follows the change log, and redoes only the items that it names. Without changes it returns the same snapshot.
    const SnapshotPtr& snapshot();

private:
    struct Holder {
        const Segment* segment;
        uint32_t depth;
        uint32_t rank;
    };

    void summarize();
    void rebuild();
    void layOut(SegmentId id, uint32_t parent, uint32_t depth);
    void refresh(std::span<const Change> changes, const Arrangement& before);
    void noteMoves(const Arrangement& before, std::vector<uint32_t>& stale);
    void explode();
    void cut(bool all);
    void resolveBelow(uint32_t first);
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
    Path path_;                                 // of the item being resolved
    std::vector<Holder> holders_;               // the segments on that path that hold overrides
};

}  // namespace trammel
