// A review as pages: its views with their markup, its dimensions and notes, its studies, and the parts list.
#pragma once

#include "app/loading/specimen.h"
#include "app/paper/hardcopy.h"

namespace trammel {

// The motif is the present view, undressed. Any thread may do it. The error is a cause.
Result<std::vector<vector::Page>> makeReport(const Motif& motif, const Specimen& specimen, const std::stop_token& stop,
                                             const OnProgress& onProgress);

}  // namespace trammel
