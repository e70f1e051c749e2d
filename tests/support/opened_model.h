// Opens a file through the real worker, and sums up what came of it. It needs trammel_loading.
#pragma once

#include "app/loading/loaded_model.h"
#include "core/query/census.h"

namespace trammel::test {

// The tetrahedron between the origin and 1 on each axis.
inline constexpr std::string_view kTetrahedronOff =
    "OFF\n4 4 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n";
inline constexpr double kTetrahedronArea = (3 + std::numbers::sqrt3) / 2;
inline constexpr double kTetrahedronVolume = 1.0 / 6;

struct OpenedModel : LoadedModel {
    Census census;
    Extent extent;

    // The items that have geometry, in the order of the tree.
    std::vector<Item> bodies() const {
        std::vector<Item> items;
        for (uint32_t i = 0; i < snapshot->size(); ++i) {
            if ((*snapshot)[i].geometry) items.push_back((*snapshot)[i]);
        }
        return items;
    }

    // The names below an item, as in "arm(pin, link(pin))".
    std::string tree(uint32_t index = 0) const {
        std::string text;
        for (const uint32_t child : snapshot->childrenOf(index)) {
            const std::string below = tree(child);
            text += (text.empty() ? "" : ", ") + scene.displayName((*snapshot)[child].segment);
            if (!below.empty()) text += "(" + below + ")";
        }
        return text;
    }

    std::string warnings() const {
        std::string text;
        for (const std::string& warning : report.warnings) text += warning;
        return text;
    }
};

inline Result<OpenedModel> openModel(const std::filesystem::path& file, std::string encoding = {}) {
    return loadModel({.file = file, .encoding = std::move(encoding), .useCache = false})
        .transform([](LoadedModel model) {
            const Census census = takeCensus(model.scene, *model.snapshot);
            const Extent extent = measureExtent(*model.snapshot);
            return OpenedModel{std::move(model), census, extent};
        });
}

}  // namespace trammel::test
