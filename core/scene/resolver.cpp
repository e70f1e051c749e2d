#include "core/scene/resolver.h"

#include <algorithm>
#include <utility>

#include "core/scene/explosion.h"
#include "core/scene/name_sets.h"
#include "core/scene/section_cap.h"

namespace trammel {
namespace {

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
            Resolved offered{setting.value, setting.locked ? Origin::Locked : origin, source, depth_, rank};
            if (attribute == Attribute::Names) {
                offered.value = unitedNames(look_->text(attribute), std::get<std::string>(setting.value));
            } else if (!replaces(offered, (*look_)[attribute])) {
                continue;
            }
            if (!own_) look_ = own_ = std::make_shared<Look>(*look_);
            own_->put(attribute, std::move(offered));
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
    resolved_.clear();
    const std::shared_ptr<const Arrangement> before = std::exchange(next_.arrangement_, scene_.arrangement());
    const uint32_t kept = published_ && changes ? firstRestructured(*changes) : 0;
    if (kept == 0 || (kept != kNoIndex && before->explosion.amount + next_.arrangement().explosion.amount != 0)) {
        rebuild();
    } else {
        if (kept != kNoIndex) layOutFrom(kept);
        refresh(*changes, *before, kept);
    }
    cut(!before || before->section.planes != next_.arrangement().section.planes);
    for (uint32_t c = 0; c < next_.chunks_.size(); ++c) {
        if (ownedChunks_[c]) next_.chunks_[c]->summarize(c * Snapshot::kChunkSize);
    }
    published_ = std::make_shared<const Snapshot>(next_);
    return published_;
}

std::span<const uint32_t> Resolver::itemsOf(SegmentId id) const {
    const auto number = static_cast<size_t>(id);
    return number < items_.size() ? std::span(items_[number]) : std::span<const uint32_t>();
}

// The items before this one stay where they are; kNoIndex if all do. A change next to a segment that is itself new
// needs no look, since the change that brought that segment lies no later.
uint32_t Resolver::firstRestructured(std::span<const Change> changes) const {
    uint32_t first = kNoIndex;
    for (const Change& change : changes) {
        if (change.kind != ChangeKind::Structure) continue;
        const bool isAtFront = change.path.empty();
        for (const uint32_t index : itemsOf(isAtFront ? change.id : change.path[0]))
            first = std::min(first, isAtFront ? index + 1 : next_[index].end);
    }
    return first;
}

void Resolver::rebuild() {
    next_ = {};
    next_.arrangement_ = scene_.arrangement();
    next_.structureRevision_ = next_.placementRevision_ = cursor_;
    ownedChunks_.clear();
    contents_.clear();
    items_.assign(scene_.idLimit(), {});
    layOut(root_, kNoIndex, 0);
    resolveRange(0, next_.size_);
    explode();
}

void Resolver::layOutFrom(uint32_t first) {
    next_.structureRevision_ = next_.placementRevision_ = cursor_;
    items_.resize(scene_.idLimit());
    for (; next_.size_ > first; contents_.pop_back()) {
        const SegmentId step = next_[--next_.size_].segment;
        items_[static_cast<size_t>(step)].pop_back();
        if (contents_.back() != step) items_[static_cast<size_t>(contents_.back())].pop_back();
    }
    next_.chunks_.resize((first - 1) / Snapshot::kChunkSize + 1);
    ownedChunks_.resize(next_.chunks_.size());
    writable(first - 1);
    next_.chunks_.back()->items.resize((first - 1) % Snapshot::kChunkSize + 1);
    SegmentId last = SegmentId::None;
    for (uint32_t index = first - 1; index != kNoIndex; index = next_[index].parent) {
        const std::vector<SegmentId>& children = scene_.content(next_[index].segment).children;
        const uint32_t depth = next_[index].depth + 1;
        auto child =
            last == SegmentId::None ? children.begin() : std::find(children.rbegin(), children.rend(), last).base();
        for (; child != children.end(); ++child) layOut(*child, index, depth);
        writable(index).end = next_.size_;
        last = next_[index].segment;
    }
}

void Resolver::layOut(SegmentId id, uint32_t parent, uint32_t depth) {
    const uint32_t index = next_.size_++;
    if (index % Snapshot::kChunkSize == 0) {
        next_.chunks_.push_back(std::make_shared<Snapshot::Chunk>());
        if (index > 0) next_.chunks_.back()->items.reserve(Snapshot::kChunkSize);
        ownedChunks_.push_back(true);
    }
    const Segment& content = scene_.content(id);
    next_.chunks_.back()->items.push_back({.segment = id, .role = content.role, .parent = parent, .depth = depth});
    items_[static_cast<size_t>(id)].push_back(index);
    if (content.id != id) items_[static_cast<size_t>(content.id)].push_back(index);
    contents_.push_back(content.id);
    for (const SegmentId child : content.children) layOut(child, index, depth + 1);
    writable(index).end = next_.size_;
}

// Upward from the occurrences of its last step, since the way down would scan siblings.
void Resolver::noteItemsAt(const Path& path, SegmentId holder, std::vector<uint32_t>& stale) const {
    for (const uint32_t index : itemsOf(path.empty() ? holder : path.back())) {
        uint32_t above = index;
        auto step = path.rbegin();
        for (; step != path.rend() && above != 0 && next_[above].segment == *step; ++step) above = next_[above].parent;
        if (step == path.rend() && (next_[above].segment == holder || contents_[above] == holder))
            stale.push_back(index);
    }
}

// The items from `firstNew` on have just been laid out.
void Resolver::refresh(std::span<const Change> changes, const Arrangement& before, uint32_t firstNew) {
    std::vector<uint32_t> stale;
    size_t looks = 0;
    for (const Change& change : changes) {
        if (change.kind == ChangeKind::Label || change.kind >= ChangeKind::Structure) continue;
        if (change.kind == ChangeKind::Transform || change.kind == ChangeKind::Geometry ||
            change.kind == ChangeKind::Extent)
            next_.placementRevision_ = cursor_;
        // Many changes to what is placed many times are cheaper to redo all at once.
        looks += itemsOf(change.path.empty() ? change.id : change.path.back()).size();
        if (looks > 4 * size_t{next_.size()} || scene_.isUsedAsStyle(change.id)) {
            stale.push_back(0);
        } else {
            noteItemsAt(change.path, change.id, stale);
        }
    }
    noteMoves(before, stale);
    // How far a part flies depends on all the others.
    const Explosion& explosion = next_.arrangement().explosion;
    const bool explodesAnew = explosion != before.explosion || (explosion.amount != 0 && !stale.empty());
    if (explodesAnew) {
        stale.assign(1, 0);
        next_.placementRevision_ = cursor_;
    }
    std::ranges::sort(stale);
    uint32_t doneUpTo = 0;
    for (const uint32_t index : stale) {
        if (index < doneUpTo || index >= firstNew) continue;
        doneUpTo = next_[index].end;
        resolveRange(index, std::min(doneUpTo, firstNew));
    }
    if (firstNew < next_.size()) resolveRange(firstNew, next_.size());
    if (explodesAnew) explode();
}

void Resolver::noteMoves(const Arrangement& before, std::vector<uint32_t>& stale) {
    const std::map<Path, Mat4>& now = next_.arrangement().moves;
    for (const auto& [some, others] : {std::pair(&before.moves, &now), std::pair(&now, &before.moves)}) {
        for (const auto& [path, move] : *some) {
            if (const auto other = others->find(path); other != others->end() && other->second == move) continue;
            noteItemsAt(path, root_, stale);
            next_.placementRevision_ = cursor_;
        }
    }
}

void Resolver::explode() {
    if (next_.arrangement().explosion.amount == 0) return;
    const std::vector<Vec3> offsets = explosionOffsets(next_, next_.arrangement().explosion);
    for (uint32_t i = 0; i < next_.size(); ++i) {
        Item& item = writable(i);
        item.explosion = offsets[i];
        item.world = translation(offsets[i]) * item.world;
        item.bounds = {item.bounds.min + offsets[i], item.bounds.max + offsets[i]};
    }
}

void Resolver::cut(bool all) {
    const std::vector<Plane>& planes = next_.arrangement().section.planes;
    if (all || next_.clipPlanes_.size() != planes.size()) {
        const double hair = planes.empty() ? 0 : 2e-6 * scene_.bounds(root_).diagonal();
        next_.clipPlanes_ = planes;
        for (Plane& plane : next_.clipPlanes_) plane.origin -= plane.normal * hair;
    }
    const auto recut = [&](uint32_t index) {
        const Item& item = next_[index];
        const bool isCut = !planes.empty() && item.isShown() && item.look->flag(Attribute::Cuttable);
        GeometryPtr cap = isCut ? sectionCap(*item.geometry, item.world, planes, next_.clipPlanes_) : nullptr;
        if (cap != item.cap) writable(index).cap = std::move(cap);
    };
    if (!all) std::ranges::for_each(resolved_, recut);
    for (uint32_t i = 0; all && i < next_.size(); ++i) recut(i);
}

void Resolver::resolveRange(uint32_t first, uint32_t end) {
    std::vector<uint32_t> ancestors;
    for (uint32_t i = next_[first].parent; i != kNoIndex; i = next_[i].parent) ancestors.push_back(i);
    holders_.clear();
    for (; !ancestors.empty(); ancestors.pop_back()) enter(next_[ancestors.back()]);
    for (uint32_t i = first; i < end; ++i) {
        Item& item = writable(i);
        resolved_.push_back(i);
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
    const std::map<Path, Mat4>& moves = next_.arrangement().moves;
    const auto move = moves.find(path_);
    item.moved = move != moves.end() || (parent != nullptr && parent->moved);
    item.explosion = Vec3(0);
    item.world = move != moves.end() ? move->second * step.transform : step.transform;
    if (parent != nullptr) item.world = parent->world * item.world;
    if (step.isInclude()) item.world *= content.transform;
    item.geometry = content.geometry;

    LookBuilder look(scene_, parent != nullptr ? parent->look : std::make_shared<Look>(), item.depth);
    if (step.isInclude()) look.offer(step.attributes, Origin::Override, step.id, 2 * item.depth);
    look.offerSegment(content);
    for (const Holder& holder : holders_) {
        const auto found = holder.segment->overrides.find(Path(path_.begin() + holder.depth, path_.end()));
        if (found != holder.segment->overrides.end()) {
            look.offer(found->second, Origin::Override, holder.segment->id, holder.rank);
        }
    }
    item.look = look.take();
    item.bounds = item.geometry ? transformBox(item.world, item.geometry->bounds) : Box();
    // What is measured in pixels takes up no room in the model.
    if (item.geometry && item.look->flag(Attribute::FixedSize)) item.bounds = {item.world[3], item.world[3]};
}

Item& Resolver::writable(uint32_t index) {
    const uint32_t chunk = index / Snapshot::kChunkSize;
    if (!ownedChunks_[chunk]) {
        next_.chunks_[chunk] = std::make_shared<Snapshot::Chunk>(*next_.chunks_[chunk]);
        ownedChunks_[chunk] = true;
    }
    return next_.chunks_[chunk]->items[index % Snapshot::kChunkSize];
}

}  // namespace trammel
