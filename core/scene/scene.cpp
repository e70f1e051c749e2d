#include "core/scene/scene.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "core/review/review.h"

namespace trammel {
namespace {

// A reader that lags by more edits than this is better off resolving everything.
constexpr size_t kLogCapacity = size_t{1} << 17;

ChangeKind kindOf(Attribute attribute) {
    if (attribute == Attribute::FixedSize) return ChangeKind::Extent;
    return attribute == Attribute::Visible ? ChangeKind::Visibility : ChangeKind::Look;
}

Result<> checkTransform(const Mat4& m) {
    const bool affine = m[0].w == 0 && m[1].w == 0 && m[2].w == 0 && m[3].w == 1;
    if (affine && isFinite(m[0] + m[1] + m[2] + m[3])) return {};
    return fail("a transform must be affine and finite");
}

Result<> checkSetting(Attribute attribute, const std::optional<Setting>& setting) {
    if (!setting || suits(attribute, setting->value)) return {};
    return fail("the attribute \"{}\" cannot take this value", infoOf(attribute).name);
}

// Searches from the end, where undo and bulk removal find their segment at once.
size_t eraseFrom(std::vector<SegmentId>& ids, SegmentId id) {
    const auto place = std::prev(std::find(ids.rbegin(), ids.rend(), id).base());
    const auto position = static_cast<size_t>(place - ids.begin());
    ids.erase(place);
    return position;
}

}  // namespace

bool startsWith(const Path& path, const Path& prefix) {
    return path.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), path.begin());
}

Scene::Scene() : arrangement_(std::make_shared<Arrangement>()), review_(std::make_shared<Review>()) {
    occupy({.id = kRoot, .children = {kModel, kLibrary, kStyles}});
    occupy({.id = kModel, .parent = kRoot, .name = "model"});
    occupy({.id = kLibrary, .parent = kRoot, .name = "library"});
    occupy({.id = kStyles, .parent = kRoot, .name = "styles"});
}

const Segment* Scene::find(SegmentKey key) const {
    if (key.index >= slots_.size() || slots_[key.index].generation != key.generation) return nullptr;
    return &slots_[key.index].segment;
}

SegmentKey Scene::keyOf(SegmentId id) const {
    const auto number = static_cast<size_t>(id);
    if (number >= slotOf_.size() || slotOf_[number] == kNoIndex) return {};
    return {slotOf_[number], slots_[slotOf_[number]].generation};
}

const Segment& Scene::content(SegmentId id) const {
    const Segment& segment = (*this)[id];
    return segment.isInclude() ? (*this)[segment.target] : segment;
}

const std::string& Scene::displayName(SegmentId id) const {
    return (*this)[id].name.empty() ? content(id).name : (*this)[id].name;
}

Box Scene::bounds(SegmentId id) const {
    const Slot& slot = slots_[keyOf(id).index];
    if (!slot.bounds) {
        const Segment& segment = slot.segment;
        Box box = segment.isInclude() ? bounds(segment.target) : Box();
        if (segment.geometry) box.add(segment.geometry->bounds);
        for (const SegmentId child : segment.children) box.add(bounds(child));
        slot.bounds = transformBox(segment.transform, box);
    }
    return *slot.bounds;
}

std::optional<std::span<const Change>> Scene::changesSince(uint64_t revision) const {
    if (revision < logStart_) return std::nullopt;
    return std::span(log_).subspan(revision - logStart_);
}

Result<Edit> Scene::apply(Edit edit) {
    return std::visit(
        [this](auto& one) -> Result<Edit> {
            if constexpr (requires { one.id; }) {
                if (!keyOf(one.id)) return fail("the segment does not exist");
            }
            return perform(std::move(one));
        },
        edit);
}

Result<> Scene::checkInsert(const Segment& segment) const {
    const Segment* parent = find(segment.parent);
    if (segment.id == SegmentId::None || keyOf(segment.id)) return fail("the segment's id is taken");
    if (parent == nullptr || parent->isInclude()) return fail("the parent does not exist, or is an include");
    if (!segment.children.empty()) return fail("a new segment has no children");
    if (segment.style != SegmentId::None && !keyOf(segment.style)) return fail("the style does not exist");
    for (const auto& [attribute, setting] : segment.attributes) {
        if (auto checked = checkSetting(attribute, setting); !checked) return checked;
    }
    if (segment.isInclude()) {
        const Segment* target = find(segment.target);
        if (target == nullptr || target->isInclude()) return fail("the target does not exist, or is an include");
        if (segment.geometry || segment.style != SegmentId::None) return fail("an include has no geometry or style");
        if (liesWithin(segment.parent, segment.target)) return fail("\"{}\" would contain itself", target->name);
    }
    return checkTransform(segment.transform);
}

