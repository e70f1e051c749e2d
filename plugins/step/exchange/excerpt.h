// Writes a body, or some faces, as a small STEP file of its own, for the kernel to read.
#pragma once

#include "core/plugin/plugin.h"
#include "plugins/step/exchange/exchange_file.h"

namespace trammel::step {

// `context` carries the units; with 0 they are millimetres and radians. Throws Damage if an entity is missing.
ExactShape excerptOf(const ExchangeFile& file, std::span<const Id> items, Id context);

}  // namespace trammel::step
