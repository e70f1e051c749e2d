// Finds what is like a given thing. What cannot be picked is left out.
#pragma once

#include "core/scene/scene.h"
#include "core/scene/snapshot.h"

namespace trammel {

// Every placement of the same parts or assemblies.
std::vector<Target> occurrencesLike(const Scene& scene, const Snapshot& snapshot, std::span<const uint32_t> items);

// For a face, the faces that are drawn in its colour. For anything else, the parts that mostly are.
std::vector<Target> coloredLike(const Snapshot& snapshot, const Target& example);

}  // namespace trammel
