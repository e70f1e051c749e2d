#include "render/text/fonts.h"

#include <fontconfig/fontconfig.h>
#include <hb-ft.h>

#include <algorithm>
#include <map>
#include <utility>

namespace trammel {
namespace {

template <class T, auto Release>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(Release), Release>>;

struct Run {
    size_t first;
    size_t end;
    uint32_t font;
    hb_script_t script;

    bool runsLeft() const { return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL; }
};

}  // namespace

class Fonts::Library {
public:
    explicit Library(const std::string& name) {
        const Owned<FcPattern, FcPatternDestroy> pattern(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())));
        FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        candidates_.reset(FcFontSort(nullptr, pattern.get(), FcTrue, nullptr, &result));
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) == 0) freetype_.reset(library);
    }

    // Blanks and punctuation stay with the run before them, if its font has them.
    std::vector<Run> runsOf(std::u32string_view line) {
        std::vector<Run> runs;
        for (size_t i = 0; i < line.size() && candidates_ && freetype_; ++i) {
            hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), line[i]);
            const bool isDigit = line[i] >= '0' && line[i] <= '9';
            const bool follows = !runs.empty() && !(isDigit && runs.back().runsLeft()) &&
                                 (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED);
            if (follows) script = runs.back().script;
            const uint32_t font = follows && has(runs.back().font, line[i]) ? runs.back().font : fontFor(line[i]);
            if (runs.empty() || runs.back().font != font || runs.back().script != script)
                runs.push_back({i, i, font, script});
            ++runs.back().end;
        }
        const auto lettered = std::ranges::find_if(runs, [](const Run& run) { return run.script != HB_SCRIPT_COMMON; });
        if (lettered != runs.end() && lettered->runsLeft()) std::ranges::reverse(runs);
        return runs;
    }

    void shape(std::u32string_view line, const Run& run, ShapedLine& shaped) {
        const Font& font = open(run.font);
        if (font.face == nullptr) return;
        const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
        hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const uint32_t*>(&line.front()),
                            static_cast<int>(line.size()), run.first, static_cast<int>(run.end - run.first));
        hb_buffer_guess_segment_properties(buffer.get());
        hb_shape(font.shaper.get(), buffer.get(), nullptr, 0);
        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        const double em = font.face->units_per_EM;
        for (unsigned i = 0; i < count; ++i) {
            shaped.glyphs.push_back({run.font, infos[i].codepoint,
                                     Vec2(shaped.width, 0) + Vec2(places[i].x_offset, places[i].y_offset) / em});
            shaped.width += places[i].x_advance / em;
        }
    }

    FT_Face faceOf(uint32_t font) { return open(font).face; }

private:
    struct Font {
        FT_Face face = nullptr;  // the library frees it
        Owned<hb_font_t, hb_font_destroy> shaper;
    };

    bool has(uint32_t font, char32_t character) const {
        FcCharSet* characters = nullptr;
        FcBool isOutline = FcFalse;
        const FcPattern* pattern = candidates_->fonts[font];
        return FcPatternGetBool(pattern, FC_OUTLINE, 0, &isOutline) == FcResultMatch && isOutline == FcTrue &&
               FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
               FcCharSetHasChar(characters, character) == FcTrue;
    }

    uint32_t fontFor(char32_t character) const {
        for (int font = 0; font < candidates_->nfont; ++font) {
            if (has(font, character)) return font;
        }
        return 0;
    }

    const Font& open(uint32_t number) {
        const auto [entry, isNew] = fonts_.try_emplace(number);
        Font& font = entry->second;
        FcChar8* file = nullptr;
        int index = 0;
        if (!isNew || std::cmp_greater_equal(number, candidates_->nfont) ||
            FcPatternGetString(candidates_->fonts[number], FC_FILE, 0, &file) != FcResultMatch)
            return font;
        FcPatternGetInteger(candidates_->fonts[number], FC_INDEX, 0, &index);
        if (FT_New_Face(freetype_.get(), reinterpret_cast<const char*>(file), index, &font.face) != 0) return font;
        const Owned<hb_face_t, hb_face_destroy> face(hb_ft_face_create(font.face, nullptr));
        font.shaper.reset(hb_font_create(face.get()));
        // Above its face, the index names an instance of a variable font.
        if (index >> 16 != 0) hb_font_set_var_named_instance(font.shaper.get(), (index >> 16) - 1);
        return font;
    }

    Owned<FcFontSet, FcFontSetDestroy> candidates_;
    Owned<FT_LibraryRec_, FT_Done_FreeType> freetype_;
    std::map<uint32_t, Font> fonts_;
};

std::u32string charactersOf(std::string_view utf8) {
    if (utf8.empty()) return {};
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), &utf8.front(), static_cast<int>(utf8.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    std::u32string characters;
    for (unsigned i = 0; i < count; ++i) characters += static_cast<char32_t>(infos[i].codepoint);
    return characters;
}

Fonts::Fonts(std::string pattern) : pattern_(std::move(pattern)) {}

Fonts::Fonts(Fonts&&) noexcept = default;

Fonts::~Fonts() = default;

ShapedLine Fonts::shape(std::u32string_view line) {
    if (!library_) library_ = std::make_unique<Library>(pattern_);
    ShapedLine shaped;
    for (const Run& run : library_->runsOf(line)) library_->shape(line, run, shaped);
    return shaped;
}

FT_Face Fonts::faceOf(const ShapedGlyph& glyph) const {
    return library_->faceOf(glyph.font);
}

}  // namespace trammel
