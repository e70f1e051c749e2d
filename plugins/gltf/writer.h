// Writes glTF 2, with a mesh for each part and a node for each occurrence.
#pragma once

#include "core/plugin/plugin.h"

namespace trammel::gltf {

Result<> write(const ExportRequest& request, const ExportModel& model, Reporter& reporter);

}  // namespace trammel::gltf
