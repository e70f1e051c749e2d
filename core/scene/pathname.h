// Pathnames such as /model/arm/bucket. They pass through includes, so they name occurrences as well as segments.
// In a name, "/", "[" and "\" are written after a "\". Among siblings of one name, the second is name[2].
#pragma once

#include "core/scene/scene.h"

namespace trammel {

// `path` starts below `from`, which is the model unless said.
std::string pathnameOf(const Scene& scene, const Path& path, SegmentId from = Scene::kModel);

// The steps from the scene's root.
std::optional<Path> findPath(const Scene& scene, std::string_view pathname);

// In a step of the pattern, "*" stands for any characters and "?" for one. The step "**" stands for any number of
// steps. The paths start at the scene's root, and come in the order of the tree.
std::vector<Path> findPaths(const Scene& scene, std::string_view pattern);

// The key of the last step; a null key if there is none.
SegmentKey findSegment(const Scene& scene, std::string_view pathname);

}  // namespace trammel
