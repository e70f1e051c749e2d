#include "app/cli/render.h"

#include <QFile>
#include <future>

#include "app/cli/terminal.h"
#include "app/loading/loaded_model.h"
#include "core/review/review.h"
#include "core/scene/resolver.h"
#include "core/shapes/primitives.h"
#include "core/system/system.h"
#include "core/view/framing.h"
#include "render/present/presenter.h"

namespace trammel {
namespace {

Frame frameOf(const LoadedModel& model, const RenderOptions& options, EncodedImage environment) {
    Camera camera{.viewport = Vec2(options.size),
                  .projection = options.perspective ? Projection::Perspective : Projection::Orthographic};
    const Mat3 upright = options.up.empty() ? model.scene.review()->upright.value_or(uprightFrame(model.report.up))
                                            : uprightFrame(options.up == "y" ? UpAxis::Y : UpAxis::Z);
    lookUpright(camera, named(kStandardViews, options.view).towardsViewer, upright);
    if (!options.oblique.empty()) camera.skew = options.oblique == "cabinet" ? kCabinetSkew : kCavalierSkew;
    const SnapshotPtr snapshot = Sieve().apply(model.snapshot, model.report.filters);
    fitAll(camera, *snapshot);
    Background background = named(kBackgrounds, options.background);
    if (options.transparent) background.top.a = background.bottom.a = 0;
    const Review& review = *model.scene.review();
    return Presenter().present(
        {snapshot, camera, 1, named(kDrawStyles, options.style), background, options.rendering, 0, upright,
         std::move(environment),
         options.lights.empty() ? review.lights : lightPreset(options.lights, snapshot->shownBounds(), upright)},
        {review.windows, options.stereo});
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
    return frameOf(model, small, nullptr);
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
    const bool isTraced = named(kDrawStyles, options.style).isTraced;
    const Result<> started = isTraced ? Result<>() : studio.startOpenGl();
    if (!isTraced && started && loading.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        std::ignore = studio.draw(rehearsalOf(options));
    const Result<LoadedModel> model = loading.get();
    if (!model) return fail(model.error());
    printWarnings(model->report.warnings);
    const Result<Picture> picture =
        started.and_then([&] { return studio.draw(frameOf(*model, options, *environment), options.samples); });
    if (!picture) return fail("Cannot draw {}: {}.", options.request.file.string(), picture.error().message);
    const Result<> saved = savePng(toQImage(*picture), QFile::decodeName(options.output.c_str()));
    return saved ? saved : fail("Cannot write {}: {}.", options.output.string(), saved.error().message);
}

}  // namespace trammel
