// The way back from a scene to the packets that build it.
#pragma once

#include <functional>

#include "core/packet/assembler.h"

namespace trammel {

// An Assembler that is given these makes the same segments with the same ids, the user's overrides included.
void emitScene(const Scene& scene, const ImportReport& report, const std::function<void(const Packet&)>& send);

}  // namespace trammel
