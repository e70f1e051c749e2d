// trammel render: draws a model into a picture, with no display.
#pragma once

#include "app/cli/graphics_module.h"
#include "app/document/pictures.h"
#include "render/gl/driver.h"
#include "render/gl/offscreen_context.h"
#include "render/ray/tracer.h"

namespace trammel {

// Draws a frame with the driver that its style asks for. Errors are causes.
class Studio {
public:
    Result<> startOpenGl();

    // A ray-traced frame needs OpenGL only for an overlay.
    Result<Picture> draw(Frame frame, int samples = ray::kUsualSamples);

private:
    std::unique_ptr<gl::OffscreenContext> context_;
    gl::Share share_{decodeImage};
    std::unique_ptr<gl::Driver> driver_;
};

Result<> runRender(const RenderOptions& options);

}  // namespace trammel
