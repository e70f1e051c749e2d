#include "render/text/glyph_atlas.h"

#include <fontconfig/fontconfig.h>
#include <hb-ft.h>

#include <algorithm>
#include <utility>

namespace trammel {
namespace {

constexpr int kPadding = 4;
constexpr double kSubpixels = 64;    // FreeType and HarfBuzz count in these
constexpr double kCapHeight = 0.72;  // ems; capitals are what is centred

template <class T, class Release>
std::unique_ptr<T, Release> owned(T* pointer, Release release) {
    return {pointer, release};
}

}  // namespace

struct GlyphAtlas::Font {
    Font() {
        const auto pattern =
            owned(FcNameParse(reinterpret_cast<const FcChar8*>("Inter,sans-serif:semibold")), FcPatternDestroy);
        FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        const auto match = owned(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);
        FcChar8* file = nullptr;
        int index = 0;
        if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return;
        FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
        if (FT_Init_FreeType(&library) == 0) FT_New_Face(library, reinterpret_cast<const char*>(file), index, &face);
    }
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font() { FT_Done_FreeType(library); }

    FT_Library library = nullptr;
    FT_Face face = nullptr;
};

GlyphAtlas::GlyphAtlas() {
    clear();
}

GlyphAtlas::~GlyphAtlas() = default;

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
    if (!font_) font_ = std::make_unique<Font>();
    if (font_->face == nullptr || FT_Set_Pixel_Sizes(font_->face, 0, pixelsPerEm) != 0) return {};
    const auto font = owned(hb_ft_font_create(font_->face, nullptr), hb_font_destroy);
    const auto buffer = owned(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(font.get(), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    double width = 0;
    for (unsigned i = 0; i < count; ++i) width += positions[i].x_advance / kSubpixels;
    Vec2 pen(-width / 2, -kCapHeight * pixelsPerEm / 2);
    std::vector<PlacedGlyph> placed;
    for (unsigned i = 0; i < count; ++i) {
        const auto [entry, isNew] = glyphs_.try_emplace({pixelsPerEm, infos[i].codepoint});
        if (isNew) entry->second = draw(infos[i].codepoint);
        const PlacedGlyph& glyph = entry->second;
        const Vec2 at = pen + Vec2(positions[i].x_offset, positions[i].y_offset) / kSubpixels;
        const double em = pixelsPerEm;
        if (!glyph.area.empty())
            placed.push_back({{(at + glyph.area.min) / em, (at + glyph.area.max) / em}, glyph.texels});
        pen.x += positions[i].x_advance / kSubpixels;
    }
    return placed;
}

PlacedGlyph GlyphAtlas::draw(uint32_t glyph) {
    if (FT_Load_Glyph(font_->face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return {};
    const FT_GlyphSlotRec& slot = *font_->face->glyph;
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
