// Lines, points and marks are as wide as pixels, and no ray would meet them. They are drawn over the traced samples,
// where those lie behind them.
#pragma once

#include "render/ray/shader.h"

namespace trammel::ray {

// One sample for each pixel of a rectangle of the picture, all at the same place within their pixels.
struct Pass {
    glm::ivec2 corner{0};
    glm::ivec2 size{0};
    Vec2 jitter{0.5};
    std::vector<Sample> samples;
};

void drawStrokes(const ModelView& view, bool isOverlay, Pass& pass, const std::stop_token& stop);

}  // namespace trammel::ray
