// The saved form of all that a review adds to a model: MessagePack, with named fields. docs/review-file.md lists them.
#pragma once

#include "core/review/review.h"

namespace trammel {

struct ReviewState {
    Review review;
    Arrangement arrangement;
    std::optional<Camera> camera;  // as it was left
    std::string style;
    double chord = 0;  // that the model was meshed with
    NameFilters filters;
};

std::string encodeReview(const ReviewState& state);
Result<ReviewState> decodeReview(std::string_view bytes);

}  // namespace trammel
