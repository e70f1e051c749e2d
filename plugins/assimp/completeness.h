// assimp reads what there is of a file that was cut short, and says nothing. These checks find that out beforehand.
#pragma once

#include <string_view>

#include "core/base/result.h"

namespace trammel::meshes {

Result<> checkComplete(std::string_view format, std::string_view bytes);

}  // namespace trammel::meshes
