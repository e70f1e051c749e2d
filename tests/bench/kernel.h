// The races of trammel-bench-kernel. Each prints its result.
#pragma once

#include <TopoDS_Shape.hxx>

#include "app/loading/loaded_model.h"

namespace trammel::bench {

// `patience` is in seconds.
void raceClashes(const LoadedModel& model, const TopoDS_Shape& shape, double patience);

// Of a model with one body.
void raceThickness(const LoadedModel& model);

}  // namespace trammel::bench
