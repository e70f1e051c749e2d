// Opens a STEP file, be it plain or packed as .stpZ with gzip or zip.
#pragma once

#include <filesystem>

#include "plugins/step/exchange/exchange_file.h"

namespace trammel::step {

// STEP text packs to about a fifth, and at best to a thirtieth.
inline constexpr size_t kMaxPackingRatio = 200;
inline constexpr size_t kMaxUnpackedSize = size_t{16} << 30;

Result<ExchangeFile> openExchangeFile(const std::filesystem::path& path);

}  // namespace trammel::step
