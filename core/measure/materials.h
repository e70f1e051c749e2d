// What parts are made of. Densities are in g/cm³.
#pragma once

#include "core/scene/scene.h"
#include "core/scene/snapshot.h"

namespace trammel {

struct Material {
    std::string_view name;
    double density = 0;
};

inline constexpr std::array kMaterials{
    Material{"Steel", 7.85},    Material{"Stainless steel", 8.0}, Material{"Cast iron", 7.2},
    Material{"Aluminium", 2.7}, Material{"Titanium", 4.51},       Material{"Copper", 8.96},
    Material{"Brass", 8.5},     Material{"Bronze", 8.8},          Material{"ABS", 1.05},
    Material{"PLA", 1.24},      Material{"Nylon", 1.14},          Material{"Polycarbonate", 1.2},
    Material{"POM", 1.41},      Material{"Rubber", 1.1},          Material{"Glass", 2.5},
};

// The stated density, or else that of a material of the list; 0 for an unknown material, and nothing if neither is set.
std::optional<double> densityOf(const Properties& properties);

// For each item, the density of the nearest material at or above it; 0 for unknown. The user's choices beat the file's.
std::vector<double> densitiesOf(const Scene& scene, const Snapshot& snapshot);

}  // namespace trammel
