#include "app/cli/render.h"

#include <future>

#include "app/cli/headless.h"
#include "app/cli/terminal.h"
#include "app/document/requests.h"
#include "app/loading/loaded_model.h"
#include "app/paper/hardcopy.h"
#include "app/paper/page_output.h"
#include "core/measure/materials.h"
#include "core/review/review.h"
#include "core/scene/resolver.h"
#include "core/shapes/primitives.h"
#include "core/system/system.h"
#include "core/view/framing.h"
#include "render/present/presenter.h"

namespace trammel {
namespace {

// The error is a whole sentence.
Result<Motif> motifFor(const LoadedModel& model, const RenderOptions& options, EncodedImage environment) {
    const Review& review = *model.scene.review();
    const auto page = options.layout.empty() ? review.layouts.begin()
                                             : std::ranges::find(review.layouts, options.layout, &Layout::name);
    const Layout* layout = page != review.layouts.end() ? &*page : nullptr;
    if (layout == nullptr && !options.layout.empty())
        return fail("{} has no layout “{}” with anything on it.", options.request.file.string(), options.layout);
    const bool isFlat = layout != nullptr && layout->isFlat;
    const bool isPaper = layout != nullptr && layout->isPaper;
    const bool wantsLines = isPageFile(fromPath(options.output)) && !isFlat && !options.paper.isSheet;
    ModelView view{.snapshot = Sieve().apply(model.snapshot, model.report.filters),
                   .camera = {.viewport = Vec2(options.size),
                              .projection = options.perspective ? Projection::Perspective : Projection::Orthographic},
                   .style = named(kDrawStyles, options.style.empty() && wantsLines ? "hidden-line" : options.style),
                   .background = named(kBackgrounds, isPaper                                ? "white"
                                                     : options.background.empty() && isFlat ? "dark"
                                                                                            : options.background),
                   .rendering = options.rendering,
                   .root = isPaper ? model.snapshot->find(layout->shows) : model.root(),
                   .upright = options.up.empty() ? review.upright.value_or(uprightFrame(model.report.up))
                                                 : uprightFrame(options.up == "y" ? UpAxis::Y : UpAxis::Z),
                   .environment = std::move(environment)};
    if (view.root == kNoIndex) view.root = 0;
    if (isPaper || (isFlat && options.view.empty())) {
        frameLayout(view.camera, *view.snapshot, layout, view.upright);
    } else {
        lookUpright(view.camera, named(kStandardViews, options.view).towardsViewer, view.upright);
        if (!options.oblique.empty()) view.camera.skew = options.oblique == "cabinet" ? kCabinetSkew : kCavalierSkew;
        fitItems(view.camera, *view.snapshot, std::array{view.root});
    }
    view.lights = options.lights.empty()
                      ? review.lights
                      : lightPreset(options.lights, view.snapshot->shownBounds(view.root), view.upright);
    Staging staging{review.windows, options.stereo};
    if (layout != nullptr) stageLayout(*layout, view, staging);
    if (options.transparent) view.background.top.a = view.background.bottom.a = 0;
    return Motif{std::move(view),
                 std::move(staging),
                 layout != nullptr ? std::optional(*layout) : std::nullopt,
                 model.scene.review(),
                 std::make_shared<Measurer>(options.request, model.report),
                 review.dimensions.empty() ? std::vector<double>() : densitiesOf(model.scene, *model.snapshot),
                 fromPath(options.request.file.stem())};
}

Frame frameOf(const Motif& motif) {
    Presenter presenter;
    Frame frame = presenter.present(motif.view, motif.staging);
    if (motif.review->dimensions.empty() || motif.staging.stereo == Stereo::SideBySide) return frame;
    const Headless application;
    Overlay overlay;
    drawFindings(motif, presenter, overlay);
    frame.overlay = overlay.take();
    return frame;
}

Result<> putOnPaper(const Motif& motif, const RenderOptions& options) {
    const QString file = fromPath(options.output);
    if (std::error_code error; std::filesystem::equivalent(options.output, options.request.file, error))
        return fail("it is the file that this model was opened from");
    std::optional<Headless> application;
    if (options.paper.isSheet || !motif.review->dimensions.empty()) application.emplace();
    return makeHardcopy(motif, options.paper, hasExtension(file, ".dxf")).and_then([&](const Hardcopy& made) {
        printWarnings(made.notes);
        return savePages({&made.page, 1}, file, motif.title);
    });
}

// It needs the same shaders as most models.
Frame rehearsalOf(const RenderOptions& options) {
    LoadedModel model;
    Transaction transaction(model.scene);
    std::ignore =
        transaction.add({.parent = Scene::kModel,
                         .geometry = share(shapes::polycylinder(std::array{Vec3(0), Vec3(1)}, std::array{1.0}, true))});
    transaction.commit();
    model.snapshot = Resolver(model.scene).snapshot();
    RenderOptions small = options;
    small.size = {32, 32};
    small.layout.clear();
    return frameOf(motifFor(model, small, nullptr).value());
}

Result<EncodedImage> readEnvironment(const std::filesystem::path& file) {
    if (file.empty()) return nullptr;
    const Result<MappedFile> mapped = MappedFile::open(file);
    if (!mapped || decodeImage(mapped->bytes()).pixels.empty())
        return fail("Cannot open {}: {}.", file.string(),
                    mapped ? "it is no PNG or JPEG picture" : mapped.error().message);
    return std::make_shared<std::string>(mapped->bytes());
}

}  // namespace

Result<> Studio::startOpenGl() {
    if (driver_) return {};
    return gl::OffscreenContext::create()
        .and_then([&](auto context) {
            context_ = std::move(context);
            return gl::Driver::create(&share_);
        })
        .transform([&](auto driver) { driver_ = std::move(driver); });
}

Result<Picture> Studio::draw(Frame frame, int samples) {
    if (frame.model.style.isTraced) {
        Result<Picture> picture = ray::Tracer(decodeImage).trace(frame, samples);
        if (!picture || !frame.overlay || frame.overlay->shownBounds().empty()) return picture;
        frame.traced = std::make_shared<Picture>(std::move(*picture));
    }
    return startOpenGl().and_then([&] { return driver_->drawPicture(frame); });
}

Result<> runRender(const RenderOptions& options) {
    const Result<EncodedImage> environment = readEnvironment(options.environment);
    if (!environment) return fail(environment.error());
    // The model loads while OpenGL starts.
    std::future<Result<LoadedModel>> loading =
        std::async(std::launch::async, [&] { return loadModel(options.request); });
    Studio studio;
    const bool isOnPaper = isPageFile(fromPath(options.output));
    const bool needsOpenGl = !isOnPaper && !named(kDrawStyles, options.style).isTraced;
    const Result<> started = needsOpenGl ? studio.startOpenGl() : Result<>();
    if (needsOpenGl && started && loading.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        std::ignore = studio.draw(rehearsalOf(options));
    const Result<LoadedModel> model = loading.get();
    if (!model) return fail(model.error());
    printWarnings(model->report.warnings);
    const Result<Motif> motif = motifFor(*model, options, *environment);
    if (!motif) return fail(motif.error());
    const Result<Picture> picture =
        isOnPaper ? Picture() : started.and_then([&] { return studio.draw(frameOf(*motif), options.samples); });
    if (!picture) return fail("Cannot draw {}: {}.", options.request.file.string(), picture.error().message);
    const Result<> saved =
        isOnPaper ? putOnPaper(*motif, options) : savePng(toQImage(*picture), fromPath(options.output));
    return saved ? saved : fail("Cannot write {}: {}.", options.output.string(), saved.error().message);
}

}  // namespace trammel
