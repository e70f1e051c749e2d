// An OpenGL context that needs no display, through surfaceless EGL. It is current on its thread while it lives.
#pragma once

#include <memory>

#include "core/base/result.h"

namespace trammel::gl {

class OffscreenContext {
public:
    static Result<std::unique_ptr<OffscreenContext>> create();

    OffscreenContext() = default;
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace trammel::gl
