#include "core/scene/resolver.h"

#include <algorithm>

namespace trammel {
namespace {

std::shared_ptr<const Look> defaultLook() {
    auto look = std::make_shared<Look>();
    for (const AttributeInfo& info : kAttributes)
        look->values[static_cast<size_t>(info.attribute)].value = info.fallback;
    return look;
}

// Settings are offered from the root downward, and at one segment from the weakest to the strongest.
bool replaces(const Resolved& offer, const Resolved& held) {
    if (held.origin == Origin::Locked) return false;
    if (held.origin != Origin::Override || offer.origin == Origin::Locked) return true;
    return offer.origin == Origin::Override && offer.rank <= held.rank;
}

// Copies the inherited look only once something is set.
class LookBuilder {
public:
    LookBuilder(const Scene& scene, std::shared_ptr<const Look> inherited, uint32_t depth)
        : scene_(scene), look_(std::move(inherited)), depth_(depth) {}

    void offer(const AttributeSet& settings, Origin origin, SegmentId source, uint32_t rank = 0) {
        for (const auto& [attribute, setting] : settings) {
            const Resolved offered{setting.value, setting.locked ? Origin::Locked : origin, source, depth_, rank};
            if (!replaces(offered, (*look_)[attribute])) continue;
            if (!own_) look_ = own_ = std::make_shared<Look>(*look_);
            own_->values[static_cast<size_t>(attribute)] = offered;
        }
    }

    void offerSegment(const Segment& segment, Origin origin = Origin::Local) {
        if (segment.style != SegmentId::None) offerSegment(scene_[segment.style], Origin::Style);
        offer(segment.attributes, origin, segment.id);
    }

    std::shared_ptr<const Look> take() { return std::move(look_); }

private:
    const Scene& scene_;
    std::shared_ptr<const Look> look_;
    std::shared_ptr<Look> own_;
    uint32_t depth_;
};

}  // namespace

const SnapshotPtr& Resolver::snapshot() {
    if (published_ && cursor_ == scene_.revision()) return published_;
    const auto changes = scene_.changesSince(cursor_);
    cursor_ = scene_.revision();
    ownedChunks_.assign(next_.chunks_.size(), false);
    if (!published_ || !changes || std::ranges::count(*changes, ChangeKind::Structure, &Change::kind) > 0) {
        rebuild();
    } else {
        refresh(*changes);
    }
    published_ = std::make_shared<const Snapshot>(next_);
    return published_;
}

void Resolver::rebuild() {
    next_ = {};
    next_.structureRevision_ = next_.placementRevision_ = cursor_;
    ownedChunks_.clear();
    items_.assign(scene_.idLimit(), {});
    layOut(root_, kNoIndex, 0);
    resolveBelow(0);
}

void Resolver::layOut(SegmentId id, uint32_t parent, uint32_t depth) {
    const uint32_t index = next_.size_++;
    if (index % Snapshot::kChunkSize == 0) {
        next_.chunks_.push_back(std::make_shared<Snapshot::Chunk>());
        ownedChunks_.push_back(true);
    }
    const Segment& content = scene_.content(id);
    next_.chunks_.back()->push_back({.segment = id, .role = content.role, .parent = parent, .depth = depth});
    items_[static_cast<size_t>(id)].push_back(index);
    if (content.id != id) items_[static_cast<size_t>(content.id)].push_back(index);
    for (const SegmentId child : content.children) layOut(child, index, depth + 1);
    writable(index).end = next_.size_;
}

void Resolver::refresh(std::span<const Change> changes) {
    // Finding an item by its path scans siblings, so for many paths it is cheaper to redo their holder.
    constexpr size_t kMostPathsToFollow = 64;
    std::vector<uint32_t> stale;
    for (const Change& change : changes) {
        if (change.kind == ChangeKind::Label) continue;
        if (change.kind == ChangeKind::Transform || change.kind == ChangeKind::Geometry)
            next_.placementRevision_ = cursor_;
        if (scene_.isUsedAsStyle(change.id)) stale.push_back(0);
        for (const uint32_t index : items_[static_cast<size_t>(change.id)]) {
            stale.push_back(changes.size() > kMostPathsToFollow ? index : next_.find(change.path, index));
        }
    }
    std::ranges::sort(stale);
    uint32_t doneUpTo = 0;
    for (const uint32_t index : stale) {
        if (index < doneUpTo || index == kNoIndex) continue;
        resolveBelow(index);
        doneUpTo = next_[index].end;
    }
}

void Resolver::resolveBelow(uint32_t first) {
    std::vector<uint32_t> ancestors;
    for (uint32_t i = next_[first].parent; i != kNoIndex; i = next_[i].parent) ancestors.push_back(i);
    holders_.clear();
    for (; !ancestors.empty(); ancestors.pop_back()) enter(next_[ancestors.back()]);
    for (uint32_t i = first, end = next_[first].end; i < end; ++i) {
        Item& item = writable(i);
        enter(item);
        resolveItem(item, item.parent == kNoIndex ? nullptr : &next_[item.parent]);
    }
}

void Resolver::enter(const Item& item) {
    path_.resize(item.depth);
    if (item.depth > 0) path_.back() = item.segment;
    while (!holders_.empty() && holders_.back().depth >= item.depth) holders_.pop_back();
    const Segment& step = scene_[item.segment];
    const Segment& content = scene_.content(item.segment);
    if (step.isInclude() && !step.overrides.empty()) holders_.push_back({&step, item.depth, 2 * item.depth});
    if (!content.overrides.empty()) holders_.push_back({&content, item.depth, 2 * item.depth + 1});
}

void Resolver::resolveItem(Item& item, const Item* parent) {
    const Segment& step = scene_[item.segment];
    const Segment& content = scene_.content(item.segment);
    item.world = parent != nullptr ? parent->world * step.transform : step.transform;
    if (step.isInclude()) item.world *= content.transform;
    item.geometry = content.geometry;
    item.bounds = item.geometry ? transformBox(item.world, item.geometry->bounds) : Box();

    LookBuilder look(scene_, parent != nullptr ? parent->look : defaultLook(), item.depth);
    if (step.isInclude()) look.offer(step.attributes, Origin::Override, step.id, 2 * item.depth);
    look.offerSegment(content);
    for (const Holder& holder : holders_) {
        const auto found = holder.segment->overrides.find(Path(path_.begin() + holder.depth, path_.end()));
        if (found != holder.segment->overrides.end()) {
            look.offer(found->second, Origin::Override, holder.segment->id, holder.rank);
        }
    }
    item.look = look.take();
}

Item& Resolver::writable(uint32_t index) {
    const uint32_t chunk = index / Snapshot::kChunkSize;
    if (!ownedChunks_[chunk]) {
        next_.chunks_[chunk] = std::make_shared<Snapshot::Chunk>(*next_.chunks_[chunk]);
        ownedChunks_[chunk] = true;
    }
    return (*next_.chunks_[chunk])[index % Snapshot::kChunkSize];
}

}  // namespace trammel
