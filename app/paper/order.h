// What the user asks of a drawing on paper. It needs no Qt.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/base/words.h"
#include "core/math/vector.h"

namespace trammel {

struct PaperSize {
    std::string_view name;
    Vec2 size;  // in millimetres, lying on its long side
    bool isAmerican = false;
};

inline constexpr std::array kPaperSizes{
    PaperSize{"A4", {297, 210}},
    PaperSize{"A3", {420, 297}},
    PaperSize{"A2", {594, 420}},
    PaperSize{"A1", {841, 594}},
    PaperSize{"A0", {1189, 841}},
    PaperSize{"Letter", {279.4, 215.9}, true},
    PaperSize{"Tabloid", {431.8, 279.4}, true},
};

struct PaperOrder {
    std::string paper = "A4";
    bool isPortrait = false;
    std::string scale;  // "fit", "view" for what the window frames, or a ratio; empty for 1:1 in DXF, and else to fit
    bool isSheet = false;    // four views, with overall dimensions and a title block
    std::string projection;  // of those: "first" or "third" angle; empty for what goes with the paper
};

// Of "1:2", "5:1" or "0.5".
inline std::optional<double> ratioOf(std::string_view scale) {
    const size_t colon = scale.find(':');
    const double ratio = numberOf(trimmed(scale.substr(0, colon))).value_or(0) /
                         (colon == std::string_view::npos ? 1 : numberOf(trimmed(scale.substr(colon + 1))).value_or(0));
    return ratio >= 1e-9 && ratio <= 1e6 ? std::optional(ratio) : std::nullopt;
}

}  // namespace trammel
