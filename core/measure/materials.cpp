#include "core/measure/materials.h"

#include <algorithm>
#include <charconv>

#include "core/base/ascii.h"
#include "core/review/review.h"

namespace trammel {
namespace {

double listedDensity(std::string_view name) {
    const auto found =
        std::ranges::find(kMaterials, lowerAscii(name), [](const Material& m) { return lowerAscii(m.name); });
    return found != kMaterials.end() ? found->density : 0;
}

}  // namespace

std::optional<double> densityOf(const Properties& properties) {
    if (const auto stated = std::ranges::find(properties, kDensityProperty, &Property::name);
        stated != properties.end()) {
        double density = 0;
        std::from_chars(stated->value.data(), stated->value.data() + stated->value.size(), density);
        if (density > 0 && std::isfinite(density)) return density;
    }
    const auto material = std::ranges::find(properties, kMaterialProperty, &Property::name);
    return material != properties.end() ? std::optional(listedDensity(material->value)) : std::nullopt;
}

std::vector<double> densitiesOf(const Scene& scene, const Snapshot& snapshot) {
    std::vector<double> densities(snapshot.size());
    for (uint32_t i = 1; i < snapshot.size(); ++i)
        densities[i] = densityOf(scene.content(snapshot[i].segment).properties).value_or(densities[snapshot[i].parent]);
    // Paths are sorted, so an assembly comes before what it holds.
    for (const auto& [path, material] : scene.review()->materials) {
        if (const uint32_t top = snapshot.find(path); top != kNoIndex)
            std::fill(densities.begin() + top, densities.begin() + snapshot[top].end, listedDensity(material));
    }
    return densities;
}

}  // namespace trammel
