#include "render/gl/offscreen_context.h"

#define EGL_NO_X11
#include <epoxy/egl.h>

#include <array>

namespace trammel::gl {

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::create() {
    const auto unavailable = [] {
        return fail("OpenGL 3.3 is not available without a display; install Mesa's EGL driver");
    };
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        return unavailable();
    auto self = std::make_unique<OffscreenContext>();
    self->display_ = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (eglInitialize(self->display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
        return unavailable();
    constexpr std::array<EGLint, 7> kWanted{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    self->context_ = eglCreateContext(self->display_, nullptr, nullptr, kWanted.data());
    if (self->context_ == nullptr || eglMakeCurrent(self->display_, nullptr, nullptr, self->context_) == EGL_FALSE)
        return unavailable();
    return self;
}

OffscreenContext::~OffscreenContext() {
    if (context_ == nullptr) return;
    eglMakeCurrent(display_, nullptr, nullptr, nullptr);
    eglDestroyContext(display_, context_);
}

}  // namespace trammel::gl
