// Selects by a box, a lasso or a fence on the screen, or by a box in space.
#include "app/document/occurrence_edits.h"
#include "app/processes/manipulator.h"
#include "core/query/region.h"

namespace trammel {
namespace {

constexpr Color kTouchedColor = Color::fromHex(0x1E9E50);

// A part or an assembly is enclosed only if all that it shows is.
std::vector<Target> widenedTargets(const View& view, const std::vector<Target>& bodies, bool enclosedOnly) {
    const Snapshot& snapshot = *view.snapshot();
    std::set<uint32_t> found;
    std::set<uint32_t> owners;
    for (const Target& body : bodies) {
        found.insert(body.item);
        owners.insert(view.widened(body.item));
    }
    std::vector<Target> targets;
    for (const uint32_t owner : owners) {
        bool isWhole = true;
        for (uint32_t i = owner; enclosedOnly && isWhole && i < snapshot[owner].end; ++i)
            isWhole = found.contains(i) || !isPickable(snapshot[i]) || snapshot[i].bounds.empty() ||
                      snapshot.isWhollyCut(snapshot[i]);
        if (isWhole) targets.push_back({owner});
    }
    return targets;
}

void selectIn(View& view, const Region& region, bool enclosedOnly, bool adding) {
    const Filter filter = view.filter();
    const ElementKind kind = filter == Filter::Face     ? ElementKind::Face
                             : filter == Filter::Edge   ? ElementKind::Edge
                             : filter == Filter::Vertex ? ElementKind::Vertex
                                                        : ElementKind::Whole;
    const std::vector<Target> found = findInRegion(*view.snapshot(), region, view.root(), kind, enclosedOnly);
    selectTargets(view.document(), kind == ElementKind::Whole ? widenedTargets(view, found, enclosedOnly) : found,
                  adding);
}

class OutlineSelect final : public Process {
    Q_DECLARE_TR_FUNCTIONS(OutlineSelect)

public:
    enum class Outline : uint8_t { Box, Lasso, Fence };

    explicit OutlineSelect(Outline outline) : outline_(outline) {}

    Outcome take(const Gesture& gesture, View& view) override {
        if (gesture.beginsLeftDrag()) {
            points_ = {gesture.position};
            adding_ = gesture.holds(kControl | kShift);
            view.setHover(std::nullopt);
            return Outcome::Taken;
        }
        if (gesture.kind != Gesture::Kind::Drag && gesture.kind != Gesture::Kind::DragEnd) return Outcome::Ignored;
        const Vec2 from = points_.front();
        const Vec2& to = gesture.position;
        if (outline_ == Outline::Box) points_ = {from, {to.x, from.y}, to, {from.x, to.y}};
        if (outline_ != Outline::Box && glm::distance(points_.back(), to) >= 3) points_.push_back(to);
        if (gesture.kind == Gesture::Kind::Drag) return Outcome::Taken;
        selectIn(view, *screenRegion(view.camera(), points_, outline_ != Outline::Fence), enclosesOnly(), adding_);
        points_.clear();
        return Outcome::Commit;
    }

    void interrupt(View& /*view*/) override { points_.clear(); }

    void draw(const View& /*view*/, Overlay& overlay) const override {
        if (points_.size() < 2) return;
        const Color color = enclosesOnly() ? kSelectionColor : kTouchedColor;
        if (outline_ == Outline::Box) overlay.polygon(points_, color.withAlpha(36));
        outline_ == Outline::Fence ? overlay.path(points_, color, 2) : overlay.outline(points_, color, 1.5);
    }

    QString hint() const override {
        const std::array hints{
            tr("Drag to the right for what the box encloses, or to the left for all that it touches"),
            tr("Draw around what you want"), tr("Draw across what you want")};
        return tr("%1  ·  Ctrl adds  ·  Esc to cancel").arg(hints[static_cast<size_t>(outline_)]);
    }

private:
    bool enclosesOnly() const {
        return outline_ == Outline::Lasso || (outline_ == Outline::Box && points_[2].x >= points_[0].x);
    }

    Outline outline_;
    std::vector<Vec2> points_;
    bool adding_ = false;
};

class VolumeSelect final : public Process {
    Q_DECLARE_TR_FUNCTIONS(VolumeSelect)

public:
    bool canBegin(const View& view) const override { return !view.snapshot()->shownBounds().empty(); }

    void begin(View& view) override {
        const Box box = boundsOfInterest(view.document());
        sides_ = planesAround({box.min - box.diagonal() / 50, box.max + box.diagonal() / 50});
        select(view);
    }

    Outcome take(const Gesture& gesture, View& view) override {
        const auto follow = [&](const Pull& pull) {
            if (pull.phase == Pull::Phase::Begin) before_ = sides_;
            sides_ = before_;
            pushSide(sides_, pull.index, pull.amount);
            if (pull.isSettled()) select(view);
        };
        return manipulator_.take(gesture, view, boxHandles(sides_), follow) ? Outcome::Taken : Outcome::Ignored;
    }

    void interrupt(View& /*view*/) override { manipulator_.release(); }

    void draw(const View& view, Overlay& overlay) const override {
        overlay.stretches(view.camera(), boxEdges(sides_), enclosedOnly_ ? kSelectionColor : kTouchedColor, 1.5);
        manipulator_.draw(view, boxHandles(sides_), overlay);
    }

    QString hint() const override { return tr("Drag the arrows to size the box  ·  Esc keeps the selection"); }
    QString title() const override { return tr("Select by Volume"); }

    Controls controls(View& view) override {
        return {Control::fact(tr("Selected"), tr("%L1").arg(view.document().selection().size())),
                Control::toggle("touched", tr("Also what it only touches"), !enclosedOnly_, [this, &view](bool on) {
                    enclosedOnly_ = !on;
                    select(view);
                })};
    }

private:
    void select(View& view) const {
        Box box;
        for (const Vec3& corner : boxEdges(sides_)) box.add(corner);
        selectIn(view, *volumeRegion(box), enclosedOnly_, false);
    }

    Manipulator manipulator_;
    std::vector<Plane> sides_;
    std::vector<Plane> before_;
    bool enclosedOnly_ = true;
};

}  // namespace

ProcessPtr makeBoxTool() {
    return std::make_unique<OutlineSelect>(OutlineSelect::Outline::Box);
}

ProcessPtr makeLassoTool() {
    return std::make_unique<OutlineSelect>(OutlineSelect::Outline::Lasso);
}

ProcessPtr makeFenceTool() {
    return std::make_unique<OutlineSelect>(OutlineSelect::Outline::Fence);
}

ProcessPtr makeVolumeTool() {
    return std::make_unique<VolumeSelect>();
}

}  // namespace trammel
