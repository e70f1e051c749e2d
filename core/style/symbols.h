// Small line drawings: markers, and the signs of geometric tolerancing, which few fonts have.
#pragma once

#include <optional>

#include "core/math/vector.h"
#include "core/style/definition.h"

namespace trammel {

struct Stroke {
    std::vector<Vec2> points;  // from -1 to 1, y up
    bool isFilled = false;
};

using Symbol = std::vector<Stroke>;

// Strokes between semicolons. Each is "line", "loop" or "fill" with pairs of x and y; "circle" or "disc" with x, y and
// a radius; or "arc" with those and two angles in degrees. The marker "point" has none: it is left to the driver.
std::optional<Symbol> parseMarker(std::string_view text);
Definitions markerSymbols();

// Nothing for a character that is left to the fonts.
std::optional<Symbol> toleranceSymbol(char32_t character);

}  // namespace trammel
