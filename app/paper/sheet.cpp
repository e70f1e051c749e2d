// A sheet with the front, top and side views at one scale, an isometric one, overall dimensions and a title block.
#include <QDate>

#include "app/paper/hardcopy.h"
#include "app/processes/dimension_drawing.h"
#include "core/base/refusal.h"
#include "core/geometry/flat_region.h"
#include "core/view/framing.h"

namespace trammel {
namespace {

// In millimetres.
constexpr double kFrameMargin = 10;
constexpr Vec2 kTitleBlock{150, 22};
constexpr double kRoomForDimensions = 14;
constexpr double kLeastCell = 55;
constexpr double kDimensionOffset = 8;

// The largest that is no larger. Below 1:1 there are also 1:2.5 and 1:4.
double usualScaleBelow(double most) {
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    for (const double factor : {5.0, 4.0, 2.5, 2.0}) {
        if (most >= factor * power && (power < 1 || factor == 5 || factor == 2)) return factor * power;
    }
    return power;
}

// Sketches and datum points are no part of a solid's drawing.
Motif withoutSketches(Motif motif) {
    const Snapshot& snapshot = *motif.view.snapshot;
    SnapshotDraft draft(snapshot);
    AttributeSet hidden;
    hidden.set(Attribute::Visible, false);
    for (uint32_t i = motif.view.root; motif.view.holds(i); ++i) {
        if (snapshot[i].isShown() && (!snapshot[i].isMatter() || snapshot[i].geometry->shell.triangles.empty()))
            draft.edit(i).look = snapshot[i].look->with(hidden);
    }
    if (SnapshotPtr solids = std::move(draft).finish(); !solids->shownBounds(motif.view.root).empty())
        motif.view.snapshot = std::move(solids);
    return motif;
}

class SheetDrawer {
    Q_DECLARE_TR_FUNCTIONS(SheetDrawer)

public:
    SheetDrawer(const Motif& motif, const PaperOrder& order, const Vec2& paper, vector::Plotter& plotter,
                const std::stop_token& stop)
        : motif_(motif),
          plotter_(plotter),
          stop_(stop),
          frame_{Vec2(kFrameMargin), paper - kFrameMargin},
          isThirdAngle_(order.projection.empty() ? named(kPaperSizes, order.paper).isAmerican
                                                 : order.projection == "third") {
        if (box_.empty() || (motif.layout && motif.layout->isPaper)) refuse("a sheet of views needs a model in sight");
        const Vec3 size = box_.size();
        const Vec2 room = frame_.size() - Vec2(0, kTitleBlock.y) - 4 * kRoomForDimensions;
        const double most = std::min({room.x / (size.x + size.y), (room.x - kLeastCell) / size.x,
                                      room.y / (size.z + size.y), (room.y - kLeastCell) / size.z, 1e4});
        scale_ = ratioOf(order.scale).value_or(usualScaleBelow(most));
        if (scale_ > most) refuse("at {} the views do not fit on {}", order.scale, order.paper);
        const Vec2 front = Vec2(size.x, size.z) * scale_;
        const Vec2 other(std::max(size.y * scale_, kLeastCell));
        frontCell_ = front + 2 * kRoomForDimensions + glm::max(room - front - other, 0.0) / 2.0;
        otherCell_ = room + 4 * kRoomForDimensions - frontCell_;
    }

    void run(const OnProgress& onProgress) {
        measure();
        const double upper = frame_.min.y + (isThirdAngle_ ? otherCell_.y : 0);
        const double otherRow = frame_.min.y + (isThirdAngle_ ? 0 : frontCell_.y);
        const double right = frame_.min.x + frontCell_.x;
        const std::array<std::tuple<const char*, Vec2, Vec2>, 4> cells{{
            {"front", {frame_.min.x, upper}, frontCell_},
            {"top", {frame_.min.x, otherRow}, {frontCell_.x, otherCell_.y}},
            {isThirdAngle_ ? "right" : "left", {right, upper}, {otherCell_.x, frontCell_.y}},
            {"iso", {right, otherRow}, otherCell_},
        }};
        for (int done = 0; const auto& [name, corner, size] : cells) {
            drawView(name, corner, size, [&](double share) { onProgress((done + share) / 4); });
            ++done;
        }
        drawTitleBlock();
    }

private:
    // An exploded model is not as large as it is drawn.
    void measure() {
        const Snapshot& snapshot = *motif_.view.snapshot;
        std::vector<Mark> marks;
        for (uint32_t i = motif_.view.root; motif_.view.holds(i); ++i) {
            if (snapshot[i].isShown()) marks.push_back(markOf(snapshot, i, {}));
        }
        if (marks.empty() || snapshot.arrangement().explosion.amount != 0) return;
        const Result<Measurement> measured =
            motif_.measurer->measure(snapshot, marks, {.frame = Mat4(motif_.view.upright), .isSizeOnly = true}, stop_);
        if (measured) size_ = measured->quantities[0];
    }

