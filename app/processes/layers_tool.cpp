// Lists the file's layers and the user's own, and sets how the view treats each.
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/processes/process.h"

namespace trammel {
namespace {

constexpr size_t kMostListed = 300;

// After "visible", in the order of the panel's choices.
std::array<NameSet*, 3> statesOf(NameFilters& filters) {
    return {&filters.translucent.included, &filters.pickable.excluded, &filters.invisible.included};
}

class LayersTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(LayersTool)

public:
    bool worksOnPaper() const override { return true; }
    Outcome take(const Gesture& /*gesture*/, View& /*view*/) override { return Outcome::Ignored; }
    bool outlastsRestructuring() const override { return true; }
    QString title() const override { return tr("Layers"); }
    QString hint() const override {
        return tr("Choose how each layer shows  ·  Select parts to put them on a new one  ·  Esc to finish");
    }

    Controls controls(View& view) override {
        Document& document = view.document();
        if (std::exchange(counted_, document.scene().revision()) != document.scene().revision())
            layers_ = countNames(*document.snapshot());
        Controls controls;
        if (layers_.empty()) controls.push_back(Control::note(tr("This model has no layers yet.")));
        for (const auto& [name, count] : layers_) {
            if (controls.size() < kMostListed) controls.push_back(rowOf(view, name, count));
        }
        if (layers_.size() > kMostListed)
            controls.push_back(Control::note(tr("%L1 more are not listed.").arg(layers_.size() - kMostListed)));
        int number = 1;
        while (layers_.contains(tr("Layer %1").arg(number).toStdString())) ++number;
        const auto add = [&document, number] {
            setLayer(document, selectedPaths(document), tr("Layer %1").arg(number).toStdString(), true);
        };
        controls.push_back(Control::button("new", tr("New from Selection"), add, !document.selection().empty()));
        controls.push_back(
            Control::button("all", tr("Show All"), [&view] { view.setFilters({}); }, view.filters() != NameFilters()));
        return controls;
    }

private:
    static Control rowOf(View& view, const std::string& name, size_t count) {
        NameFilters filters = view.filters();
        size_t chosen = 0;
        for (size_t state = 0; state < statesOf(filters).size(); ++state) {
            if (statesOf(filters)[state]->contains(name)) chosen = state + 1;
        }
        return Control::choice("layer:" + toQString(name), tr("%1 (%2)").arg(toQString(name), QString::number(count)),
                               {tr("Visible"), tr("Translucent"), tr("Locked"), tr("Hidden")}, chosen,
                               [&view, name](size_t state) {
                                   NameFilters now = view.filters();
                                   for (NameSet* names : statesOf(now)) names->erase(name);
                                   if (state > 0) statesOf(now)[state - 1]->insert(name);
                                   view.setFilters(std::move(now));
                               });
    }

    std::optional<uint64_t> counted_;
    std::map<std::string, size_t> layers_;
};

}  // namespace

ProcessPtr makeLayersTool() {
    return std::make_unique<LayersTool>();
}

}  // namespace trammel
