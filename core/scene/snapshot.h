// The scene as resolve leaves it: one item for each occurrence, depth first. A snapshot never changes, so background
// work can hold one while the scene is edited.
#pragma once

#include "core/scene/arrangement.h"
#include "core/scene/selection.h"

namespace trammel {

// In rising order of strength; a face's own colour stands between Local and Override.
enum class Origin : uint8_t { Default, Inherited, Style, Local, Override, Locked };

struct Resolved {
    Value value;
    Origin origin = Origin::Default;     // as seen where it was set; Item::originOf() tells it for an item
    SegmentId source = SegmentId::None;  // the segment that holds the setting
    uint32_t depth = 0;                  // of the item at which it took effect
    uint32_t rank = 0;                   // of an override's holder: lower is further out
};

// A value for every attribute. Items that set nothing share their parent's.
struct Look {
    std::array<Resolved, kAttributes.size()> values;

    const Resolved& operator[](Attribute attribute) const { return values[static_cast<size_t>(attribute)]; }
    bool flag(Attribute attribute) const { return std::get<bool>((*this)[attribute].value); }
    double number(Attribute attribute) const { return std::get<double>((*this)[attribute].value); }
    Color color(Attribute attribute) const { return std::get<Color>((*this)[attribute].value); }

    // Whether the value also holds for faces that have one of their own.
    bool beatsFaces(Attribute attribute) const { return (*this)[attribute].origin >= Origin::Override; }
};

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

    bool isShown() const { return geometry && look->flag(Attribute::Visible); }
    Origin originOf(Attribute attribute) const;

    // Where it is for measuring.
    Mat4 assembled() const { return translation(-explosion) * world; }
    const GeometryPtr& geometryOf(Element element) const { return element.onCap ? cap : geometry; }
};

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
        std::vector<Entry> shown;        // the largest first
        std::vector<double> priorities;  // of picking, each once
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

    std::vector<std::shared_ptr<Chunk>> chunks_;
    std::shared_ptr<const Arrangement> arrangement_;
    std::vector<Plane> clipPlanes_;
    uint32_t size_ = 0;
    uint64_t structureRevision_ = 0;
    uint64_t placementRevision_ = 0;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

}  // namespace trammel
