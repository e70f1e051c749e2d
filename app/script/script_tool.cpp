// A process whose mind is a script. After each event the script says all that it shows, so drawing never calls it.
#include "app/document/qt_values.h"
#include "app/processes/locator.h"
#include "app/processes/manipulator.h"
#include "app/script/script_host.h"

namespace trammel {
namespace {

using Kind = Gesture::Kind;

std::optional<SnapKinds> snapsOf(const Arg& given) {
    SnapKinds kinds;
    for (const Arg& name : given.list()) kinds.set(name.oneOf(kSnapNames));
    return given ? std::optional(kinds) : std::nullopt;
}

class ScriptTool final : public Process {
public:
    ScriptTool(ScriptHost& host, const Arg& spec)
        : host_(&host),
          function_(spec["function"].variant().toInt()),
          title_(toQString(spec["title"].text())),
          events_(spec["events"].variant().toStringList()),
          hasPanel_(spec["has_panel"].flag()),
          locator_(snapsOf(spec["snaps"])) {}

    void begin(View& view) override { send(view, "begin", {}); }

    Outcome take(const Gesture& gesture, View& view) override {
        isDone_ = false;
        const bool isTaken =
            manipulator_.take(gesture, view, auto(handles_), [&](const Pull& pull) { onPull(view, pull); }) ||
            takeDrag(gesture, view) || takePick(gesture, view);
        return isDone_ && !dragged_ ? Outcome::Commit : isTaken ? Outcome::Taken : Outcome::Ignored;
    }

    void interrupt(View& view) override {
        manipulator_.release();
        if (!dragged_) return;
        std::exchange(dragged_, nullptr)->endGroup(false);
        send(view, "cancel", {});
    }

    bool stepBack(View& view) override { return events_.contains("escape") && send(view, "escape", {}) && !isDone_; }
    bool outlastsRestructuring() const override { return true; }
    QString title() const override { return hasPanel_ ? title_ : QString(); }
    QString hint() const override { return hint_; }
    Controls controls(View& /*view*/) override { return controls_; }

    void highlight(const View& view, std::vector<Highlight>& highlights) const override {
        highlightMarks(view, liveMarks(view), highlights);
    }

    void draw(const View& view, Overlay& overlay) const override {
        const Camera& camera = view.camera();
        for (const Figure& figure : figures_) {
            if (figure.points.size() == 2) overlay.stretches(camera, figure.points, figure.color, 2);
            if (figure.points.size() != 1 || !isInFront(camera, figure.points[0])) continue;
            const Vec2 place = camera.project(figure.points[0]);
            figure.text.isEmpty() ? overlay.dot(place, 4, figure.color) : overlay.tag(figure.text, place, figure.color);
        }
        drawMarks(view, liveMarks(view), overlay);
        manipulator_.draw(view, handles_, overlay);
        locator_.draw(view, overlay);
    }

private:
    struct Figure {
        std::vector<Vec3> points;
        Color color;
        QString text;
    };

    std::vector<Mark> liveMarks(const View& view) const {
        std::vector<Mark> live = marks_;
        std::erase_if(live, [&](const Mark& mark) { return !isFound(*view.snapshot(), mark); });
        return live;
    }

    // A whole drag is one step of undo.
    void sendPhase(View& view, const QString& type, Pull::Phase phase, QVariantMap event) {
        if (phase == Pull::Phase::Begin && !dragged_) (dragged_ = &view.document())->beginGroup(title_);
        event["phase"] = phase == Pull::Phase::Begin ? "begin" : phase == Pull::Phase::End ? "end" : "move";
        send(view, type, event);
        if (phase == Pull::Phase::End && dragged_) std::exchange(dragged_, nullptr)->endGroup();
    }

    void onPull(View& view, const Pull& pull) {
        const double amount = pull.handle.kind == Handle::Kind::Ring ? glm::degrees(pull.amount) : pull.amount;
        if (pull.phase == Pull::Phase::Begin) pulled_ = 0;
        sendPhase(view, "pull", pull.phase,
                  {{"index", static_cast<int>(pull.index)},
                   {"amount", amount},
                   {"step", amount - std::exchange(pulled_, amount)}});
    }

