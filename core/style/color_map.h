// Runs of colours that stand for numbers.
#pragma once

#include <optional>

#include "core/math/color.h"
#include "core/style/definition.h"

namespace trammel {

struct ColorMap {
    std::vector<Color> stops;  // at least two, evenly spaced

    // Colours such as "#0000ff #ffffff #ff0000".
    static std::optional<ColorMap> parse(std::string_view text);

    // From 0 to 1.
    Color at(double share) const;
};

Definitions colorMaps();

}  // namespace trammel
