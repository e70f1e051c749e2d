// Rays against one geometry, for the studies.
#pragma once

#include "core/study/findings.h"

namespace trammel::ray {

// One thread at a time may call what this gives.
std::function<Caster(const GeometryPtr&)> casterMaker(const std::stop_token& stop);

}  // namespace trammel::ray
