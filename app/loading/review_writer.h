// Writes a model, its source and all that the user has added as one .trammel file.
#pragma once

#include <stop_token>

#include "app/loading/review_file.h"
#include "app/loading/worker_request.h"
#include "core/packet/assembler.h"

namespace trammel {

struct ReviewContent {
    Scene scene;
    ImportReport report;
    std::optional<Camera> camera;
    std::string style;
    WorkerRequest origin;  // the model's file, or a review that holds it
    NameFilters filters;
};

// The result is empty, or else the cause for which the source is left out, and exact measuring with it.
std::string writeReview(const ReviewContent& content, const ByteSink& sink, const std::stop_token& stop = {});

}  // namespace trammel
