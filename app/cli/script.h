// trammel script: runs a script against a model, with no window.
#pragma once

#include "app/cli/graphics_module.h"

namespace trammel {

Result<> runScript(const ScriptCall& call);

}  // namespace trammel
