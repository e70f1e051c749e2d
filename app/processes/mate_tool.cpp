// Places one part against another: face to face, concentric, or point to point.
#include "app/document/occurrence_edits.h"
#include "app/processes/feature_tool.h"

namespace trammel {
namespace {

class MateTool final : public FeatureTool {
    Q_DECLARE_TR_FUNCTIONS(MateTool)

public:
    QString title() const override { return tr("Mate"); }

    Controls controls(View& view) override {
        Document& document = view.document();
        const bool canFlip = last_ && last_->revision == document.scene().revision();
        return {Control::note(hint()), Control::button(
                                           "flip", tr("Flip"),
                                           [this, &document] {
                                               last_->flipped = !last_->flipped;
                                               place(document);
                                           },
                                           canFlip)};
    }

private:
    struct Mating {
        SnapshotPtr before;
        uint32_t item = 0;
        Datum moving;
        Datum fixed;
        bool flipped = false;
        uint64_t revision = 0;
    };

    // A selected assembly moves with its picked part.
    static uint32_t moverOf(const View& view, uint32_t picked) {
        for (const uint32_t item : selectedParts(view.document())) {
            if (item <= picked && picked < (*view.document().snapshot())[item].end) return item;
        }
        return view.widened(picked);
    }

    void place(Document& document) {
        Arrangement arrangement = last_->before->arrangement();
        moveItems(*last_->before, std::array{last_->item}, *mate(last_->moving, last_->fixed, last_->flipped),
                  arrangement);
        document.arrange(tr("Mate"), std::move(arrangement));
        last_->revision = document.scene().revision();
    }

    QString use(View& view) override {
        if (marks().size() < 2) return {};
        const SnapshotPtr snapshot = view.document().snapshot();
        const uint32_t mover = moverOf(view, snapshot->find(marks()[0].path));
        if (startsWith(marks()[1].path, snapshot->pathOf(mover)))
            return tr("That is on the part that moves. Click another part.");
        // The parts are to meet once they are assembled.
        Datum fixed = datums()[1];
        fixed.point += (*snapshot)[snapshot->find(marks()[0].path)].explosion -
                       (*snapshot)[snapshot->find(marks()[1].path)].explosion;
        if (!mate(datums()[0], fixed, false))
            return tr("A flat face mates with a flat face, an axis with an axis, and a point with a point.");
        last_ = {snapshot, mover, datums()[0], fixed};
        forgetPicks();
        place(view.document());
        return {};
    }

    QString prompt() const override {
        return marks().empty()
                   ? tr("Click a flat face, a round one or a point on the part that is to move  ·  Esc to finish")
                   : tr("Click what it is to meet  ·  Esc to go back");
    }

    std::optional<Mating> last_;
};

}  // namespace

ProcessPtr makeMateTool() {
    return std::make_unique<MateTool>();
}

}  // namespace trammel
