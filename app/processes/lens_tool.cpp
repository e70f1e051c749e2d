// Puts magnifying windows on points of the model. They stay on their points as the view moves.
#include "app/processes/process.h"

namespace trammel {
namespace {

constexpr double kUsualRadius = 110;
constexpr double kUsualZoom = 4;

std::vector<Vec2> lensOutline(double radius, bool isRound) {
    const int sides = isRound ? 72 : 4;
    std::vector<Vec2> outline(sides);
    for (int i = 0; i < sides; ++i)
        outline[i] = radius * Vec2(std::cos(kTau * (i + 0.5) / sides), std::sin(kTau * (i + 0.5) / sides));
    return outline;
}

class LensTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(LensTool)

public:
    Outcome take(const Gesture& gesture, View& view) override {
        if (!gesture.isLeftClick()) return Outcome::Ignored;
        const std::optional<Pick> under = view.pick(gesture.position);
        if (!under) return Outcome::Taken;
        change(view, true, [&](std::vector<Window>& windows) {
            if (std::exchange(addsOne_, false) || !hasLens(view))
                windows.push_back({.outline = lensOutline(kUsualRadius, true), .zoom = kUsualZoom});
            windows.back().anchor = under->point;
        });
        return Outcome::Taken;
    }

    bool outlastsRestructuring() const override { return true; }
    QString title() const override { return tr("Detail Lens"); }
    QString hint() const override { return tr("Click the place to magnify  ·  Esc keeps the lens"); }

    Controls controls(View& view) override {
        if (!hasLens(view) || addsOne_) return {Control::note(tr("Click the place to magnify."))};
        const Window& lens = view.document().review().windows.back();
        const double radius = glm::length(lens.outline[0]);
        const bool isRound = lens.outline.size() > 4;
        const auto reshape = [&view](double newRadius, bool becomesRound, bool settled) {
            change(view, settled, [&](std::vector<Window>& windows) {
                windows.back().outline = lensOutline(newRadius, becomesRound);
            });
        };
        return {
            Control::heading(tr("Magnification")),
            Control::slider("zoom", tr("Magnification"), std::log2(lens.zoom), 0.5, 6,
                            [&view](double power, bool settled) {
                                change(view, settled,
                                       [&](std::vector<Window>& windows) { windows.back().zoom = std::exp2(power); });
                            }),
            Control::heading(tr("Size")),
            Control::slider("size", tr("Size"), radius, 40, 400,
                            [=](double value, bool settled) { reshape(value, isRound, settled); }),
            Control::toggle("round", tr("Round"), isRound, [=](bool on) { reshape(radius, on, true); }),
            Control::button("another", tr("Add Another"), [this] { addsOne_ = true; }),
            Control::button("remove", tr("Remove"),
                            [&view] { change(view, true, [](std::vector<Window>& windows) { windows.pop_back(); }); }),
        };
    }

private:
    static bool hasLens(const View& view) {
        const std::vector<Window>& windows = view.document().review().windows;
        return !windows.empty() && windows.back().anchor;
    }

    static void change(View& view, bool settled, const std::function<void(std::vector<Window>&)>& alter) {
        Review review = view.document().review();
        alter(review.windows);
        view.document().revise(tr("Detail Lens"), std::move(review), settled);
    }

    bool addsOne_ = false;
};

}  // namespace

ProcessPtr makeLensTool() {
    return std::make_unique<LensTool>();
}

}  // namespace trammel
