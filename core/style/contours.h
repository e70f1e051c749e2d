// Shows the numbers on a geometry as colours, smooth or in bands, with lines where they reach each level.
#pragma once

#include "core/geometry/geometry.h"
#include "core/style/color_map.h"

namespace trammel {

struct ColorScale {
    std::string scalars;  // their name
    std::string map;
    double least = 0;
    double most = 1;
    uint32_t bands = 0;  // 0 for smooth

    double shareOf(double value) const { return most > least ? (value - least) / (most - least) : 0.5 + 0 * value; }

    // Isolines, and the marks of a legend, part the range into so many steps.
    uint32_t steps() const { return bands > 0 ? bands : 8; }

    auto operator<=>(const ColorScale&) const = default;
};

// Of the faces or the points; null if neither has them.
const Scalars* findScalars(const Geometry& geometry, std::string_view name);

// A geometry with the same faces, whose triangles are cut wherever the colour steps or bends. Values beyond the range
// take the colour of its end, and where there is none it is grey.
Geometry contoured(const Geometry& geometry, const ColorScale& scale, Color isolines = kNoColor);

}  // namespace trammel
