// Chooses what to show of an unpacked archive. Those often hold one model in several formats, or an assembly with the
// files that it links.
#pragma once

#include <set>

#include "core/plugin/manifest.h"

namespace trammel {

struct ArchiveModels {
    std::vector<std::filesystem::path> shown;  // of the best format, and named by none of the others
    std::set<std::string> others;              // the formats of the rest
};

// Within an archive that was itself unpacked, further archives are passed over, so that they cannot multiply.
ArchiveModels modelsIn(const std::filesystem::path& folder, const std::vector<Manifest>& manifests, bool isNested);

}  // namespace trammel
