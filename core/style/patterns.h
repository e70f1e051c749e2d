// Patterns of lines and faces. They are measured on the screen, in pixels, unless a line's is given a length.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/style/definition.h"

namespace trammel {

// Up to four dashes, each with the gap after it.
struct LinePattern {
    std::array<uint16_t, 8> ends{};  // of each dash and gap, from the start of the period; all 0 for a solid line

    bool isSolid() const { return ends.back() == 0; }
    bool covers(double distance) const;
    auto operator<=>(const LinePattern&) const = default;
};

// Lengths such as "12 3 2 3".
std::optional<LinePattern> parseLinePattern(std::string_view text);
Definitions linePatterns();

// Eight rows of eight pixels, from the top left. A set bit darkens the face; 0 is a plain one.
using FacePattern = uint64_t;

// Sixteen hexadecimal digits, two for each row.
std::optional<FacePattern> parseFacePattern(std::string_view text);
Definitions facePatterns();

inline bool patternCovers(FacePattern pattern, int x, int y) {
    return (pattern >> (63 - 8 * (y & 7) - (x & 7)) & 1) != 0;
}

}  // namespace trammel
