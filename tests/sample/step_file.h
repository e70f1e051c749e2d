// Writes a product and all that it places as a STEP file.
#pragma once

#include <string>

#include "product.h"

namespace trammel::sample {

// Throws if a solid is invalid or the file cannot be written.
void writeStep(const Product& root, const std::string& path);

}  // namespace trammel::sample
