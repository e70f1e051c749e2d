// Measures whatever is picked: one thing, or between two, or more with Ctrl.
#include <QClipboard>
#include <QGuiApplication>

#include "app/document/qt_values.h"
#include "app/document/reading.h"
#include "app/document/settings.h"
#include "app/document/units.h"
#include "app/processes/dimension_drawing.h"
#include "app/processes/locator.h"
#include "core/measure/materials.h"

namespace trammel {
namespace {

class MeasureTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(MeasureTool)

public:
    bool worksOnPaper() const override { return true; }
    bool canBegin(const View& view) const override { return !view.document().isLoading(); }

    void begin(View& view) override {
        Document& document = view.document();
        reading_ = std::make_unique<Reading>(document);
        QObject::connect(reading_.get(), &Reading::changed, &view, &View::changed);
        // What is selected in the tree, or by a box, is measured too.
        QObject::connect(&document, &Document::selectionChanged, reading_.get(),
                         [this, &document] { takeSelection(document); });
        takeSelection(document);
    }

    Outcome take(const Gesture& gesture, View& view) override {
        if (gesture.kind == Gesture::Kind::DoubleClick && gesture.button == Button::Left) {
            const std::optional<Pick> under = view.pick(gesture.position);
            if (under)
                pick(beforeClick_, markOf(*view.document().snapshot(), view.widened(under->item), {}),
                     gesture.holds(kControl));
            return Outcome::Taken;
        }
        if (!locator_.follow(gesture, view)) return Outcome::Ignored;
        if (!gesture.isLeftClick()) return locator_.mark() ? Outcome::Taken : Outcome::Ignored;
        beforeClick_ = reading_->marks();
        view.document().select({});
        if (locator_.mark()) {
            pick(beforeClick_, *locator_.mark(), gesture.holds(kControl));
        } else if (!gesture.holds(kControl | kShift)) {
            clear(view);
        }
        return Outcome::Taken;
    }

    bool stepBack(View& view) override {
        if (reading_->marks().empty()) return false;
        clear(view);
        return true;
    }

    void highlight(const View& view, std::vector<Highlight>& highlights) const override {
        if (view.document().selection().empty()) highlightMarks(view, reading_->marks(), highlights);
    }

    void draw(const View& view, Overlay& overlay) const override {
        drawMarks(view, reading_->marks(), overlay);
        for (const Camera& camera : camerasOf(view))
            drawDimension(camera, reading_->figure(), labelOffset(view, camera),
                          Units().label(*reading_->measurement()), kSelectionColor, overlay);
        locator_.draw(view, overlay);
    }

    QString hint() const override {
        const std::vector<Mark>& marks = reading_->marks();
        if (marks.empty())
            return tr(
                "Click a face, edge or vertex  ·  Double-click a part  ·  Hold Shift to snap to points  ·  Esc to "
                "finish");
        if (marks.size() == 1)
            return tr("Click a second thing for the distance and the angle  ·  Enter to pin  ·  Esc to start again");
        return tr("Click to start again  ·  Ctrl-click to add more, for a sum or a pitch circle  ·  Enter to pin");
    }

    QString title() const override { return tr("Measure"); }

    Controls controls(View& view) override {
        Controls controls;
        const Measurement* measurement = reading_->measurement();
        if (measurement != nullptr) {
            describe(*measurement, *view.document().snapshot(), controls);
            if (measurement->find(Quantity::Name::Volume) != nullptr)
                controls.push_back(materialChoice(view.document()));
        } else if (reading_->result()) {
            controls.push_back(Control::note(toQString(reading_->result()->error().message)));
        } else {
            controls.push_back(
                Control::note(reading_->marks().empty()
                                  ? tr("Click one thing for its size, and a second for the distance between them.")
                                  : tr("Measuring…")));
        }
        controls.push_back(Control::button("default", tr("Pin"), [this, &view] { pin(view); }, measurement != nullptr));
        controls.push_back(Control::button(
            "copy", tr("Copy"),
            [this] { QGuiApplication::clipboard()->setText(Units().lines(*reading_->measurement())); },
            measurement != nullptr));
        controls.push_back(
            Control::button("clear", tr("Clear"), [this, &view] { clear(view); }, !reading_->marks().empty()));
        controls.push_back(Control::heading(tr("Units")));
        controls.push_back(settingChoice("unit", tr("Length"), settings::kUnit, {"mm", "cm", "m", "inch"}, view));
        controls.push_back(
            settingChoice("decimals", tr("Decimals"), settings::kDecimals, {"0", "1", "2", "3", "4", "5", "6"}, view));
        return controls;
    }

private:
    void takeSelection(const Document& document) {
        if (document.selection().empty()) return;
        std::vector<Mark> marks =
            QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier) ? beside_ : std::vector<Mark>();
        for (size_t i = 0; i < document.selection().size(); ++i)
            marks.push_back(markOf(*document.snapshot(), document.selectedItems()[i], document.selection()[i].element));
        reading_->setMarks(std::move(marks));
    }

