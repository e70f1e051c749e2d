#include "render/text/glyph_atlas.h"

#include <freetype/freetype.h>

#include <algorithm>
#include <utility>

#include "core/geometry/geometry.h"

namespace trammel {
namespace {

constexpr int kPadding = 4;

}  // namespace

void GlyphAtlas::makeRoom() {
    if (cursor_.y > kSize / 2) clear();
}

void GlyphAtlas::clear() {
    texels_.assign(size_t{kSize} * kSize, 0);
    for (int y = 0; y < kPadding; ++y) std::fill_n(&texels_[y * kSize], kPadding, 255);
    glyphs_.clear();
    cursor_ = {2 * kPadding, kPadding};
    rowHeight_ = 0;
    ++revision_;
}

std::vector<PlacedGlyph> GlyphAtlas::layOut(std::string_view text, int pixelsPerEm) {
    const ShapedLine line = fonts_.shape(charactersOf(text));
    const double em = pixelsPerEm;
    std::vector<PlacedGlyph> placed;
    for (const ShapedGlyph& shaped : line.glyphs) {
        const auto [entry, isNew] = glyphs_.try_emplace({pixelsPerEm, shaped.font, shaped.glyph});
        if (isNew) entry->second = draw(shaped, pixelsPerEm);
        const PlacedGlyph& glyph = entry->second;
        const Vec2 at = shaped.at - Vec2(line.width, Text::kCapHeight) / 2.0;
        if (!glyph.area.empty()) placed.push_back({{at + glyph.area.min / em, at + glyph.area.max / em}, glyph.texels});
    }
    return placed;
}

PlacedGlyph GlyphAtlas::draw(const ShapedGlyph& glyph, int pixelsPerEm) {
    FT_Face face = fonts_.faceOf(glyph);
    if (FT_Set_Pixel_Sizes(face, 0, pixelsPerEm) != 0 ||
        FT_Load_Glyph(face, glyph.glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return {};
    const FT_GlyphSlotRec& slot = *face->glyph;
    const glm::ivec2 size(slot.bitmap.width, slot.bitmap.rows);
    if (cursor_.x + size.x + kPadding > kSize)
        cursor_ = {kPadding, cursor_.y + std::exchange(rowHeight_, 0) + kPadding};
    if (size.x == 0 || cursor_.x + size.x + kPadding > kSize || cursor_.y + size.y + kPadding > kSize) return {};
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(slot.bitmap.buffer + y * slot.bitmap.pitch, size.x, &texels_[(cursor_.y + y) * kSize + cursor_.x]);
    }
    // A border of one empty texel lets slanted glyphs fade out.
    const Vec2 corner(slot.bitmap_left, slot.bitmap_top - size.y);
    const PlacedGlyph placed{{corner - 1.0, corner + Vec2(size) + 1.0}, {Vec2(cursor_ - 1), Vec2(cursor_ + size + 1)}};
    cursor_.x += size.x + kPadding;
    rowHeight_ = std::max(rowHeight_, size.y);
    ++revision_;
    return placed;
}

}  // namespace trammel
