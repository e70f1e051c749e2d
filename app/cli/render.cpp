#include "app/cli/render.h"

#include <QFile>
#include <QImage>
#include <QSaveFile>
#include <future>

#include "app/cli/terminal.h"
#include "app/loading/loaded_model.h"
#include "core/view/framing.h"
#include "render/gl/driver.h"
#include "render/gl/offscreen_context.h"

namespace trammel {
namespace {

Frame frameOf(const LoadedModel& model, const RenderOptions& options) {
    Camera camera{.viewport = Vec2(options.width, options.height),
                  .projection = options.perspective ? Projection::Perspective : Projection::Orthographic};
    const UpAxis up = options.up.empty() ? model.report.up : options.up == "y" ? UpAxis::Y : UpAxis::Z;
    lookUpright(camera, named(kStandardViews, options.view).towardsViewer, up);
    fitAll(camera, *model.snapshot);
    return {{model.snapshot, camera, 1, named(kDrawStyles, options.style), named(kBackgrounds, options.background)}};
}

Result<> writePng(const Picture& picture, const std::filesystem::path& path) {
    const QImage image(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width, picture.height,
                       QImage::Format_RGBX8888);
    QSaveFile file(QFile::decodeName(path.c_str()));
    if (file.open(QIODevice::WriteOnly) && image.save(&file, "PNG") && file.commit()) return {};
    return fail("Cannot write {}: {}.", path.string(), file.errorString().toStdString());
}

}  // namespace

Result<> runRender(const RenderOptions& options) {
    // The model loads while OpenGL starts.
    std::future<Result<LoadedModel>> loading = std::async(std::launch::async, loadModel, options.request);
    const auto context = gl::OffscreenContext::create();
    const auto driver = context.and_then([](const auto&) { return gl::Driver::create(); });
    const Result<LoadedModel> model = loading.get();
    if (!model) return fail(model.error());
    printWarnings(model->report.warnings);
    const Result<Picture> picture =
        driver.and_then([&](const auto& made) { return made->drawPicture(frameOf(*model, options)); });
    if (!picture) return fail("Cannot draw {}: {}.", options.request.file.string(), picture.error().message);
    return writePng(*picture, options.output);
}

}  // namespace trammel
