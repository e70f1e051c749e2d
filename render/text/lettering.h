// Sets the scene's text: it shapes each run, breaks the lines, and places the glyphs.
#pragma once

#include <map>

#include "core/geometry/geometry.h"
#include "render/text/glyphs.h"

namespace trammel {

// In ems from the anchor. It lasts as long as its letterer.
struct Lettering {
    struct Letter {
        const Glyph* glyph;
        Vec2 origin;
        Vec2 right;
        Vec2 up;
        Color color;  // of its run

        Vec2 at(const Vec2& p) const { return origin + right * p.x + up * p.y; }
    };

    std::vector<Letter> letters;
    std::vector<Box2> lines;  // each from its baseline to the top of its capitals
};

class Letterer {
public:
    Letterer();

    Lettering letter(const Text& text);

private:
    // What no line breaks within, from the start of its baseline.
    struct Word {
        const TextRun* run;
        char32_t separator = 0;  // if it is a blank, a tab or the end of a paragraph
        bool mayStartLine = false;
        double width = 0;
        std::vector<Lettering::Letter> letters;
    };

    struct Typeface {
        Fonts fonts;
        std::map<std::pair<uint32_t, uint32_t>, Glyph> glyphs;
    };

    Word wordOf(std::u32string_view characters, const TextRun& run, uint8_t rules);
    std::vector<Word> wordsOf(const Text& text, std::span<const TextRun> runs);
    static std::span<const Word> takeLine(std::span<const Word>& words, double start, double wrap,
                                          Lettering& lettering);

    std::map<std::pair<TextRun::Font, bool>, Typeface> typefaces_;
    std::map<char32_t, Glyph> signs_;
    Glyph square_;
};

}  // namespace trammel
