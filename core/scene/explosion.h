// How far an explosion takes each item.
#pragma once

#include "core/scene/snapshot.h"

namespace trammel {

// For the items of a snapshot that is not yet exploded.
std::vector<Vec3> explosionOffsets(const Snapshot& snapshot, const Explosion& explosion);

// The level of each item: how many of the assemblies above it hold more than one thing.
std::vector<uint32_t> explosionLevels(const Snapshot& snapshot);

// Around all that lies at and below each item, as it is drawn.
std::vector<Box> subtreeBounds(const Snapshot& snapshot);

}  // namespace trammel
