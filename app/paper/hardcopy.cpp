#include "app/paper/hardcopy.h"

#include <QFileInfo>

#include "app/document/pictures.h"
#include "app/document/reading.h"
#include "app/document/view.h"
#include "app/processes/dimension_drawing.h"
#include "app/processes/markup_drawing.h"
#include "core/base/refusal.h"
#include "core/geometry/integrals.h"
#include "core/measure/materials.h"
#include "core/view/framing.h"

namespace trammel {
namespace {

// In millimetres. Few printers reach nearer to the edge.
constexpr double kPaperMargin = 5;
constexpr double kLargestDxf = 1e8;

void checkOrder(const PaperOrder& order) {
    if (!std::ranges::contains(kPaperSizes, order.paper, &PaperSize::name))
        refuse("the paper “{}” is not known", order.paper);
    if (order.scale != "fit" && order.scale != "view" && !ratioOf(order.scale))
        refuse("the scale “{}” is not like fit, view or 1:2", order.scale);
    if (!order.projection.empty() && order.projection != "first" && order.projection != "third")
        refuse("the projection “{}” is neither first nor third", order.projection);
}

// Gives the motif the camera that fills the paper, which for a DXF file it may change.
void frameOnPaper(Motif& motif, const PaperOrder& order, bool isForDxf, Vec2& paper, std::vector<std::string>& notes) {
    Camera& camera = motif.view.camera;
    const Camera given = camera;
    camera.viewport = (paper - 2 * kPaperMargin) / vector::kPaperPixel;
    if (order.scale == "view") {
        const double growth = std::min(camera.viewport.x / given.viewport.x, camera.viewport.y / given.viewport.y);
        camera.viewport = given.viewport * growth;
        return;
    }
    const std::optional<double> ratio = ratioOf(order.scale);
    if (ratio) camera.projection = Projection::Orthographic;
    if (motif.layout && motif.layout->isPaper) {
        frameLayout(camera, *motif.view.snapshot, &*motif.layout, motif.view.upright);
    } else {
        fitItems(camera, *motif.view.snapshot, std::array{motif.view.root});
    }
    if (!ratio) return;
    const Vec2 needed = Vec2(extentAlong(motif.view, camera.axes).size()) * *ratio;
    if (isForDxf) {
        if (!(glm::length(needed) < kLargestDxf)) refuse("at {} it would be more than 100 km across", order.scale);
        paper = 1.2 * needed + 10 * kPaperMargin;
        camera.viewport = (paper - 2 * kPaperMargin) / vector::kPaperPixel;
    }
    camera.height = camera.viewport.y * vector::kPaperPixel / *ratio;
    if (glm::all(glm::lessThanEqual(needed, paper - 2 * kPaperMargin))) return;
    camera.target = given.target;
    notes.push_back(fmt::format("At {} it takes {:.0f} × {:.0f} mm, so only the middle of the view is on the paper.",
                                order.scale, needed.x, needed.y));
}

}  // namespace

Box extentAlong(const ModelView& view, const Mat3& axes) {
    Box box;
    for (uint32_t i = view.root; view.holds(i); ++i) {
        const Item& item = (*view.snapshot)[i];
        if (!item.isShown()) continue;
        const Geometry& geometry = *item.geometry;
        const Mat4 toView = Mat4(glm::transpose(axes)) * item.world;
        for (const auto* positions : {&geometry.shell.positions, &geometry.lines.points, &geometry.points.positions})
            box.add(placedBounds(geometry, *positions, toView));
        if (!geometry.texts.empty()) box.add(transformBox(toView, geometry.bounds));
    }
    return box;
}

Motif motifOf(const View& view) {
    const Document& document = view.document();
    auto [model, staging] = view.staged();
    model.camera = view.goal();
    return {std::move(model),
            std::move(staging),
            view.layout() != nullptr ? std::optional(*view.layout()) : std::nullopt,
            document.scene().review(),
            document.measurer(),
            densitiesOf(document.scene(), *document.snapshot()),
            QFileInfo(document.title()).completeBaseName()};
}

void drawFindings(const Motif& motif, const Presenter& presenter, Overlay& overlay, const std::stop_token& stop) {
    const Snapshot& snapshot = *motif.view.snapshot;
    drawMarkupInSight(*motif.review, snapshot, motif.view.camera, overlay);
    for (const Note& note : motif.review->notes) {
        const std::optional<Figure> figure = figureOf(note, snapshot);
        for (const Camera& camera :
             figure ? presenter.camerasFor(snapshot.find(note.mark.path), figure->anchor) : std::vector<Camera>())
            drawDimension(camera, *figure, note.labelOffset, labelOf(note), kPinnedColor, overlay);
    }
    for (const auto& [marks, offset] : motif.review->dimensions) {
        if (!areShown(snapshot, marks)) continue;
        const Result<Measurement> measured =
            motif.measurer->measure(snapshot, marks, {motif.review->frame, motif.densities}, stop);
        if (!measured) continue;
        const Figure figure = figureAsDrawn(measured->figure, snapshot, marks);
        for (const Camera& camera : presenter.camerasFor(snapshot.find(marks[0].path), figure.anchor))
            drawDimension(camera, figure, offset, Units().label(*measured), kPinnedColor, overlay);
    }
}

Result<Hardcopy> makeHardcopy(Motif motif, PaperOrder order, bool isForDxf, const std::stop_token& stop,
                              const OnProgress& onProgress) try {
    if (order.scale.empty()) order.scale = isForDxf && !order.isSheet ? "1:1" : "fit";
    checkOrder(order);
    Vec2 paper = named(kPaperSizes, order.paper).size;
    if (order.isPortrait) std::swap(paper.x, paper.y);
    ModelView& view = motif.view;
    view.pixelRatio = 1;
    view.background = named(kBackgrounds, "white");
    const bool isDrawing = motif.layout && motif.layout->isFlat;
    if (view.style.xray || (isForDxf && view.style.lit && !isDrawing))
        view.style = named(kDrawStyles, view.style.xray ? "hidden-dashed" : "hidden-line");
    // Callbacks belong to the window's thread. A lens is placed in the window's pixels.
    motif.staging = {motif.layout && motif.layout->isPaper ? motif.staging.windows : std::vector<Window>()};
    Hardcopy hardcopy;
    if (!order.isSheet) frameOnPaper(motif, order, isForDxf, paper, hardcopy.notes);
    vector::Plotter plotter(paper, decodeImage, stop);
    if (order.isSheet) {
        drawSheet(motif, order, paper, plotter, stop, onProgress);
    } else {
        Presenter presenter;
        Frame frame = presenter.present(view, motif.staging);
        Overlay overlay(true);
        drawFindings(motif, presenter, overlay, stop);
        frame.overlay = overlay.take();
        orRefuse(plotter.draw(frame, (paper - view.camera.viewport * vector::kPaperPixel) / 2.0, onProgress));
    }
    hardcopy.page = std::move(plotter).take();
    return hardcopy;
} catch (const Refusal& refusal) {
    return fail("{}", refusal.what());
} catch (const std::bad_alloc&) {
    return fail("there is not enough memory");
}

}  // namespace trammel