bool Scene::liesWithin(SegmentId inner, SegmentId outer) const {
    if ((*this)[outer].children.empty() && !(*this)[outer].isInclude()) return inner == outer;
    std::vector<SegmentId> open{inner};
    std::unordered_set<SegmentId> seen;
    while (!open.empty()) {
        const SegmentId id = open.back();
        open.pop_back();
        if (id == outer) return true;
        if (id == SegmentId::None || !seen.insert(id).second) continue;
        const Slot& slot = slots_[keyOf(id).index];
        open.push_back(slot.segment.parent);
        open.insert(open.end(), slot.includers.begin(), slot.includers.end());
    }
    return false;
}

void Scene::occupy(Segment segment) {
    if (freeSlots_.empty()) {
        freeSlots_.push_back(static_cast<uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const auto number = static_cast<size_t>(segment.id);
    if (number >= slotOf_.size()) slotOf_.resize(number + 1, kNoIndex);
    slotOf_[number] = freeSlots_.back();
    slots_[freeSlots_.back()].segment = std::move(segment);
    freeSlots_.pop_back();
}

Result<Edit> Scene::perform(InsertSegment edit) {
    if (auto checked = checkInsert(edit.segment); !checked) return fail(checked.error());
    const SegmentId id = edit.segment.id;
    if (edit.segment.isInclude()) slot(edit.segment.target).includers.push_back(id);
    if (edit.segment.style != SegmentId::None) ++slot(edit.segment.style).styleUses;
    occupy(std::move(edit.segment));
    attach(id, edit.position);
    return EraseSegment{id};
}

void Scene::attach(SegmentId id, size_t position) {
    const SegmentId parent = (*this)[id].parent;
    std::vector<SegmentId>& siblings = slot(parent).segment.children;
    position = std::min(position, siblings.size());
    siblings.insert(siblings.begin() + static_cast<ptrdiff_t>(position), id);
    noteStructure(parent, position);
}

size_t Scene::detach(SegmentId id, SegmentId parent) {
    const size_t position = eraseFrom(slot(parent).segment.children, id);
    noteStructure(parent, position);
    return position;
}

void Scene::noteStructure(SegmentId parent, size_t position) {
    invalidateBounds(parent);
    record(ChangeKind::Structure, parent, position > 0 ? Path{(*this)[parent].children[position - 1]} : Path());
}

Result<Edit> Scene::perform(MoveSegment edit) {
    const Segment* parent = find(edit.parent);
    if (edit.id <= kStyles) return fail("“{}” is a fixed part of the scene", (*this)[edit.id].name);
    if (parent == nullptr || parent->isInclude()) return fail("the parent does not exist, or is an include");
    if (liesWithin(edit.parent, edit.id)) return fail("“{}” would contain itself", displayName(edit.id));
    const SegmentId before = std::exchange(slot(edit.id).segment.parent, edit.parent);
    const size_t position = detach(edit.id, before);
    attach(edit.id, edit.position);
    return MoveSegment{edit.id, before, position};
}

Result<Edit> Scene::perform(EraseSegment edit) {
    Slot& erased = slot(edit.id);
    if (edit.id <= kStyles) return fail("\"{}\" is a fixed part of the scene", erased.segment.name);
    if (!erased.segment.children.empty() || !erased.includers.empty() || erased.styleUses > 0) {
        return fail("\"{}\" is still in use", erased.segment.name);
    }
    Segment segment = std::move(erased.segment);
    erased = {.generation = erased.generation + 1};
    freeSlots_.push_back(std::exchange(slotOf_[static_cast<size_t>(edit.id)], kNoIndex));
    if (segment.isInclude()) eraseFrom(slot(segment.target).includers, edit.id);
    if (segment.style != SegmentId::None) --slot(segment.style).styleUses;
    const size_t position = detach(edit.id, segment.parent);
    return InsertSegment{std::move(segment), position};
}

Result<Edit> Scene::perform(SetName edit) {
    std::swap(slot(edit.id).segment.name, edit.name);
    record(ChangeKind::Label, edit.id);
    return edit;
}

Result<Edit> Scene::perform(SetProperties edit) {
    std::swap(slot(edit.id).segment.properties, edit.properties);
    record(ChangeKind::Label, edit.id);
    return edit;
}

Result<Edit> Scene::perform(SetArrangement edit) {
    const Arrangement& arrangement = *edit.arrangement;
    for (const auto& [path, move] : arrangement.moves) {
        if (auto checked = checkTransform(move); !checked) return fail(checked.error());
    }
    const auto isSound = [](const Plane& plane) {
        return isFinite(plane.origin) && std::abs(glm::length(plane.normal) - 1) < 1e-6;
    };
    const Section& section = arrangement.section;
    if (section.planes.size() > kMaxSectionPlanes || !std::ranges::all_of(section.planes, isSound) ||
        (section.isBox && section.planes.size() != kMaxSectionPlanes) ||
        !(std::abs(arrangement.explosion.amount) < 1e3))
        return fail("a section or an explosion is unsound");
    std::swap(arrangement_, edit.arrangement);
    record(ChangeKind::Layout, kModel);
    return edit;
}

Result<Edit> Scene::perform(SetReview edit) {
    const Review& review = *edit.review;
    if (review.lights.size() > kMaxLights) return fail("there can be at most {} lights", kMaxLights);
    if (!std::ranges::all_of(review.lights, &Light::isSound)) return fail("a light is unsound");
    std::vector<std::span<const Window>> groups{review.windows};
    for (const Layout& layout : review.layouts) groups.emplace_back(layout.windows);
    for (const std::span<const Window> windows : groups) {
        if (windows.size() > kMaxWindows) return fail("there can be at most {} windows", kMaxWindows);
        if (!std::ranges::all_of(windows, &Window::isSound)) return fail("a window is unsound");
    }
    std::swap(review_, edit.review);
    record(ChangeKind::Label, kRoot);
    return edit;
}

Result<Edit> Scene::perform(SetTransform edit) {
    if (auto checked = checkTransform(edit.transform); !checked) return fail(checked.error());
    std::swap(slot(edit.id).segment.transform, edit.transform);
    invalidateBounds(edit.id);
    record(ChangeKind::Transform, edit.id);
    return edit;
}

Result<Edit> Scene::perform(SetGeometry edit) {
    if ((*this)[edit.id].isInclude()) return fail("an include has no geometry");
    std::swap(slot(edit.id).segment.geometry, edit.geometry);
    invalidateBounds(edit.id);
    record(ChangeKind::Geometry, edit.id);
    return edit;
}

Result<Edit> Scene::perform(SetStyle edit) {
    if ((*this)[edit.id].isInclude()) return fail("an include has no style");
    for (SegmentId style = edit.style; style != SegmentId::None; style = (*this)[style].style) {
        if (!keyOf(style)) return fail("the style does not exist");
        if (style == edit.id) return fail("\"{}\" would be its own style", (*this)[style].name);
    }
    if (edit.style != SegmentId::None) ++slot(edit.style).styleUses;
    std::swap(slot(edit.id).segment.style, edit.style);
    if (edit.style != SegmentId::None) --slot(edit.style).styleUses;
    record(ChangeKind::Look, edit.id);
    return edit;
}

Result<Edit> Scene::perform(SetAttribute edit) {
    if (auto checked = checkSetting(edit.attribute, edit.setting); !checked) return fail(checked.error());
    edit.setting = slot(edit.id).segment.attributes.exchange(edit.attribute, edit.setting);
    record(kindOf(edit.attribute), edit.id);
    return edit;
}

Result<Edit> Scene::perform(SetOverride edit) {
    if (auto checked = checkSetting(edit.attribute, edit.setting); !checked) return fail(checked.error());
    auto& overrides = slot(edit.id).segment.overrides;
    const auto entry = overrides.try_emplace(edit.path).first;
    edit.setting = entry->second.exchange(edit.attribute, edit.setting);
    if (entry->second.empty()) overrides.erase(entry);
    record(kindOf(edit.attribute), edit.id, edit.path);
    return edit;
}

// Where bounds are cached, those below are too, so the walk upward stops at the first that is not.
void Scene::invalidateBounds(SegmentId id) {
    if (id == SegmentId::None || !slot(id).bounds) return;
    Slot& stale = slot(id);
    stale.bounds.reset();
    invalidateBounds(stale.segment.parent);
    for (const SegmentId includer : stale.includers) invalidateBounds(includer);
}

void Scene::record(ChangeKind kind, SegmentId id, Path path) {
    if (log_.size() == kLogCapacity) {
        log_.erase(log_.begin(), log_.begin() + kLogCapacity / 2);
        logStart_ += kLogCapacity / 2;
    }
    log_.push_back({kind, id, std::move(path)});
}

}  // namespace trammel
