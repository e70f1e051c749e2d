#include "app/cli/graphics_module.h"

#include "app/cli/render.h"

extern "C" [[gnu::visibility("default")]] const trammel::GraphicsModule* trammelGraphicsModule() {
    static constexpr trammel::GraphicsModule kModule{nullptr, trammel::runRender};
    return &kModule;
}
