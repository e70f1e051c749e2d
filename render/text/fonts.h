// Finds fonts with Fontconfig, and shapes text with HarfBuzz. What the first font lacks comes from the next that has
// it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/math/vector.h"

struct FT_FaceRec_;  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming): FreeType's

namespace trammel {

struct ShapedGlyph {
    uint32_t font = 0;
    uint32_t glyph = 0;
    Vec2 at{0};  // in ems from the start of the baseline
};

struct ShapedLine {
    std::vector<ShapedGlyph> glyphs;  // none on a system without any font
    double width = 0;
};

// Bytes that are no UTF-8 become U+FFFD.
std::u32string charactersOf(std::string_view utf8);

class Fonts {
public:
    // Nothing is read until there is text.
    explicit Fonts(std::string pattern);
    Fonts(Fonts&&) noexcept;
    ~Fonts();

    ShapedLine shape(std::u32string_view line);

    // Of a glyph that shape() has given.
    FT_FaceRec_* faceOf(const ShapedGlyph& glyph) const;

private:
    class Library;

    std::string pattern_;
    std::unique_ptr<Library> library_;
};

}  // namespace trammel
