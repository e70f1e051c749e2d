#include "app/processes/locator.h"

#include <utility>

#include "app/document/qt_values.h"
#include "app/document/settings.h"

namespace trammel {
namespace {

constexpr size_t kMostRemembered = 4;
constexpr double kMarkerSize = 6;

struct Snaps {
    Q_DECLARE_TR_FUNCTIONS(Snaps)
};

std::vector<Vec2> ring(int sides, double turn = 0) {
    std::vector<Vec2> points;
    for (int i = 0; i <= sides; ++i)
        points.emplace_back(std::sin(kTau * i / sides + turn), -std::cos(kTau * i / sides + turn));
    return points;
}

// Polylines within a unit circle.
std::vector<std::vector<Vec2>> markerOf(SnapKind kind) {
    switch (kind) {
        case SnapKind::Vertex:
            return {ring(4, kPi / 4)};
        case SnapKind::Intersection:
            return {{{-1, -1}, {1, 1}}, {{-1, 1}, {1, -1}}};
        case SnapKind::Center:
            return {ring(16)};
        case SnapKind::Midpoint:
            return {ring(3)};
        case SnapKind::Quadrant:
            return {ring(4)};
        case SnapKind::Axis:
            return {ring(16), {{0, -1.7}, {0, 1.7}}};
        case SnapKind::Grid:
            return {{{-0.4, -1}, {-0.4, 1}}, {{0.4, -1}, {0.4, 1}}, {{-1, -0.4}, {1, -0.4}}, {{-1, 0.4}, {1, 0.4}}};
        case SnapKind::OnEdge:
            return {{{-0.8, -0.8}, {0.8, -0.8}, {-0.8, 0.8}, {0.8, 0.8}, {-0.8, -0.8}}};
        case SnapKind::OnFace:
            break;
    }
    return {{{-1, 0}, {1, 0}}, {{0, -1}, {0, 1}}};
}

}  // namespace

SnapKinds enabledSnaps() {
    const QStringList off = QSettings().value(settings::kSnapsOff).toStringList();
    SnapKinds kinds;
    for (size_t i = 0; i < kinds.size(); ++i) kinds[i] = !off.contains(toQString(kSnapNames[i]));
    return kinds;
}

void enableSnap(SnapKind kind, bool enabled) {
    QStringList off = QSettings().value(settings::kSnapsOff).toStringList();
    const QString name = toQString(kSnapNames[static_cast<size_t>(kind)]);
    off.removeAll(name);
    if (!enabled) off.append(name);
    QSettings().setValue(settings::kSnapsOff, off);
}

QString titleOf(SnapKind kind) {
    const std::array titles{Snaps::tr("Vertex"),   Snaps::tr("Intersection"), Snaps::tr("Centre"),
                            Snaps::tr("Midpoint"), Snaps::tr("Quadrant"),     Snaps::tr("Axis"),
                            Snaps::tr("Grid"),     Snaps::tr("On edge"),      Snaps::tr("On face")};
    return titles[static_cast<size_t>(kind)];
}

void Locator::clear(View& view) {
    snap_.reset();
    mark_.reset();
    view.setHover(std::nullopt);
}

void Locator::remember(const Pick& pick) {
    if (pick.element.kind != ElementKind::Edge && pick.element.kind != ElementKind::Face) return;
    std::erase_if(recent_, [&](const Pick& other) { return other.item == pick.item && other.element == pick.element; });
    recent_.insert(recent_.begin(), pick);
    if (recent_.size() > kMostRemembered) recent_.pop_back();
}

bool Locator::follow(const Gesture& gesture, View& view) {
    if (gesture.kind != Gesture::Kind::Hover && !gesture.isLeftClick()) {
        if (gesture.kind != Gesture::Kind::Click) clear(view);
        return false;
    }
    const SnapshotPtr& snapshot = view.snapshot();
    if (std::exchange(snapshot_, snapshot) != snapshot) recent_.clear();
    std::optional<Pick> under = view.pickFiltered(gesture.position);
    const bool wantsPoint = gesture.holds(kShift);
    const bool hadSnap = snap_.has_value();
    snap_.reset();
    // What lies on a sheet of paper and what shows through its windows have different cameras.
    const auto isOnSheet = [&](const Pick& pick) {
        return pick.item >= view.root() && pick.item < (*snapshot)[view.root()].end;
    };
    if (under) std::erase_if(recent_, [&](const Pick& pick) { return isOnSheet(pick) != isOnSheet(*under); });
    camera_ = view.cameraAt(gesture.position, under ? under->item : recent_.empty() ? view.root() : recent_[0].item);
    if (view.filter() == Filter::Any || view.filter() == Filter::Vertex) {
        SnapOptions options{.kinds = kinds_.value_or(enabledSnaps()),
                            .anywhere = wantsPoint || kinds_,
                            .frame = view.document().review().frame};
        // People aim at the middle of what they want, so a click there means the face or edge unless Shift is held.
        if (!wantsPoint && !kinds_)
            options.kinds &=
                SnapKinds().set(static_cast<size_t>(SnapKind::Vertex)).set(static_cast<size_t>(SnapKind::Center));
        snap_ = findSnap(*snapshot, camera_, gesture.position, under, recent_, options);
        if (snap_ && snap_->kind == SnapKind::Center && !wantsPoint && !kinds_ && under &&
            (snap_->target.element.kind == ElementKind::Face || under->element.kind != ElementKind::Face))
            snap_.reset();
    }
    if (under) remember(*under);
    if (!snap_ && under && (wantsPoint || under->element.kind == ElementKind::Vertex) && view.filter() == Filter::Any) {
        // That snap is switched off, so what lies at the vertex is meant.
        const std::vector<Pick> faces = wantsPoint ? std::vector<Pick>() : view.facesUnder(gesture.position);
        under = faces.empty() ? std::nullopt : std::optional(faces.front());
    }
    mark_.reset();
    if (snap_) {
        mark_ = markOf(*snapshot, snap_->target.item, snap_->target.element, snap_->point);
        mark_->kind = snap_->exact ? Mark::Kind::ExactPoint : Mark::Kind::MeshPoint;
        mark_->at = *snap_->target.point;
    } else if (under) {
        mark_ = markOf(*snapshot, under->item, under->element, under->point);
    }
    view.setHover(snap_ ? std::nullopt : under);
    if (snap_ || hadSnap) emit view.changed();
    return true;
}

void Locator::draw(const View& view, Overlay& overlay) const {
    if (!snap_ || view.snapshot() != snapshot_) return;
    const Vec2 center = camera_.project(snap_->point);
    for (const auto& [color, width] : {std::pair(kWhite, 4.0), std::pair(kMarkColor, 2.0)}) {
        for (std::vector<Vec2>& stroke : markerOf(snap_->kind)) {
            for (Vec2& point : stroke) point = center + point * kMarkerSize;
            overlay.path(stroke, color, width);
        }
    }
    overlay.tag(titleOf(snap_->kind), center + Vec2(0, -4 * kMarkerSize), kMarkColor);
}

std::optional<Datum> datumOf(const View& view, const Mark& mark) {
    const Snapshot& snapshot = *view.snapshot();
    Item item = snapshot[snapshot.find(mark.path)];
    item.cap = mark.cap;
    const Target target{0, mark.element, mark.kind != Mark::Kind::Element ? std::optional(mark.at) : std::nullopt};
    return datumOf(item, target, transformPoint(item.world, mark.at));
}

void highlightMarks(const View& view, std::span<const Mark> marks, std::vector<Highlight>& highlights) {
    const Snapshot& snapshot = *view.snapshot();
    for (const Mark& mark : marks) {
        const uint32_t item = snapshot.find(mark.path);
        if (mark.isPoint() || (mark.element.onCap && mark.cap != snapshot[item].cap)) continue;
        highlights.push_back({item, mark.element, kSelectionColor.withAlpha(mark.isWhole() ? 110 : 150), true});
    }
}

void drawMarks(const View& view, std::span<const Mark> marks, Overlay& overlay) {
    const Snapshot& snapshot = *view.snapshot();
    for (const Mark& mark : marks) {
        if (!mark.isPoint()) continue;
        const Vec3 point = transformPoint(snapshot[snapshot.find(mark.path)].world, mark.at);
        for (const Camera& camera : view.camerasFor(mark, point)) {
            if (!isInFront(camera, point)) continue;
            overlay.dot(camera.project(point), 5.5, kWhite);
            overlay.dot(camera.project(point), 4, kSelectionColor);
        }
    }
}

}  // namespace trammel
