// trammel render: draws a model into a picture, without a display.
#pragma once

#include "app/cli/graphics_module.h"

namespace trammel {

Result<> runRender(const RenderOptions& options);

}  // namespace trammel
