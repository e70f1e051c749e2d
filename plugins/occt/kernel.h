// The geometry kernel that other plugins and the host ask about exact shapes.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::occt {

class OcctKernel final : public Kernel {
public:
    Result<Geometry> mesh(const ExactShape& shape, double chord, double angle) override;
    void answer(std::span<const Question> questions, const ExactShapes& shapes, const AnswerSink& sink) override;
};

}  // namespace trammel::occt
