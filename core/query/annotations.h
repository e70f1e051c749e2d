// Links a part's annotations with its faces.
#pragma once

#include "core/scene/scene.h"
#include "core/scene/snapshot.h"

namespace trammel {

// Empty if the segment has no such property.
std::string_view propertyOf(const Segment& segment, std::string_view name);

// At and below an item, those that have geometry.
std::vector<uint32_t> annotationsIn(const Snapshot& snapshot, uint32_t top = 0);

std::vector<Target> facesOfAnnotation(const Scene& scene, const Snapshot& snapshot, uint32_t annotation);
std::vector<uint32_t> annotationsOfFace(const Scene& scene, const Snapshot& snapshot, const Target& face);

}  // namespace trammel