    void pick(std::vector<Mark> marks, const Mark& mark, bool adds) {
        const auto isSame = [&](const Mark& other) {
            return mark.isPoint() ? other == mark
                                  : !other.isPoint() && other.path == mark.path && other.element == mark.element;
        };
        const bool isThirdPoint = marks.size() == 2 && mark.isPoint() && std::ranges::all_of(marks, &Mark::isPoint) &&
                                  std::ranges::none_of(marks, isSame);
        if (!adds && !isThirdPoint && marks.size() > 1) marks.clear();
        if (std::erase_if(marks, isSame) == 0 || !adds) marks.push_back(mark);
        beside_ = marks;
        reading_->setMarks(std::move(marks));
    }

    void clear(View& view) {
        beside_.clear();
        view.document().select({});
        reading_->setMarks({});
    }

    std::vector<Camera> camerasOf(const View& view) const {
        return reading_->measurement() != nullptr
                   ? view.camerasFor(reading_->marks().front(), reading_->figure().anchor)
                   : std::vector<Camera>();
    }

    Vec3 labelOffset(const View& view, const Camera& camera) const {
        const Snapshot& snapshot = *view.document().snapshot();
        return usualLabelOffset(reading_->figure(), camera,
                                snapshot[snapshot.find(reading_->marks().front().path)].bounds.center());
    }

    void pin(View& view) {
        Review review = view.document().review();
        const std::vector<Camera> cameras = camerasOf(view);
        review.dimensions.push_back(
            {reading_->marks(), labelOffset(view, cameras.empty() ? view.camera() : cameras[0])});
        clear(view);
        view.document().revise(tr("Pin Dimension"), std::move(review));
    }

    void describe(const Measurement& measurement, const Snapshot& snapshot, Controls& controls) const {
        const Units units;
        controls.push_back(Control::note(tr("%1  ·  %2").arg(Units::titleOf(measurement.kind), reading_->partNames())));
        for (const Quantity& quantity : measurement.quantities) {
            controls.push_back(Control::fact(Units::titleOf(quantity.name, measurement), units.text(quantity)));
            if (&quantity == measurement.quantities.data()) controls.back().kind = Control::Kind::Result;
        }
        const auto note = [&](const QString& text) { controls.push_back(Control::note(text)); };
        if (measurement.moved) note(tr("Measured where you have moved it."));
        if (!reading_->isFinal()) note(tr("Working out the exact values…"));
        if (!measurement.shortfall.empty())
            note(tr("Values marked ≈ are not exact, since %1.").arg(toQString(measurement.shortfall)));
        const auto hidesSomething = [&](const Mark& mark) {
            const uint32_t top = snapshot.find(mark.path);
            bool hides = false;
            for (uint32_t i = top; mark.isWhole() && !hides && i < snapshot[top].end; ++i)
                hides = snapshot[i].geometry && !snapshot[i].isShown();
            return hides;
        };
        if (std::ranges::any_of(reading_->marks(), hidesSomething)) note(tr("Hidden parts count too."));
        if (measurement.kind == Measurement::Kind::Part && measurement.find(Quantity::Name::Volume) == nullptr)
            note(tr("It is no closed solid, so it has no volume and no mass."));
        if (measurement.lacksDensity) note(tr("Choose a material to get the mass and the inertia."));
    }

    Control materialChoice(Document& document) const {
        // For translators, in the order of kMaterials.
        const QStringList options{
            tr("As in the file"), tr("Steel"), tr("Stainless steel"), tr("Cast iron"), tr("Aluminium"), tr("Titanium"),
            tr("Copper"),         tr("Brass"), tr("Bronze"),          tr("ABS"),       tr("PLA"),       tr("Nylon"),
            tr("Polycarbonate"),  tr("POM"),   tr("Rubber"),          tr("Glass")};
        static_assert(kMaterials.size() == 15);
        const auto present = document.review().materials.find(reading_->marks().front().path);
        const auto* const listed = present == document.review().materials.end()
                                       ? kMaterials.end()
                                       : std::ranges::find(kMaterials, present->second, &Material::name);
        return Control::choice(
            "material", tr("Material"), options, listed == kMaterials.end() ? 0 : listed - kMaterials.begin() + 1,
            [this, &document](size_t index) {
                Review review = document.review();
                for (const Mark& mark : reading_->marks()) {
                    std::erase_if(review.materials,
                                  [&](const auto& entry) { return startsWith(entry.first, mark.path); });
                    if (index > 0) review.materials[mark.path] = kMaterials[index - 1].name;
                }
                document.revise(tr("Material"), std::move(review));
            });
    }

    static Control settingChoice(const QString& id, const QString& label, const settings::Choice& setting,
                                 const QStringList& values, View& view) {
        return Control::choice(id, label, values, std::max<qsizetype>(values.indexOf(toQString(setting.get())), 0),
                               [&setting, values, &view](size_t index) {
                                   setting.set(values[static_cast<qsizetype>(index)].toStdString());
                                   emit view.optionsChanged();
                               });
    }

    Locator locator_;
    std::unique_ptr<Reading> reading_;
    std::vector<Mark> beside_;       // picked in the view, which a selection with Ctrl adds to
    std::vector<Mark> beforeClick_;  // a double click starts with a single one
};

}  // namespace

ProcessPtr makeMeasureTool() {
    return std::make_unique<MeasureTool>();
}

}  // namespace trammel
