// Cuts the model open with planes or a box. The section stays when the tool ends.
#include "app/document/occurrence_edits.h"
#include "app/document/units.h"
#include "app/processes/feature_tool.h"
#include "app/processes/manipulator.h"
#include "core/geometry/integrals.h"

#include <utility>

namespace trammel {
namespace {

constexpr double kTurnStep = kPi / 180;

class SectionTool final : public FeatureTool {
    Q_DECLARE_TR_FUNCTIONS(SectionTool)

public:
    bool canBegin(const View& view) const override {
        return FeatureTool::canBegin(view) && !view.document().snapshot()->shownBounds().empty();
    }

    void begin(View& view) override {
        view_ = &view;
        // A round position is easier to read and to change.
        const Box box = boundsOfInterest(view.document());
        const double step = std::pow(10.0, std::floor(std::log10(std::max(box.diagonal(), 1e-6) / 300)));
        middle_ = glm::round(box.center() / step) * step;
        if (section().planes.empty()) addPlane();
        view.document().select({});
    }

    Outcome take(const Gesture& gesture, View& view) override {
        if (manipulator_.take(gesture, view, handles(), [this](const Pull& pull) { follow(pull); }, {0, kTurnStep})) {
            stopLocating(view);
            return Outcome::Taken;
        }
        return section().isBox ? Outcome::Ignored : FeatureTool::take(gesture, view);
    }

    void interrupt(View& /*view*/) override { manipulator_.release(); }

    void draw(const View& view, Overlay& overlay) const override {
        if (section().isBox) {
            overlay.stretches(view.camera(), boxEdges(section().planes), kSelectionColor.withAlpha(170), 1.5);
        } else {
            for (size_t i = 0; i < section().planes.size(); ++i)
                overlay.stretches(view.camera(), borderOf(section().planes[i]),
                                  kSelectionColor.withAlpha(i == active() ? 200 : 70), 1.5);
        }
        manipulator_.draw(view, handles(), overlay);
        FeatureTool::draw(view, overlay);
    }

    QString title() const override { return tr("Section"); }

    Controls controls(View& /*view*/) override {
        Controls controls;
        const size_t count = section().planes.size();
        if (count > 0 && !section().isBox) addPlaneControls(controls);
        controls.push_back(Control::heading(tr("Whole section")));
        if (count > 0) {
            const double area = cutArea();
            controls.push_back(
                Control::fact(tr("Cut area"), area > 0 ? Units().text({Quantity::Name::Area, {area, 0, 0}, false})
                                                       : tr("No solid is cut")));
            controls.push_back(Control::toggle("hatched", tr("Hatch the caps"), section().hatched,
                                               [this](bool on) { change([&](Section& s) { s.hatched = on; }); }));
        }
        controls.push_back(Control::button(
            "add", tr("Add Plane"), [this] { addPlane(); }, count < kMaxSectionPlanes || section().isBox));
        controls.push_back(Control::button("box", tr("Box"), [this] { makeBox(); }));
        controls.push_back(Control::button(
            "off", tr("Remove All"), [this] { change([](Section& s) { s = {.hatched = s.hatched}; }); }, count > 0));
        return controls;
    }

private:
    const Section& section() const { return view_->document().arrangement().section; }
    size_t active() const { return std::min(active_, section().planes.size() - 1); }
    Box modelBounds() const { return view_->document().snapshot()->shownBounds(); }
    Vec3 frameAxis(int axis) const { return view_->document().review().frame[axis]; }

    void change(const std::function<void(Section&)>& alter, bool settled = true) const {
        Arrangement arrangement = view_->document().arrangement();
        alter(arrangement.section);
        view_->document().arrange(tr("Section"), std::move(arrangement), settled);
    }

    void setPlane(const Plane& plane, bool settled = true) const {
        change([&](Section& s) { (s.planes.empty() ? s.planes.emplace_back() : s.planes[active()]) = plane; }, settled);
    }

    // It cuts away the half that is nearer to the viewer.
    Plane facingViewer(const Vec3& axis) const {
        return {middle_, glm::dot(axis, view_->goal().back()) < 0 ? -axis : axis};
    }

