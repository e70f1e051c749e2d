// Hover highlights what a click would select. Ctrl or Shift toggles, and a double click takes the whole part.
#include <algorithm>

#include "app/processes/process.h"

namespace trammel {
namespace {

using Kind = Gesture::Kind;

class Select final : public Process {
public:
    Outcome take(const Gesture& gesture, View& view) override {
        if (gesture.kind == Kind::Hover || gesture.kind == Kind::Leave) {
            view.setHover(gesture.kind == Kind::Hover ? view.pickFiltered(gesture.position) : std::nullopt);
            return Outcome::Taken;
        }
        if ((gesture.kind != Kind::Click && gesture.kind != Kind::DoubleClick) || gesture.button == Button::Middle)
            return Outcome::Ignored;
        Document& document = view.document();
        std::optional<Selected> under;
        if (const std::optional<Pick> pick = view.pickFiltered(gesture.position)) {
            under = {document.snapshot()->pathOf(pick->item), gesture.kind == Kind::Click ? pick->element : Element()};
        }
        if (gesture.button == Button::Left) {
            document.select(afterClick(document.selection(), under, gesture.holds(kControl | kShift)));
            return Outcome::Taken;
        }
        // The context menu is about to open, and should act on what it was opened over.
        const auto covers = [&](const Selected& selected) { return startsWith(under->path, selected.path); };
        if (under && std::ranges::none_of(document.selection(), covers)) document.select({*under});
        return Outcome::Ignored;
    }

    void interrupt(View& view) override { view.setHover(std::nullopt); }

private:
    static Selection afterClick(Selection selection, const std::optional<Selected>& under, bool toggles) {
        if (!toggles) selection.clear();
        if (under && std::erase(selection, *under) == 0) selection.push_back(*under);
        return selection;
    }
};

}  // namespace

ProcessPtr makeSelect() {
    return std::make_unique<Select>();
}

}  // namespace trammel
