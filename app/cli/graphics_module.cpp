#include "app/cli/graphics_module.h"

#include "app/cli/render.h"
#include "app/cli/script.h"
#include "app/window/startup.h"

extern "C" [[gnu::visibility("default")]] const trammel::GraphicsModule* trammelGraphicsModule() {
    static constexpr trammel::GraphicsModule kModule{trammel::runWindow, trammel::runRender, trammel::runScript};
    return &kModule;
}
