// Lists a file's dimensions, tolerances, datums and notes with their values.
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/processes/process.h"
#include "core/query/annotations.h"

namespace trammel {
namespace {

class PmiTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(PmiTool)

public:
    bool canBegin(const View& view) const override { return !view.document().isLoading(); }

    void begin(View& view) override {
        const Snapshot& snapshot = *view.snapshot();
        const auto segmentOf = [&](uint32_t item) -> const Segment& {
            return view.document().scene().content(snapshot[item].segment);
        };
        items_ = annotationsIn(snapshot);
        std::ranges::stable_sort(items_, {}, [&](uint32_t item) {
            return std::pair(propertyOf(segmentOf(item), kValueProperty).empty(), propertyOf(segmentOf(item), "Kind"));
        });
        for (const uint32_t item : items_) {
            const Segment& segment = segmentOf(item);
            const std::string_view value = propertyOf(segment, kValueProperty);
            entries_ << (value.empty() ? toQString(segment.name)
                                       : toQString(propertyOf(segment, "Kind")) + "   " + toQString(value));
            if (const Path group = snapshot.pathOf(snapshot[item].parent); groups_.empty() || groups_.back() != group)
                groups_.push_back(group);
        }
    }

    Outcome take(const Gesture& /*gesture*/, View& /*view*/) override { return Outcome::Ignored; }

    QString hint() const override {
        return tr("Choose an annotation to see its faces, or click a face to see its annotations  ·  Esc to finish");
    }
    QString title() const override { return tr("PMI"); }

    Controls controls(View& view) override {
        if (items_.empty())
            return {Control::note(tr("This model has no dimensions, tolerances or notes from its author."))};
        Document& document = view.document();
        const bool isShown =
            std::ranges::any_of(items_, [&](uint32_t item) { return (*document.snapshot())[item].isShown(); });
        const auto selected =
            std::ranges::find(items_, document.selection().empty() ? kNoIndex : document.selectedItems().back());
        return {Control::toggle("shown", tr("Show the annotations"), isShown,
                                [this, &document](bool on) {
                                    setVisible(document, on ? tr("Show PMI") : tr("Hide PMI"), groups_, on);
                                }),
                Control::note(tr("Values are in millimetres and degrees.")),
                {.kind = Control::Kind::List,
                 .id = "annotations",
                 .label = tr("Annotations"),
                 .value = selected != items_.end() ? static_cast<double>(selected - items_.begin()) : -1,
                 .options = entries_,
                 .act = [this, &document](double row, bool) {
                     selectTargets(document, std::array{Target{items_[static_cast<size_t>(row)]}});
                 }}};
    }

private:
    std::vector<uint32_t> items_;
    std::vector<Path> groups_;
    QStringList entries_;
};

}  // namespace

ProcessPtr makePmiTool() {
    return std::make_unique<PmiTool>();
}

}  // namespace trammel