    // Along the axis that the viewer sees best, of those that are not cut yet.
    void addPlane() {
        change([&](Section& s) {
            if (std::exchange(s.isBox, false)) s.planes.clear();
            const auto merit = [&](int axis) {
                const auto isAlong = [&](const Plane& plane) {
                    return std::abs(glm::dot(plane.normal, frameAxis(axis))) > 0.99;
                };
                const double seenSize =
                    1 - std::abs(glm::dot(modelBounds().size(), glm::abs(frameAxis(axis)))) / modelBounds().diagonal();
                return std::abs(glm::dot(frameAxis(axis), view_->goal().back())) + seenSize / 100 -
                       2.0 * static_cast<double>(std::ranges::count_if(s.planes, isAlong));
            };
            s.planes.push_back(facingViewer(frameAxis(std::ranges::max(std::array{0, 1, 2}, {}, merit))));
            active_ = s.planes.size() - 1;
        });
    }

    void makeBox() const {
        const bool hasSelection = !view_->document().selection().empty();
        const Box box = boundsOfInterest(view_->document());
        const Vec3 half = box.size() * (hasSelection ? 0.55 : 0.35) + box.diagonal() * 1e-3;
        change([&](Section& s) { s = {planesAround({box.center() - half, box.center() + half}), true, s.hatched}; });
    }

    void addPlaneControls(Controls& controls) {
        const Plane plane = section().planes[active()];
        QStringList names;
        for (size_t i = 0; i < section().planes.size(); ++i) names.append(tr("Plane %1").arg(i + 1));
        if (names.size() > 1)
            controls.push_back(
                Control::choice("plane", tr("Edit"), names, active(), [this](size_t index) { active_ = index; }));
        for (int axis = 0; axis < 3; ++axis)
            controls.push_back(Control::button(QString("xyz"[axis]), QString("XYZ"[axis]),
                                               [this, axis] { setPlane(facingViewer(frameAxis(axis))); }));
        controls.push_back(
            Control::button("flip", tr("Flip"), [this, plane] { setPlane({plane.origin, -plane.normal}); }));
        controls.push_back(Control::button("look", tr("Look At"), [this, plane] {
            view_->lookSquareAt(middle_, plane.normal);
            view_->fitAll();
        }));
        controls.push_back(Control::button("remove", tr("Remove"), [this] {
            change([&](Section& s) { s.planes.erase(s.planes.begin() + static_cast<ptrdiff_t>(active())); });
        }));

        // The position reads like a coordinate, whichever side is cut away.
        const Mat4& frame = view_->document().review().frame;
        const Vec3 local = plane.normal * Mat3(frame);
        const Plane zero{frame[3], local.x + local.y * 0.99 + local.z * 0.98 < 0 ? -plane.normal : plane.normal};
        const auto moveTo = [this, plane, zero](double position, bool settled) {
            setPlane({plane.origin + zero.normal * (position - zero.heightOf(plane.origin)), plane.normal}, settled);
        };
        const Units units;
        const double scale = units.millimetres();
        const double middle = zero.heightOf(modelBounds().center());
        controls.push_back(Control::number("position", tr("Position"), zero.heightOf(plane.origin) / scale,
                                           units.symbol(), [=](double typed) { moveTo(typed * scale, true); }));
        controls.push_back({.kind = Control::Kind::Slider,
                            .id = "slide",
                            .label = tr("Position"),
                            .value = zero.heightOf(plane.origin),
                            .least = middle - zero.reachOf(modelBounds()),
                            .most = middle + zero.reachOf(modelBounds()),
                            .act = moveTo});
    }

    double cutArea() const {
        const Snapshot& snapshot = *view_->document().snapshot();
        double area = 0;
        for (uint32_t i = 0; i < snapshot.size(); ++i) {
            if (snapshot[i].cap) area += meshIntegrals(snapshot[i].cap->shell, snapshot[i].world).area;
        }
        return area;
    }

