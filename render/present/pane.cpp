#include "render/present/pane.h"

#include <utility>

#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

// In pixels.
constexpr double kStepOfPriority = 0.75;
constexpr double kDepthSlack = 3;

void restyle(SnapshotDraft& draft, uint32_t top, const AttributeSet& settings) {
    std::unordered_map<std::shared_ptr<const Look>, std::shared_ptr<const Look>> looks;
    for (uint32_t i = top; i < draft[top].end; ++i) {
        std::shared_ptr<const Look>& look = looks[draft[i].look];
        if (!look) look = draft[i].look->with(settings, draft[top].depth);
        draft.edit(i).look = look;
    }
}

void hide(SnapshotDraft& draft, uint32_t top) {
    AttributeSet hidden;
    hidden.set(Attribute::Visible, false);
    restyle(draft, top, hidden);
}

// Both flags act about the origin of the segment that sets them.
Mat4 worldFor(const Snapshot& snapshot, uint32_t index, const Camera& camera, double sceneSize) {
    const Look& look = *snapshot[index].look;
    Mat4 world = snapshot[index].world;
    const auto pivotOf = [&](Attribute flag) {
        uint32_t pivot = index;
        while (snapshot[pivot].depth > look[flag].depth) pivot = snapshot[pivot].parent;
        return snapshot[pivot].world;
    };
    const auto about = [&](const Vec3& point, const Mat3& linear) {
        world = translation(point) * Mat4(linear) * translation(-point) * world;
    };
    if (look.flag(Attribute::ScreenFacing)) {
        const Mat4 pivot = pivotOf(Attribute::ScreenFacing);
        const Vec3 lengths(glm::length(pivot[0]), glm::length(pivot[1]), glm::length(pivot[2]));
        about(pivot[3], camera.axes * Mat3(scaling(lengths)) * glm::inverse(Mat3(pivot)));
    }
    if (look.flag(Attribute::FixedSize)) {
        const Mat4 pivot = pivotOf(Attribute::FixedSize);
        about(pivot[3], Mat3(std::max(camera.pixelSize(camera.depthOf(pivot[3])), 1e-12) /
                             std::cbrt(std::abs(determinant3(pivot)))));
    }
    // It comes nearer along the lines of sight, so its picture stays the same.
    if (const double priority = look.bounded(Attribute::Priority); priority != 0) {
        const double lift =
            priority * std::max(kStepOfPriority * camera.pixelSize(camera.eyeDistance()), 2e-6 * sceneSize);
        if (camera.isPerspective()) about(camera.eye(), Mat3(1 - std::min(lift / camera.eyeDistance(), 0.5)));
        if (!camera.isPerspective()) world = translation(camera.sight() * lift) * world;
    }
    return isFinite(world[0] + world[1] + world[2] + world[3]) ? world : snapshot[index].world;
}

}  // namespace

void Pane::consult(const Callbacks& callbacks, SnapshotDraft& draft) {
    const Camera& camera = view_.camera;
    for (uint32_t i = view_.root; i < (*source_)[view_.root].end; ++i) {
        const auto callback = callbacks.find(draft[i].segment);
        if (callback == callbacks.end() || !draft[i].look->flag(Attribute::Visible)) continue;
        const Box box = source_->shownBounds(i);
        const double pixel = camera.pixelSize(camera.depthOf(box.empty() ? Vec3(draft[i].world[3]) : box.center()));
        const Verdict verdict = callback->second({i, box.diagonal() / std::abs(pixel), camera});
        if (verdict.skips) hide(draft, i);
        if (!verdict.settings.empty()) restyle(draft, i, verdict.settings);
        if (!verdict.geometry) continue;
        Item& item = draft.edit(i);
        item.geometry = verdict.geometry;
        item.cap = item.skin = nullptr;
        item.bounds = transformBox(item.world, item.geometry->bounds);
        draft.notePlacement(++serial_);
    }
}

