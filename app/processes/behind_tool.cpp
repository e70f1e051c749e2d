// Lists every face that lies under a pixel, the nearest first, and selects the one that is chosen.
#include "app/document/occurrence_edits.h"
#include "app/panels/facts.h"
#include "app/processes/process.h"

namespace trammel {
namespace {

class BehindTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(BehindTool)

public:
    explicit BehindTool(const Vec2& pixel) : pixel_(pixel) {}

    void begin(View& view) override { look(view); }

    Outcome take(const Gesture& gesture, View& view) override {
        if (!gesture.isLeftClick()) return Outcome::Ignored;
        pixel_ = gesture.position;
        look(view);
        return Outcome::Taken;
    }

    void highlight(const View& view, std::vector<Highlight>& highlights) const override {
        const Selection& selection = view.document().selection();
        if (selection.size() == 1)
            highlights.push_back(
                {view.document().selectedItems()[0], selection[0].element, kSelectionColor.withAlpha(220), true});
    }

    QString hint() const override {
        return tr("Choose from the list  ·  Click to look behind another place  ·  Esc keeps the selection");
    }
    QString title() const override { return tr("Behind the Cursor"); }

    Controls controls(View& view) override {
        // An edit may have hidden what is listed, or cut it away.
        if (view.document().snapshot() != snapshot_) targets_.clear();
        if (targets_.empty()) return {Control::note(tr("Click on the model to list what lies there."))};
        Control list = Control::choice("behind", tr("Nearest first"), names_, chosen_,
                                       [this, &view](size_t index) { choose(index, view); });
        list.kind = Control::Kind::List;
        return {list};
    }

private:
    void look(View& view) {
        snapshot_ = view.document().snapshot();
        targets_.clear();
        names_.clear();
        const bool wantsWhole = view.filter() == Filter::Assembly || view.filter() == Filter::Part;
        for (const Pick& pick : view.facesUnder(pixel_)) {
            const Target target = wantsWhole ? Target{view.widened(pick.item)} : Target{pick.item, pick.element};
            if (std::ranges::count(targets_, target) > 0) continue;
            targets_.push_back(target);
            names_.append(summarize(view.document(), target.item, target.element));
        }
        if (!targets_.empty()) choose(0, view);
    }

    void choose(size_t index, View& view) {
        chosen_ = index;
        selectTargets(view.document(), std::array{targets_[index]});
    }

    Vec2 pixel_;
    SnapshotPtr snapshot_;
    std::vector<Target> targets_;
    QStringList names_;
    size_t chosen_ = 0;
};

}  // namespace

ProcessPtr makeBehindTool(const Vec2& pixel) {
    return std::make_unique<BehindTool>(pixel);
}

}  // namespace trammel
