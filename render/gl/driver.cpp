#include "render/gl/driver.h"

#include <algorithm>

#include "render/gl/canvas.h"
#include "render/gl/model_painter.h"

namespace trammel::gl {
namespace {

constexpr int kLeastVersion = 33;
constexpr int kSamples = 4;

int integerOf(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool isSoftwareRenderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.find("llvmpipe") != std::string_view::npos || name.find("softpipe") != std::string_view::npos;
}

glm::ivec2 sizeOf(const ModelView& view) {
    return glm::max(glm::ivec2(glm::round(view.camera.viewport * view.pixelRatio)), 1);
}

}  // namespace

struct Driver::State {
    ModelPainter painter;
    Canvas canvas;
    Target multisampled;
    Target kept;      // the model alone
    Target composed;  // with highlights and the overlay
    ModelView keptView;
    bool keptIsSmooth = false;
    uint64_t modelPaints = 0;
    int samples = std::min(kSamples, integerOf(GL_MAX_SAMPLES));
    bool smoothsInMotion = !isSoftwareRenderer();
};

Driver::Driver() : state_(std::make_unique<State>()) {}

Driver::~Driver() = default;

Result<std::unique_ptr<Driver>> Driver::create() {
    if (const int version = epoxy_gl_version(); !epoxy_is_desktop_gl() || version < kLeastVersion) {
        return fail("OpenGL 3.3 is needed, and this system offers {}.{}", version / 10, version % 10);
    }
    auto driver = std::make_unique<Driver>();
    const State& state = *driver->state_;
    return state.painter.status().and_then([&] { return state.canvas.status(); }).map([&] {
        return std::move(driver);
    });
}

void Driver::compose(const Frame& frame) {
    State& state = *state_;
    const glm::ivec2 size = sizeOf(frame.model);
    const bool smooth = !frame.moving || state.smoothsInMotion;
    glDisable(GL_SCISSOR_TEST);
    if (frame.model != state.keptView || (smooth && !state.keptIsSmooth)) {
        state.keptView = frame.model;
        state.keptIsSmooth = smooth;
        ++state.modelPaints;
        state.kept.resize(size);
        if (smooth) state.multisampled.resize(size, state.samples);
        (smooth ? state.multisampled : state.kept).bind();
        state.painter.paint(frame.model);
        if (smooth)
            state.multisampled.copyTo(state.kept.framebuffer(),
                                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }
    state.composed.resize(size);
    const GLbitfield depths = frame.highlights.empty() ? 0 : GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    state.kept.copyTo(state.composed.framebuffer(), GL_COLOR_BUFFER_BIT | depths);
    state.composed.bind();
    state.painter.tint(frame.model, frame.highlights);
    state.canvas.addHighlights(frame.model, state.painter.worldToClip(), frame.highlights);
    if (frame.overlay) state.canvas.addOverlay(*frame.overlay, frame.model.pixelRatio);
    state.canvas.flush(size);
}

void Driver::draw(const Frame& frame, unsigned framebuffer) {
    compose(frame);
    state_->composed.copyTo(framebuffer, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

Result<Picture> Driver::drawPicture(const Frame& frame) {
    const glm::ivec2 size = sizeOf(frame.model);
    const int largest = integerOf(GL_MAX_RENDERBUFFER_SIZE);
    if (std::max(size.x, size.y) > largest) return fail("the graphics driver draws at most {} pixels a side", largest);
    compose(frame);
    Picture picture{size.x, size.y, std::vector<Color>(static_cast<size_t>(size.x) * size.y)};
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        return fail("the graphics driver failed (error {:#x}); the picture may be too large for it", error);
    }
    const auto row = [&](ptrdiff_t y) { return picture.pixels.begin() + y * size.x; };
    for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    return picture;
}

uint64_t Driver::modelPaints() const {
    return state_->modelPaints;
}

}  // namespace trammel::gl