    // Along an axis of the upright frame, from a corner of the box, and set off towards `aside`.
    void drawSize(const Camera& camera, int axis, int corner, const Vec3& aside, Overlay& overlay) const {
        const Mat3& upright = motif_.view.upright;
        const Vec3 first = upright * box_.corner(corner);
        const Vec3 second = upright * box_.corner(corner | 1 << axis);
        if (!size_ || !(size_->value[axis] > 0)) return;
        Measurement measurement;
        measurement.add(Quantity::Name::Length, size_->value[axis], size_->exact);
        const QString label = Units().label(measurement);
        const double clearance =
            axis == 0 ? kDimensionOffset
                      : std::max(kDimensionOffset, Overlay::tagSize(label).x * vector::kPaperPixel / 2 + 1);
        drawDimension(camera, {Figure::Kind::Linear, (first + second) / 2.0, first, second},
                      upright * aside * (clearance / scale_), label, Color(), overlay);
    }

    void drawView(std::string_view name, const Vec2& corner, const Vec2& size, const OnProgress& onProgress) {
        ModelView view = motif_.view;
        view.camera = {
            .target = view.upright * box_.center(), .height = size.y / scale_, .viewport = size / vector::kPaperPixel};
        lookUpright(view.camera, named(kStandardViews, name).towardsViewer, view.upright);
        if (name == "iso") fitItems(view.camera, *view.snapshot, std::array{view.root});
        // Dashes for what is hidden in a whole assembly would only blacken the sheet.
        if (name != "iso" && view.style.lit)
            view.style = named(kDrawStyles, countShown() > 1 ? "hidden-line" : "hidden-dashed");
        Presenter presenter;
        Frame frame = presenter.present(view);
        Overlay overlay(true);
        if (name == "front") drawSize(view.camera, 0, 0, {0, 0, -1}, overlay);
        if (name == "front") drawSize(view.camera, 2, 1, {1, 0, 0}, overlay);
        if (name == "top") drawSize(view.camera, 1, 5, {1, 0, 0}, overlay);
        if (name == "iso") drawFindings(motif_, presenter, overlay, stop_);
        frame.overlay = overlay.take();
        orRefuse(plotter_.draw(frame, corner, onProgress));
    }

    size_t countShown() const {
        size_t count = 0;
        for (uint32_t i = motif_.view.root; motif_.view.holds(i); ++i)
            count += (*motif_.view.snapshot)[i].isShown() ? 1 : 0;
        return count;
    }

    void drawField(const Box2& box, const QString& label, const QString& value, double size) {
        plotter_.rule(vector::runThrough(cornersOf(box), true), 0.25);
        const auto textAt = [](const QString& words, const Vec2& at, double em) {
            return Text{words.toStdString(), {at, 0}, {em, 0, 0}, {0, -em, 0}, Vec2(0)};
        };
        plotter_.write(textAt(label, box.min + Vec2(1.5, 3), 2.2));
        Text text = textAt(value.simplified(), {box.min.x + 1.5, box.max.y - 2}, size);
        if (guessedBox(text).size().x * size > box.size().x - 3) text.fit = (box.size().x - 3) / size;
        plotter_.write(text);
    }

    void drawTitleBlock() {
        const Units units;
        const Vec2 corner = frame_.max - kTitleBlock;
        const Vec2 cell(kTitleBlock.x / 4, 10);
        plotter_.rule(vector::runThrough(cornersOf(frame_), true), 0.5);
        drawField({corner, frame_.max - Vec2(0, cell.y)}, tr("Title"), motif_.title, 5.5);
        const std::array<std::pair<QString, QString>, 4> fields{{
            {tr("Scale, but for the isometric"),
             scale_ < 1 ? "1:" + units.number(1 / scale_, 3) : units.number(scale_, 3) + ":1"},
            {tr("Projection"), isThirdAngle_ ? tr("Third angle") : tr("First angle")},
            {tr("Unit"), units.symbol()},
            {tr("Date"), QDate::currentDate().toString(Qt::ISODate)},
        }};
        for (Vec2 at(corner.x, frame_.max.y - cell.y); const auto& [label, value] : fields) {
            drawField({at, at + cell}, label, value, 3.8);
            at.x += cell.x;
        }
    }

    const Motif& motif_;
    vector::Plotter& plotter_;
    std::stop_token stop_;
    Box2 frame_;
    bool isThirdAngle_;
    Box box_ = extentAlong(motif_.view, motif_.view.upright);
    double scale_ = 1;
    Vec2 frontCell_{0};
    Vec2 otherCell_{0};
    std::optional<Quantity> size_;
};

}  // namespace

void drawSheet(const Motif& motif, const PaperOrder& order, const Vec2& paper, vector::Plotter& plotter,
               const std::stop_token& stop, const OnProgress& onProgress) {
    SheetDrawer(withoutSketches(motif), order, paper, plotter, stop).run(onProgress);
}

}  // namespace trammel
