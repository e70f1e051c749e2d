// Writes 3MF, with an object for each part and components for assemblies.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::threemf {

// It throws a Refusal.
void write(const ExportRequest& request, const ExportModel& model, Reporter& reporter);

}  // namespace trammel::threemf