const ModelView& Pane::present(ModelView view, const Callbacks* callbacks, std::span<const uint32_t> leftOut,
                               Letterer& letterer) {
    source_ = view.snapshot;
    view_ = std::move(view);
    picker_.restrictTo(view_.root);
    if (!leftOut.empty() || (callbacks != nullptr && !callbacks->empty())) {
        SnapshotDraft draft(*source_);
        for (const uint32_t top : leftOut) hide(draft, top);
        if (callbacks != nullptr) consult(*callbacks, draft);
        view_.snapshot = std::move(draft).finish();
    }
    marks_.clear();
    dasher_.sweep();
    auto oldMakers = std::exchange(makers_, {});
    const Snapshot& snapshot = *view_.snapshot;
    if (std::ranges::all_of(snapshot.chunks(), [](const auto& chunk) { return chunk->presented.empty(); }))
        return view_;
    const Box scene = snapshot.shownBounds(view_.root);
    SnapshotDraft draft(snapshot);
    bool hasMoved = false;
    for (const auto& chunk : snapshot.chunks()) {
        for (const uint32_t index : chunk->presented) {
            if (!view_.holds(index)) continue;
            Item& item = draft.edit(index);
            item.world = worldFor(snapshot, index, view_.camera, scene.diagonal());
            item.bounds = transformBox(item.world, item.geometry->bounds);
            hasMoved = hasMoved || item.world != snapshot[index].world;
            if (!item.skin) item.skin = dasher_.skinFor(item, view_.camera);
            makers_.insert(oldMakers.extract(index));
            const Marks& marks = makers_[index].marksOf(item, view_.camera, scene, view_.background.ink(), letterer);
            item.marks = marks.geometry;
            if (item.marks) item.bounds.add(transformBox(item.world, item.marks->bounds));
            if (item.marks) marks_.emplace_back(index, &marks);
        }
    }
    if (hasMoved) draft.notePlacement(++serial_);
    view_.snapshot = std::move(draft).finish();
    return view_;
}

Pick Pane::resolved(Pick pick) const {
    const Item& shown = (*view_.snapshot)[pick.item];
    const Item& item = (*source_)[pick.item];
    if (shown.world != item.world) pick.point = transformPoint(item.world * glm::inverse(shown.world), pick.point);
    if (shown.geometry != item.geometry) pick.element = {};
    return pick;
}

std::optional<Pick> Pane::pickPlate(const Vec2& pixel, const PickOptions& options) const {
    const Camera& camera = view_.camera;
    const Ray ray = camera.rayThrough(pixel);
    std::optional<Pick> best;
    const auto rankOf = [&](const Pick& pick) {
        return std::pair((*view_.snapshot)[pick.item].pickPriority(), -camera.depthOf(pick.point));
    };
    for (const auto& [index, marks] : marks_) {
        const Item& item = (*view_.snapshot)[index];
        for (const Plate& plate : isPickable(item) ? marks->plates : std::span<const Plate>()) {
            const ElementKind kind =
                plate.element.kind == ElementKind::Point ? ElementKind::Vertex : plate.element.kind;
            std::array<Vec3, 4> corners{};
            std::array<Vec2, 4> seen{};
            for (size_t i = 0; i < 4; ++i)
                seen[i] = camera.project(corners[i] = transformPoint(item.world, plate.corners[i]));
            if (kind != options.only.value_or(kind) || !encloses(seen, pixel)) continue;
            const Vec3 normal = glm::cross(corners[1] - corners[0], corners[3] - corners[0]);
            const double distance = glm::dot(corners[0] - ray.origin, normal) / glm::dot(ray.direction, normal);
            Pick pick{index, plate.element,
                      kind == ElementKind::Vertex ? (corners[0] + corners[2]) / 2.0 : ray.at(distance)};
            if (kind == ElementKind::Edge) {
                const Vec3 from = (corners[0] + corners[3]) / 2.0;
                const Vec3 to = (corners[1] + corners[2]) / 2.0;
                pick.point = glm::mix(from, to, nearestOnStretch(from, to, pick.point));
            }
            if (distance > ray.start && camera.isBetweenPlanes(pick.point) &&
                !view_.snapshot->isCutAway(item, pick.point) && (!best || rankOf(pick) > rankOf(*best)))
                best = pick;
        }
    }
    return best;
}

std::optional<Pick> Pane::pick(const Vec2& pixel, const PickOptions& options) {
    const Camera& camera = view_.camera;
    std::optional<Pick> found = picker_.pick(view_.snapshot, camera, pixel, options);
    if (const std::optional<Pick> mark = pickPlate(pixel, options)) {
        const auto rankOf = [&](const Pick& pick, double slack) {
            const double depth = camera.depthOf(pick.point);
            return std::pair((*view_.snapshot)[pick.item].pickPriority(), slack * camera.pixelSize(depth) - depth);
        };
        if (!found || rankOf(*mark, kDepthSlack) >= rankOf(*found, 0)) found = mark;
    }
    return found.transform([&](const Pick& pick) { return resolved(pick); });
}

std::vector<Pick> Pane::facesUnder(const Vec2& pixel) {
    std::vector<Pick> faces = picker_.facesUnder(view_.snapshot, view_.camera, pixel);
    for (Pick& face : faces) face = resolved(face);
    return faces;
}

}  // namespace trammel
