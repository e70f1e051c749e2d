// Keeps the glyphs of the overlay's text, drawn by FreeType, in one grey image.
#pragma once

#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "core/math/box.h"
#include "render/text/fonts.h"

namespace trammel {

struct PlacedGlyph {
    Box2 area;    // in ems from the middle of the line, y up
    Box2 texels;  // in the atlas; the least y is the glyph's top
};

class GlyphAtlas {
public:
    static constexpr int kSize = 1024;
    static constexpr double kSolidTexel = 1;  // both coordinates of a texel that is fully covered

    GlyphAtlas() { clear(); }

    // Empty on a system without any font.
    std::vector<PlacedGlyph> layOut(std::string_view text, int pixelsPerEm);

    const std::vector<uint8_t>& texels() const { return texels_; }

    // Grows when the texels change.
    uint64_t revision() const { return revision_; }

    // Call it between pictures: it forgets all glyphs once the atlas is half full.
    void makeRoom();

private:
    void clear();
    PlacedGlyph draw(const ShapedGlyph& glyph, int pixelsPerEm);

    Fonts fonts_{"Inter,sans-serif:semibold"};
    std::vector<uint8_t> texels_;
    std::map<std::tuple<int, uint32_t, uint32_t>, PlacedGlyph>
        glyphs_;  // by size, font and glyph; areas are in pixels from the pen
    glm::ivec2 cursor_{0};
    int rowHeight_ = 0;
    uint64_t revision_ = 0;
};

}  // namespace trammel
