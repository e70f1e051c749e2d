// The geometry kernel that other plugins and the host ask about exact shapes.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::occt {

class OcctKernel final : public Kernel {
public:
    Result<Geometry> mesh(const ExactShape& shape, double chord, double angle) override;
    Result<Integrals> integrate(const ExactShape& shape) override;
};

}  // namespace trammel::occt
