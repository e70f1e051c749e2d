// Slides and turns the selected parts and assemblies, by hand or by typed amounts.
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/document/units.h"
#include "app/processes/feature_tool.h"
#include "app/processes/manipulator.h"

#include <utility>

namespace trammel {
namespace {

class MoveTool final : public FeatureTool {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    void begin(View& view) override {
        document_ = &view.document();
        std::vector<Target> parts;
        for (const uint32_t item : selectedParts(*document_)) parts.push_back({item});
        selectTargets(*document_, parts);
    }

    Outcome take(const Gesture& gesture, View& view) override {
        if (picksAxis_) return FeatureTool::take(gesture, view);
        if (manipulator_.take(gesture, view, handles(), [this](const Pull& pull) { follow(pull); }, steps_))
            return Outcome::Taken;
        if (gesture.kind != Gesture::Kind::Hover && !gesture.isLeftClick()) return Outcome::Ignored;
        std::optional<Pick> under = view.pick(gesture.position);
        if (under) under = {view.widened(under->item), {}, under->point};
        view.setHover(gesture.isLeftClick() ? std::nullopt : under);
        if (gesture.isLeftClick())
            selectTargets(*document_, under ? std::vector<Target>{{under->item}} : std::vector<Target>(),
                          gesture.holds(kControl | kShift));
        return Outcome::Taken;
    }

    void interrupt(View& /*view*/) override { manipulator_.release(); }

    bool stepBack(View& view) override {
        FeatureTool::stepBack(view);
        stopLocating(view);
        return std::exchange(picksAxis_, false);
    }

    void draw(const View& view, Overlay& overlay) const override {
        picksAxis_ ? FeatureTool::draw(view, overlay) : manipulator_.draw(view, handles(), overlay);
    }

    QString title() const override { return tr("Move"); }

    Controls controls(View& /*view*/) override {
        const std::vector<uint32_t> parts = selectedParts(*document_);
        if (parts.empty()) return {Control::note(tr("Click a part, or choose an assembly in the tree."))};
        const Units units;
        const double scale = units.millimetres();
        Controls controls{Control::note(
            parts.size() == 1 ? toQString(document_->scene().displayName((*document_->snapshot())[parts[0]].segment))
                              : tr("%L1 parts").arg(parts.size()))};
        if (const Snapshot& snapshot = *document_->snapshot(); snapshot[parts[0]].moved) {
            Mat4 home(1);
            for (const SegmentId step : snapshot.pathOf(parts[0]))
                home *= document_->scene()[step].transform *
                        (document_->scene()[step].isInclude() ? document_->scene().content(step).transform : Mat4(1));
            const Vec3 way = Vec3(snapshot[parts[0]].assembled()[3] - home[3]) * Mat3(document_->review().frame);
            controls[0].label += '\n' + tr("Its origin has moved by %1.").arg(units.text(Dimension::Vector, way));
        }
        const std::vector<Handle> all = handles();
        for (size_t i = 0; i < all.size(); ++i) {
            const bool slides = all[i].kind == Handle::Kind::Arrow;
            const QString axis = all.size() == 2 ? tr("the axis") : QString("XYZ"[i % 3]);
            const QString id = (slides ? "slide_" : "turn_") + (all.size() == 2 ? "axis" : axis.toLower());
            controls.push_back(
                Control::number(id, (slides ? tr("Along %1") : tr("About %1")).arg(axis), 0,
                                slides ? units.symbol() : "°", [this, handle = all[i], slides, scale](double typed) {
                                    move(handle.motion(slides ? typed * scale : glm::radians(typed)), true);
                                }));
        }
        controls.push_back(Control::button("axis", tr("Pick Axis"), [this] { picksAxis_ = true; }));
        controls.push_back(Control::button("free", tr("Free"), [this] { axis_.reset(); }, all.size() == 2));
        controls.push_back(
            Control::button("reset", tr("Reset"), [this] { resetPositions(*document_, selectedParts(*document_)); }));
        controls.push_back(Control::heading(tr("Steps when dragging")));
        controls.push_back(Control::number("length_step", tr("Length"), steps_.length / scale, units.symbol(),
                                           [this, scale](double typed) { steps_.length = std::abs(typed) * scale; }));
        controls.push_back(Control::number("angle_step", tr("Angle"), glm::degrees(steps_.angle), "°",
                                           [this](double typed) { steps_.angle = glm::radians(std::abs(typed)); }));
        return controls;
    }

private:
    // What the user picked, in the coordinates of the first part, so that it stays on that however it moves.
    struct Axis {
        std::vector<uint32_t> parts;
        Vec3 point;
        Vec3 direction;
    };

    std::vector<Handle> handles() const {
        const std::vector<uint32_t> parts = selectedParts(*document_);
        if (parts.empty()) return {};
        const Snapshot& snapshot = *document_->snapshot();
        const Mat4& world = snapshot[parts[0]].world;
        if (axis_ && axis_->parts == parts) {
            const Vec3 point = transformPoint(world, axis_->point);
            const Vec3 direction = glm::normalize(transformVector(world, axis_->direction));
            return {{Handle::Kind::Arrow, point, direction, kMarkColor},
                    {Handle::Kind::Ring, point, direction, kMarkColor}};
        }
        Box box;
        for (const uint32_t part : parts) box.add(snapshot.shownBounds(part));
        if (box.empty()) return {};
        std::vector<Handle> all;
        for (const Handle::Kind kind : {Handle::Kind::Arrow, Handle::Kind::Ring}) {
            for (int axis = 0; axis < 3; ++axis)
                all.push_back({kind, box.center(), document_->review().frame[axis], kAxisColors[axis]});
        }
        return all;
    }

    void move(const Mat4& motion, bool settled) const { moveFrom(*document_->snapshot(), motion, settled); }

    void moveFrom(const Snapshot& before, const Mat4& motion, bool settled) const {
        Arrangement arrangement = before.arrangement();
        if (motion != Mat4(1)) moveItems(before, selectedParts(*document_), motion, arrangement);
        document_->arrange(tr("Move"), std::move(arrangement), settled);
    }

    void follow(const Pull& pull) {
        if (pull.phase == Pull::Phase::Begin) before_ = document_->snapshot();
        moveFrom(*before_, pull.amount != 0 ? pull.handle.motion(pull.amount) : Mat4(1), pull.isSettled());
    }

    QString use(View& view) override {
        const Datum datum = datums().back();
        const std::vector<uint32_t> parts = selectedParts(*document_);
        if (datum.kind == Datum::Kind::Point)
            return tr("A point has no direction. Click a pin, a hole, an edge or a face.");
        if (!parts.empty()) {
            const Mat4 toPart = glm::inverse((*document_->snapshot())[parts[0]].world);
            axis_ = {parts, transformPoint(toPart, datum.point), transformVector(toPart, datum.direction)};
        }
        picksAxis_ = false;
        forgetPicks();
        stopLocating(view);
        return {};
    }

    QString prompt() const override {
        if (picksAxis_) return tr("Click the pin, hole or edge to turn about  ·  Esc to go back");
        if (document_->selection().empty()) return tr("Click the part to move  ·  Esc to finish");
        return tr(
            "Drag an arrow or a ring, or type an amount  ·  Backspace takes the assembly above  ·  Esc to finish");
    }

    Document* document_ = nullptr;
    Manipulator manipulator_;
    Manipulator::Steps steps_{0, kPi / 180};
    SnapshotPtr before_;
    std::optional<Axis> axis_;
    bool picksAxis_ = false;
};

}  // namespace

ProcessPtr makeMoveTool() {
    return std::make_unique<MoveTool>();
}

}  // namespace trammel
