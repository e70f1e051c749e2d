// The shapes of letters and symbols, as outlines and as triangles.
#pragma once

#include "core/math/box.h"
#include "core/style/symbols.h"
#include "render/text/fonts.h"

namespace trammel {

// Three to a triangle.
using Corners = std::vector<Vec2>;

// Closed. They may overlap, and count by their winding.
using Contours = std::vector<std::vector<Vec2>>;

void addRectangle(Corners& corners, const Box2& box);

// Its strokes are `width` wide, in its own units.
Corners cornersOf(const Symbol& symbol, double width);

// In ems.
class Glyph {
public:
    Glyph(const Fonts& fonts, const ShapedGlyph& shaped);
    explicit Glyph(Corners corners);

    const Contours& contours() const { return contours_; }
    const Corners& corners() const { return corners_; }

private:
    Contours contours_;
    Corners corners_;
};

}  // namespace trammel
