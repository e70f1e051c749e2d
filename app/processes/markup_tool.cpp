// Fixes notes to the model, and draws arrows, boxes, clouds and freehand lines on a named view.
#include "app/document/qt_values.h"
#include "app/document/tour.h"
#include "app/processes/dimension_drawing.h"
#include "app/processes/locator.h"
#include "app/processes/markup_drawing.h"

namespace trammel {
namespace {

class MarkupTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(MarkupTool)

public:
    explicit MarkupTool(std::optional<size_t> note) : note_(note) {}

    bool canBegin(const View& view) const override { return !view.document().isLoading(); }

    Outcome take(const Gesture& gesture, View& view) override {
        using enum Gesture::Kind;
        if (!shape_) {
            if (!locator_.follow(gesture, view) || !locator_.mark()) return Outcome::Ignored;
            if (gesture.isLeftClick()) addNote(view, *locator_.mark());
            return Outcome::Taken;
        }
        if (gesture.beginsLeftDrag() && !gesture.holds(kShift | kAlt | kControl)) drawn_ = Markup{*shape_};
        if (!drawn_ || (gesture.kind != DragBegin && gesture.kind != Drag && gesture.kind != DragEnd))
            return Outcome::Ignored;
        if (drawn_->kind != Markup::Kind::Freehand && drawn_->points.size() == 2) drawn_->points.pop_back();
        drawn_->points.push_back(view.camera().unproject(gesture.position, view.camera().target));
        if (gesture.kind == DragEnd) addMarkup(view, *std::exchange(drawn_, std::nullopt));
        return Outcome::Taken;
    }

    void interrupt(View& /*view*/) override { drawn_.reset(); }
    bool stepBack(View& /*view*/) override { return std::exchange(note_, std::nullopt).has_value(); }

    void draw(const View& view, Overlay& overlay) const override {
        if (drawn_) drawMarkup(*drawn_, view.camera(), overlay);
        if (!shape_) locator_.draw(view, overlay);
    }

    QString hint() const override {
        return shape_
                   ? tr("Drag to draw  ·  It belongs to this view, which is added to the named ones  ·  Esc to finish")
                   : tr("Click the model to fix a note to it, and type  ·  Drag a note to move it  ·  Esc to finish");
    }

    QString title() const override { return tr("Markup"); }

    Controls controls(View& view) override {
        const Review& review = view.document().review();
        Controls controls{
            Control::choice("shape", tr("Draw"), {tr("Note"), tr("Arrow"), tr("Box"), tr("Cloud"), tr("Freehand")},
                            shape_ ? static_cast<size_t>(*shape_) + 1 : 0, [this, &view](size_t index) {
                                shape_ = index > 0 ? std::optional(static_cast<Markup::Kind>(index - 1)) : std::nullopt;
                                note_.reset();
                                locator_.clear(view);
                            })};
        if (note_ && *note_ < review.notes.size()) {
            controls.push_back({.kind = Control::Kind::Text,
                                .id = "text",
                                .label = tr("Note %1").arg(*note_ + 1),
                                .text = toQString(review.notes[*note_].text),
                                .write = [&view, note = *note_](const QString& text, bool settled) {
                                    Review changed = view.document().review();
                                    changed.notes[note].text = text.toStdString();
                                    view.document().revise(tr("Edit Note"), std::move(changed), settled);
                                }});
        }
        const size_t seen = seenView(view, review);
        if (shape_)
            controls.push_back(Control::button(
                "clear", tr("Clear This View"),
                [&view, seen] {
                    Review changed = view.document().review();
                    changed.views[seen].markup.clear();
                    view.document().revise(tr("Clear Markup"), std::move(changed));
                },
                seen < review.views.size() && !review.views[seen].markup.empty()));
        return controls;
    }

private:
    // Past the end if there is none.
    static size_t seenView(const View& view, const Review& review) {
        const NamedView now = captureView(view, {});
        return std::ranges::find_if(review.views,
                                    [&](const NamedView& named) {
                                        return named.isSeenBy(now.camera, now.arrangement) &&
                                               named.overrides == now.overrides && named.filters == now.filters &&
                                               std::abs(named.camera.height / now.camera.height - 1) < 0.3 &&
                                               glm::distance(named.camera.target, now.camera.target) <
                                                   0.1 * now.camera.height;
                                    }) -
               review.views.begin();
    }

    void addNote(View& view, const Mark& mark) {
        Review review = view.document().review();
        Note note{.mark = mark, .text = tr("Note").toStdString()};
        note.mark.cap = nullptr;
        note.mark.element = {};
        note.labelOffset =
            1.5 * usualLabelOffset(figureOf(note, *view.snapshot()).value_or(Figure()), view.camera(), Vec3(0));
        note_ = review.notes.size();
        review.notes.push_back(std::move(note));
        view.document().revise(tr("Add Note"), std::move(review));
    }

    static void addMarkup(View& view, Markup markup) {
        Review review = view.document().review();
        const size_t seen = seenView(view, review);
        if (seen == review.views.size())
            review.views.push_back(captureView(view, tr("View %1").arg(seen + 1).toStdString()));
        review.views[seen].markup.push_back(std::move(markup));
        view.document().revise(tr("Add Markup"), std::move(review));
    }

    Locator locator_;
    std::optional<Markup::Kind> shape_;  // none for notes
    std::optional<Markup> drawn_;
    std::optional<size_t> note_;  // that is being written
};

}  // namespace

ProcessPtr makeMarkupTool(std::optional<size_t> note) {
    return std::make_unique<MarkupTool>(note);
}

}  // namespace trammel
