// Gets at the exact geometry that a review has brought along.
#pragma once

#include "app/loading/review_file.h"
#include "app/loading/worker_request.h"

namespace trammel {

// Those of the bodies that the review holds as BREP, and not only by their source.
Result<ExactShapes> bodiesOf(const ReviewFile& review, std::span<const ShapeName> names);

// Lays the request's sources out in its scratch folder, unless they are there already, and returns the model's file.
Result<std::filesystem::path> unpackSources(const ReviewFile& review, const WorkerRequest& request);

}  // namespace trammel
