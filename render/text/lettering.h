// Turns the scene's text and symbols into triangles, which every driver can draw.
#pragma once

#include <map>

#include "core/geometry/geometry.h"
#include "core/style/symbols.h"
#include "render/text/fonts.h"

namespace trammel {

// Three to a triangle.
using Corners = std::vector<Vec2>;

void addRectangle(Corners& corners, const Box2& box);

// Its strokes are `width` wide, in its own units.
Corners cornersOf(const Symbol& symbol, double width);

// In ems from the anchor.
struct Lettering {
    Corners corners;
    std::vector<Box2> lines;  // each from its baseline to the top of its capitals
};

class Letterer {
public:
    Lettering letter(const Text& text);

private:
    double addLine(std::u32string_view line, Corners& corners);
    const Corners& cornersOf(const ShapedGlyph& glyph);

    Fonts fonts_{"Inter,sans-serif:medium"};
    std::map<std::pair<uint32_t, uint32_t>, Corners> glyphs_;
};

}  // namespace trammel
