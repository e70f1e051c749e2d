// The scene as resolve leaves it: one item for each occurrence, depth first. A snapshot never changes, so background
// work can hold one while the scene is edited.
#pragma once

#include "core/scene/arrangement.h"
#include "core/scene/look.h"
#include "core/scene/selection.h"

namespace trammel {

struct Item {
    SegmentId segment = SegmentId::None;  // the last step of its path
    Role role = Role::Assembly;
    uint32_t parent = kNoIndex;
    uint32_t end = 0;  // the items after this one and before `end` lie below it
    uint32_t depth = 0;
    Mat4 world{1};       // where it is drawn
    Vec3 explosion{0};   // the part of that which only an explosion adds
    bool moved = false;  // by the user, itself or with its assembly
    GeometryPtr geometry;
    GeometryPtr cap;  // where the section cuts it open, in the same coordinates
    Box bounds;       // of its own geometry, in the world
    std::shared_ptr<const Look> look;

    // Only the presenter fills these in. Both are in the geometry's coordinates.
    GeometryPtr skin;   // drawn in place of the geometry, with the same faces
    GeometryPtr marks;  // text, markers and further lines: unlit, in their own colours, and in every style

    const GeometryPtr& drawn() const { return skin ? skin : geometry; }

    // With any other marker, they are among the marks.
    bool showsPlainPoints() const {
        return look->flag(Attribute::MarkersVisible) && look->text(Attribute::Marker) == "point";
    }

    // What lies over all else is also picked before it.
    double pickPriority() const {
        return look->number(Attribute::PickPriority) + (look->flag(Attribute::Overlay) ? 1000 : 0);
    }

    bool isShown() const { return geometry && look->flag(Attribute::Visible); }

    // An annotation is drawn and picked, but never counted, measured, studied or exported.
    bool isMatter() const { return geometry && !look->flag(Attribute::Annotation); }

    Origin originOf(Attribute attribute) const;

    // Where it is for measuring.
    Mat4 assembled() const { return translation(-explosion) * world; }
    const GeometryPtr& geometryOf(Element element) const { return element.onCap ? cap : geometry; }
};

inline bool hasElement(const Item& item, Element element) {
    const GeometryPtr& geometry = item.geometryOf(element);
    return element.kind == ElementKind::Whole || (geometry && element.index < countOf(*geometry, element.kind));
}

class Snapshot {
public:
    // Items are kept in runs that snapshots share. Neighbours in the tree are mostly neighbours in space, so these are
    // also the nodes that culling goes by.
    static constexpr uint32_t kChunkSize = 256;

    struct Chunk {
        struct Entry {
            float size;  // the diagonal of its bounds
            uint32_t item;
        };

        std::vector<Item> items;
        Box shownBounds;
        std::vector<Entry> shown;         // the largest first
        std::vector<double> priorities;   // of picking, each once
        std::vector<uint32_t> presented;  // the shown items that need the presenter

        void summarize(uint32_t firstItem);
    };

    std::span<const std::shared_ptr<Chunk>> chunks() const { return chunks_; }

    uint32_t size() const { return size_; }
    const Item& operator[](uint32_t index) const { return chunks_[index / kChunkSize]->items[index % kChunkSize]; }

    Path pathOf(uint32_t index) const;

    // The item at `path` below the item `from`, or kNoIndex.
    uint32_t find(const Path& path, uint32_t from = 0) const;

    std::vector<uint32_t> childrenOf(uint32_t index) const;

    // The part that a body belongs to; any other item itself.
    uint32_t partOf(uint32_t index) const;

    // Around what is shown at and below an item.
    Box shownBounds(uint32_t index = 0) const;

    const Arrangement& arrangement() const { return *arrangement_; }

    // The section's planes, a hair inside what they keep, so that a face which lies in one is cut away too.
    std::span<const Plane> clipPlanes() const { return clipPlanes_; }
    bool isCutAway(const Item& item, const Vec3& point) const;
    bool isWhollyCut(const Item& item) const;

    // These change when items come or go, and when anything that bears on their bounds changes.
    uint64_t structureRevision() const { return structureRevision_; }
    uint64_t placementRevision() const { return placementRevision_; }

private:
    friend class Resolver;
    friend class SnapshotDraft;

    std::vector<std::shared_ptr<Chunk>> chunks_;
    std::shared_ptr<const Arrangement> arrangement_;
    std::vector<Plane> clipPlanes_;
    uint32_t size_ = 0;
    uint64_t structureRevision_ = 0;
    uint64_t placementRevision_ = 0;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

// Makes a snapshot from another, with the same items. It copies only the chunks that are changed.
class SnapshotDraft {
public:
    explicit SnapshotDraft(const Snapshot& from) : next_(from), owned_(from.chunks_.size()) {}

    const Item& operator[](uint32_t index) const { return next_[index]; }
    Item& edit(uint32_t index);
    void adoptChunk(size_t chunk, const Snapshot& other) { next_.chunks_[chunk] = other.chunks_[chunk]; }

    // If any bounds have changed. `serial` tells this placement from others that are made from the same snapshot.
    void notePlacement(uint64_t serial) {
        next_.placementRevision_ = (next_.placementRevision_ & ((1ULL << 40) - 1)) | serial << 40;
    }

    SnapshotPtr finish() &&;

private:
    Snapshot next_;
    std::vector<bool> owned_;
};

}  // namespace trammel
