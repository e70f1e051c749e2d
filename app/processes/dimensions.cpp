// Shows the pinned dimensions, notes and markup, and lets labels be dragged.
#include "app/document/reading.h"
#include "app/document/units.h"
#include "app/processes/dimension_drawing.h"
#include "app/processes/markup_drawing.h"
#include "app/processes/process.h"

#include <utility>

namespace trammel {
namespace {

class Dimensions final : public Process {
    Q_DECLARE_TR_FUNCTIONS(Dimensions)

public:
    explicit Dimensions(const PinnedReadings& readings) : readings_(readings) {}

    Outcome take(const Gesture& gesture, View& view) override {
        using Kind = Gesture::Kind;
        if (gesture.kind == Kind::Drag || gesture.kind == Kind::DragEnd) {
            Review review = view.document().review();
            const size_t count = review.dimensions.size();
            if (!hovered_ || *hovered_ >= count + review.notes.size()) return Outcome::Taken;
            (*hovered_ < count ? review.dimensions[*hovered_].labelOffset
                               : review.notes[*hovered_ - count].labelOffset) =
                camera_.unproject(gesture.position + grip_, label_) - anchor_;
            view.document().revise(tr("Move Label"), std::move(review), gesture.kind == Kind::DragEnd);
            return Outcome::Taken;
        }
        const std::optional<size_t> under =
            gesture.kind == Kind::Hover || gesture.beginsLeftDrag() ? labelAt(gesture.position, view) : std::nullopt;
        if (std::exchange(hovered_, under) != under) emit view.changed();
        return under ? Outcome::Taken : Outcome::Ignored;
    }

    void interrupt(View& /*view*/) override { hovered_.reset(); }

    bool drawsFindings() const override { return true; }

    void draw(const View& view, Overlay& overlay) const override {
        drawMarkupInSight(view.document().review(), *view.snapshot(), view.camera(), overlay);
        forEachShown(view, [&](size_t index, const Camera& camera, const Figure& figure, const Vec3& offset,
                               const QString& label) {
            drawDimension(camera, figure, offset, label, hovered_ == index ? kSelectionColor : kPinnedColor, overlay);
        });
    }

private:
    // Notes are numbered after the dimensions.
    template <class Visit>
    void forEachShown(const View& view, const Visit& visit) const {
        const std::vector<PinnedMeasurement>& pinned = view.document().review().dimensions;
        for (size_t i = pinned.size(); const Note& note : view.document().review().notes) {
            const std::optional<Figure> figure = figureOf(note, *view.snapshot());
            for (const Camera& camera : figure ? view.camerasFor(note.mark, figure->anchor) : std::vector<Camera>())
                visit(i, camera, *figure, note.labelOffset, labelOf(note));
            ++i;
        }
        if (pinned.empty()) return;
        const Units units;
        for (size_t i = 0; i < std::min(pinned.size(), readings_.all().size()); ++i) {
            const Reading& reading = *readings_.all()[i];
            if (reading.measurement() == nullptr || !areShown(*view.snapshot(), reading.marks())) continue;
            for (const Camera& camera : view.camerasFor(reading.marks().front(), reading.figure().anchor))
                visit(i, camera, reading.figure(), pinned[i].labelOffset, units.label(*reading.measurement()));
        }
    }

    std::optional<size_t> labelAt(const Vec2& pixel, const View& view) {
        std::optional<size_t> found;
        forEachShown(view, [&](size_t index, const Camera& camera, const Figure& figure, const Vec3& offset,
                               const QString& label) {
            const Vec2 grip = labelPlace(camera, figure, offset, label) - pixel;
            const Vec2 half = Overlay::tagSize(label) / 2.0;
            if (std::abs(grip.x) > half.x || std::abs(grip.y) > half.y) return;
            found = index;
            camera_ = camera;
            grip_ = grip;
            anchor_ = figure.anchor;
            label_ = figure.anchor + offset;
        });
        return found;
    }

    const PinnedReadings& readings_;
    std::optional<size_t> hovered_;
    Camera camera_;
    Vec2 grip_{0};
    Vec3 anchor_{0};
    Vec3 label_{0};
};

}  // namespace

ProcessPtr makeDimensions(const PinnedReadings& readings) {
    return std::make_unique<Dimensions>(readings);
}

}  // namespace trammel