    std::array<Vec3, 2> sidesOf(const Plane& plane) const {
        const auto along = [&](int axis) { return std::abs(glm::dot(frameAxis(axis), plane.normal)); };
        const Vec3 x =
            glm::normalize(glm::cross(plane.normal, frameAxis(std::ranges::min(std::array{0, 1, 2}, {}, along))));
        return {x, glm::cross(plane.normal, x)};
    }

    std::vector<Vec3> borderOf(const Plane& plane) const {
        const Box box = modelBounds();
        if (box.empty()) return {};
        const auto [x, y] = sidesOf(plane);
        const Vec3 u = x * (Plane{{}, x}.reachOf(box) + box.diagonal() / 40);
        const Vec3 v = y * (Plane{{}, y}.reachOf(box) + box.diagonal() / 40);
        const Vec3 c = plane.project(box.center());
        return {c + u + v, c - u + v, c - u + v, c - u - v, c - u - v, c + u - v, c + u - v, c + u + v};
    }

    std::vector<Handle> handles() const {
        if (section().planes.empty()) return {};
        if (section().isBox) {
            std::vector<Handle> all = boxHandles(section().planes);
            const Vec3 center = (all[0].origin + all[1].origin) / 2.0;
            for (int axis = 0; axis < 3; ++axis)
                all.push_back({Handle::Kind::Ring, center, all[2 * axis + 1].axis, kAxisColors[axis], 0.6});
            return all;
        }
        const Plane& plane = section().planes[active()];
        const Vec3 hub = plane.project(middle_);
        const auto [x, y] = sidesOf(plane);
        return {{Handle::Kind::Arrow, hub, plane.normal, kSelectionColor},
                {Handle::Kind::Ring, hub, x, kAxisColors[0], 0.6},
                {Handle::Kind::Ring, hub, y, kAxisColors[1], 0.6}};
    }

    void follow(const Pull& pull) {
        if (pull.phase == Pull::Phase::Begin) {
            before_ = section();
            return;
        }
        const Mat4 motion = pull.handle.motion(pull.amount);
        const auto moved = [&](const Plane& plane) {
            return Plane{transformPoint(motion, plane.origin), glm::normalize(transformVector(motion, plane.normal))};
        };
        change(
            [&](Section& s) {
                s = before_;
                if (!s.isBox) {
                    Plane& plane = s.planes[std::min(active_, s.planes.size() - 1)];
                    plane = moved(plane);
                } else if (pull.handle.kind == Handle::Kind::Arrow) {
                    pushSide(s.planes, pull.index, pull.amount);
                } else {
                    std::ranges::transform(s.planes, s.planes.begin(), moved);
                }
            },
            pull.isSettled());
    }

    QString use(View& view) override {
        const Result<std::optional<Plane>> plane = planeThrough(datums(), facingAxis(view));
        if (!plane) return tr("The three points lie in a line. Pick another.");
        if (!*plane) return {};
        forgetPicks();
        middle_ = (*plane)->origin;
        setPlane(**plane);
        return {};
    }

    // A cut through a hole is square to the model where it can be.
    Vec3 facingAxis(const View& view) const {
        if (!datums().back().hasAxis()) return view.camera().back();
        const auto merit = [&](int axis) {
            return glm::length(glm::cross(frameAxis(axis), datums().back().direction)) *
                   (1 + std::abs(glm::dot(frameAxis(axis), view.camera().back())));
        };
        return facingViewer(frameAxis(std::ranges::max(std::array{0, 1, 2}, {}, merit))).normal;
    }

    QString prompt() const override {
        if (section().isBox) return tr("Drag an arrow to size the box, or a ring to turn it  ·  Esc keeps the section");
        if (!datums().empty())
            return tr("Click %n more point(s) for the plane  ·  Esc to go back", nullptr,
                      3 - static_cast<int>(datums().size()));
        return tr(
            "Drag the arrow or a ring  ·  Click a face, a hole or three points to cut there  ·  Esc keeps the section");
    }

    View* view_ = nullptr;
    Manipulator manipulator_;
    Section before_;
    size_t active_ = 0;
    Vec3 middle_{0};
};

}  // namespace

ProcessPtr makeSectionTool() {
    return std::make_unique<SectionTool>();
}

}  // namespace trammel
