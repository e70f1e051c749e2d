// Copying, moving, grouping and deleting occurrences. Paths start at the scene's root. Whatever names an occurrence
// (overrides, moves, dimensions, views, materials, windows) follows it, or goes with it. An edit within an assembly
// holds wherever that is placed. Errors are causes.
#pragma once

#include "core/scene/transaction.h"

namespace trammel {

// Whether each step exists, and is a child of the one before.
bool leadsSomewhere(const Scene& scene, const Path& path, SegmentId from = Scene::kRoot);

// From its coordinates to the world's, with the user's moves.
Mat4 placementOf(const Scene& scene, const Path& path);

// Gives its last step the transform under which it has that placement.
Result<> placeOccurrence(Transaction& transaction, const Path& path, const Mat4& world);

// These three give the new path. What is copied or moved stays where it is in the world.
Result<Path> copyOccurrence(Transaction& transaction, const Path& path, const Path& parent);
Result<Path> moveOccurrence(Transaction& transaction, const Path& path, const Path& parent,
                            size_t position = InsertSegment::kAtEnd);
Result<Path> groupOccurrences(Transaction& transaction, std::vector<Path> paths, std::string name);

// Gives each include above, at and below it a target of its own, so that edits there touch no other occurrence.
Result<Path> unshareOccurrence(Transaction& transaction, const Path& path);

// Includes of them go too.
Result<> deleteOccurrences(Transaction& transaction, std::span<const Path> paths);

// Drops the dimensions on a segment whose geometry is being replaced.
Result<> replaceGeometry(Transaction& transaction, SegmentId id, GeometryPtr geometry);

}  // namespace trammel
