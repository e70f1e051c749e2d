#include "app/cli/render.h"

#include <QFile>
#include <future>

#include "app/cli/terminal.h"
#include "app/document/pictures.h"
#include "app/loading/loaded_model.h"
#include "core/review/review.h"
#include "core/system/system.h"
#include "core/view/framing.h"
#include "render/gl/driver.h"
#include "render/gl/offscreen_context.h"

namespace trammel {
namespace {

Frame frameOf(const LoadedModel& model, const RenderOptions& options, EncodedImage environment) {
    Camera camera{.viewport = Vec2(options.width, options.height),
                  .projection = options.perspective ? Projection::Perspective : Projection::Orthographic};
    const Mat3 upright = options.up.empty() ? model.scene.review()->upright.value_or(uprightFrame(model.report.up))
                                            : uprightFrame(options.up == "y" ? UpAxis::Y : UpAxis::Z);
    lookUpright(camera, named(kStandardViews, options.view).towardsViewer, upright);
    fitAll(camera, *model.snapshot);
    Background background = named(kBackgrounds, options.background);
    if (options.transparent) background.top.a = background.bottom.a = 0;
    return {{model.snapshot, camera, 1, named(kDrawStyles, options.style), background, options.rendering, 0, upright,
             std::move(environment)}};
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

Result<> runRender(const RenderOptions& options) {
    const Result<EncodedImage> environment = readEnvironment(options.environment);
    if (!environment) return fail(environment.error());
    // The model loads while OpenGL starts.
    std::future<Result<LoadedModel>> loading =
        std::async(std::launch::async, [&] { return loadModel(options.request); });
    const auto context = gl::OffscreenContext::create();
    gl::Share share{decodeImage};
    const auto driver = context.and_then([&](const auto&) { return gl::Driver::create(&share); });
    const Result<LoadedModel> model = loading.get();
    if (!model) return fail(model.error());
    printWarnings(model->report.warnings);
    const Result<Picture> picture =
        driver.and_then([&](const auto& made) { return made->drawPicture(frameOf(*model, options, *environment)); });
    if (!picture) return fail("Cannot draw {}: {}.", options.request.file.string(), picture.error().message);
    const Result<> saved = savePng(toQImage(*picture), QFile::decodeName(options.output.c_str()));
    return saved ? saved : fail("Cannot write {}: {}.", options.output.string(), saved.error().message);
}

}  // namespace trammel
