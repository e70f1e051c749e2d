// Writes STEP and IGES, with structure, names and colours.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::occt {

Result<> writeExact(const ExportRequest& request, const ExportModel& model, Reporter& reporter);

}  // namespace trammel::occt
