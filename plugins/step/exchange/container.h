// Opens a STEP file, be it plain or packed as .stpZ with gzip or zip.
#pragma once

#include <filesystem>

#include "plugins/step/exchange/exchange_file.h"

namespace trammel::step {

Result<ExchangeFile> openExchangeFile(const std::filesystem::path& path);

}  // namespace trammel::step
