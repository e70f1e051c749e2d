// A model on its way to an exporter: made from a snapshot, and sent to the worker as packets.
#pragma once

#include "core/plugin/export_model.h"
#include "core/scene/scene.h"
#include "core/scene/snapshot.h"

namespace trammel {

// What lies at and below an item, where it is measured: moved, but not exploded or cut. `geometryOf` gives null to
// leave an item's own geometry out. With none left, the model has no parts. The scene's root has no name.
ExportModel exportModelOf(const Scene& scene, const Snapshot& snapshot, uint32_t top,
                          const std::function<GeometryPtr(uint32_t item)>& geometryOf);

// The model whose whole is one of these parts.
ExportModel modelBelow(const ExportModel& model, uint32_t part);

std::string encodeExportModel(const ExportModel& model);
Result<ExportModel> decodeExportModel(std::string_view records);

}  // namespace trammel
