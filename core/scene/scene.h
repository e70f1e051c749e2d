// The segment tree. It is read freely and changed only through a Transaction.
#pragma once

#include <span>

#include "core/scene/edit.h"

namespace trammel {

class Scene {
public:
    static constexpr SegmentId kRoot{1};     // "/"
    static constexpr SegmentId kModel{2};    // "/model": what views show
    static constexpr SegmentId kLibrary{3};  // "/library": segments that are shown only where they are included
    static constexpr SegmentId kStyles{4};   // "/styles"

    Scene();

    // Null if there is no such segment, or the key is stale. An edit invalidates the pointer.
    const Segment* find(SegmentId id) const { return find(keyOf(id)); }
    const Segment* find(SegmentKey key) const;
    SegmentKey keyOf(SegmentId id) const;

    // The segment must exist.
    const Segment& operator[](SegmentId id) const { return slots_[slotOf_[static_cast<size_t>(id)]].segment; }

    // What a step of a path shows: an include's target, or else the segment itself.
    const Segment& content(SegmentId id) const;

    // An include without a name goes by its target's.
    const std::string& displayName(SegmentId id) const;

    bool isUsedAsStyle(SegmentId id) const { return keyOf(id) && slots_[keyOf(id).index].styleUses > 0; }
    const std::vector<SegmentId>& includersOf(SegmentId id) const { return slots_[keyOf(id).index].includers; }

    // Whether `outer` is `inner`, or holds it through children and includes.
    bool liesWithin(SegmentId inner, SegmentId outer) const;

    // Around all that the segment holds, hidden or not, in its parent's coordinates. Cached.
    Box bounds(SegmentId id) const;

    const std::shared_ptr<const Arrangement>& arrangement() const { return arrangement_; }
    const std::shared_ptr<const Review>& review() const { return review_; }

    // Every id in use is below this.
    size_t idLimit() const { return slotOf_.size(); }

    // The log's position; it grows by one with each edit.
    uint64_t revision() const { return logStart_ + log_.size(); }

    // Nothing if the log no longer reaches back that far, and the reader must start afresh.
    std::optional<std::span<const Change>> changesSince(uint64_t revision) const;

private:
    friend class Transaction;

    struct Slot {
        Segment segment;
        uint32_t generation = 0;
        uint32_t styleUses = 0;
        std::vector<SegmentId> includers;
        mutable std::optional<Box> bounds;
    };

    // Each of these refuses the edit and changes nothing, or returns its inverse.
    Result<Edit> apply(Edit edit);
    Result<Edit> perform(InsertSegment edit);
    Result<Edit> perform(EraseSegment edit);
    Result<Edit> perform(MoveSegment edit);
    Result<Edit> perform(SetName edit);
    Result<Edit> perform(SetProperties edit);
    Result<Edit> perform(SetTransform edit);
    Result<Edit> perform(SetGeometry edit);
    Result<Edit> perform(SetStyle edit);
    Result<Edit> perform(SetAttribute edit);
    Result<Edit> perform(SetOverride edit);
    Result<Edit> perform(SetArrangement edit);
    Result<Edit> perform(SetReview edit);

    Slot& slot(SegmentId id) { return slots_[slotOf_[static_cast<size_t>(id)]]; }
    Result<> checkInsert(const Segment& segment) const;
    void attach(SegmentId id, size_t position);
    size_t detach(SegmentId id, SegmentId parent);
    void noteStructure(SegmentId parent, size_t position);
    void occupy(Segment segment);
    void invalidateBounds(SegmentId id);
    void record(ChangeKind kind, SegmentId id, Path path = {});

    std::vector<Slot> slots_;
    std::vector<uint32_t> freeSlots_;
    std::vector<uint32_t> slotOf_;  // by id
    std::shared_ptr<const Arrangement> arrangement_;
    std::shared_ptr<const Review> review_;
    std::vector<Change> log_;
    uint64_t logStart_ = 0;
};

}  // namespace trammel
