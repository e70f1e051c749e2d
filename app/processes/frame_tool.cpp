// Sets the frame of reference that positions are read in.
#include "app/processes/feature_tool.h"

namespace trammel {
namespace {

class FrameTool final : public FeatureTool {
    Q_DECLARE_TR_FUNCTIONS(FrameTool)

public:
    QString title() const override { return tr("Frame of Reference"); }

    Controls controls(View& view) override {
        const auto change = [this, &view](const Mat4& frame) {
            forgetPicks();
            setFrame(view, frame);
        };
        const Mat4 frame = view.document().review().frame;
        return {
            Control::note(hint()), Control::button("flip", tr("Flip Z"), [=] { change(frame * scaling({1, -1, -1})); }),
            Control::button("turn", tr("Turn X"), [=] { change(fromAxes(frame[1], -frame[0], frame[2], frame[3])); }),
            Control::button("reset", tr("Reset"), [=] { change(Mat4(1)); }, frame != Mat4(1))};
    }

private:
    static void setFrame(View& view, const Mat4& frame) {
        Review review = view.document().review();
        review.frame = frame;
        view.document().revise(tr("Frame of Reference"), std::move(review));
    }

    // A feature with an axis gives the origin and z at once.
    size_t directionsGiven() const { return datums().size() - (datums().front().kind == Datum::Kind::Point ? 1 : 0); }

    QString use(View& view) override {
        const Snapshot& snapshot = *view.document().snapshot();
        std::vector<Datum> assembled = datums();
        for (size_t i = 0; i < assembled.size(); ++i)
            assembled[i].point -= snapshot[snapshot.find(marks()[i].path)].explosion;
        const Result<Mat4> frame = frameFrom(assembled);
        if (!frame) return tr("That runs along Z. Pick something across it.");
        setFrame(view, *frame);
        if (directionsGiven() == 2) forgetPicks();
        return {};
    }

    QString prompt() const override {
        if (datums().empty()) return tr("Click the corner or the hole that is to be the origin  ·  Esc to finish");
        return directionsGiven() == 0 ? tr("Click a face, an edge or a point for Z, or close the tool to keep the axes")
                                      : tr("Click a face, an edge or a point for X, or close the tool to keep it");
    }
};

}  // namespace

ProcessPtr makeFrameTool() {
    return std::make_unique<FrameTool>();
}

}  // namespace trammel