    bool takeDrag(const Gesture& gesture, View& view) {
        const bool goesOn = dragged_ && (gesture.kind == Kind::Drag || gesture.kind == Kind::DragEnd);
        if (!events_.contains("drag") || (!gesture.beginsLeftDrag() && !goesOn)) return false;
        sendPhase(view, "drag",
                  !goesOn                      ? Pull::Phase::Begin
                  : gesture.kind == Kind::Drag ? Pull::Phase::Drag
                                               : Pull::Phase::End,
                  {{"pixel", toVariant(gesture.position)}, {"point", toVariant(view.anchorAt(gesture.position))}});
        return true;
    }

    bool takePick(const Gesture& gesture, View& view) {
        if ((!events_.contains("click") && !events_.contains("hover")) || !locator_.follow(gesture, view)) return false;
        const QString type = gesture.isLeftClick() ? "click" : "hover";
        if (locator_.mark() && events_.contains(type))
            send(view, type, describeMark(*view.snapshot(), *locator_.mark()).toMap());
        return true;
    }

    bool send(View& view, const QString& type, const QVariantMap& event) {
        const auto answer = host_->call(function_, QVariantMap{{"type", type}, {"event", event}}, title_,
                                        type == "control" ? ScriptHost::Manner::Patient : ScriptHost::Manner::Quick);
        const Result<> read = catchRefusal([&] {
            if (answer) adopt(view, {*answer, "tool"});
        });
        if (!read) host_->audience().print(QString("%1: %2.").arg(title_, toQString(read.error().message)), true);
        isDone_ = isDone_ || !answer || !read;
        emit view.changed();
        return answer && read;
    }

    void adopt(View& view, const Arg& state) {
        isDone_ = state["done"].flag();
        hint_ = toQString(state["hint"].get(&Arg::text, ""));
        handles_ = state["handles"].each([](const Arg& a) {
            const bool isRing = a["kind"].oneOf(std::array<std::string_view, 2>{"arrow", "ring"}) == 1;
            return Handle{isRing ? Handle::Kind::Ring : Handle::Kind::Arrow, a["origin"].vec3(),
                          normalizedOr(a["axis"].vec3(), Vec3(0, 0, 1)), a["color"].get(&Arg::color, kMarkColor)};
        });
        figures_ = state["figures"].each([](const Arg& a) {
            return Figure{a["points"].points(), a["color"].get(&Arg::color, kSelectionColor),
                          toQString(a["text"].get(&Arg::text, ""))};
        });
        marks_ = state["marks"].each([&](const Arg& a) { return markIn(*host_, a); });
        controls_ = state["controls"].each([&](const Arg& a) { return controlOf(view, a); });
    }

    Control controlOf(View& view, const Arg& a) {
        using Row = Control::Kind;
        constexpr std::array<std::string_view, 7> kNames{"note",   "fact",   "button", "toggle",
                                                         "number", "slider", "choice"};
        constexpr std::array kRows{Row::Note,   Row::Fact,   Row::Button, Row::Toggle,
                                   Row::Number, Row::Slider, Row::Choice};
        Control control{.kind = kRows[a["kind"].oneOf(kNames)],
                        .id = toQString(a["id"].get(&Arg::text, "")),
                        .label = toQString(a["label"].text()),
                        .text = toQString(a["text"].get(&Arg::text, "")),
                        .value = a["value"].variant().toDouble(),
                        .options = a["options"].variant().toStringList()};
        control.least = a["min"].get(&Arg::number, control.least);
        control.most = a["max"].get(&Arg::number, control.most);
        control.act = [this, &view, id = control.id](double value, bool settled) {
            if (settled) send(view, "control", {{"id", id}, {"value", value}});
        };
        return control;
    }

    ScriptHost* host_;
    int function_;
    QString title_;
    QStringList events_;  // those that the script has handlers for
    bool hasPanel_;
    Locator locator_;
    Manipulator manipulator_;
    Document* dragged_ = nullptr;
    double pulled_ = 0;
    bool isDone_ = false;
    QString hint_;
    std::vector<Handle> handles_;
    std::vector<Figure> figures_;
    std::vector<Mark> marks_;
    Controls controls_;
};

}  // namespace

ProcessPtr makeScriptTool(ScriptHost& host, const QVariantMap& spec) {
    return std::make_unique<ScriptTool>(host, Arg(spec, "tool"));
}

}  // namespace trammel
