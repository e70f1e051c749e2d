// The choices of how a view is drawn, under the names that the command line and the settings use.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/math/color.h"

namespace trammel {

struct DrawStyle {
    std::string_view name;
    bool faces;  // they hide what lies behind them
    bool lit;    // otherwise they take the background's colour, and outlines show the shape
    bool edges;

    bool operator==(const DrawStyle&) const = default;
};

inline constexpr std::array kDrawStyles{
    DrawStyle{"shaded-edges", true, true, true},
    DrawStyle{"shaded", true, true, false},
    DrawStyle{"hidden-line", true, false, true},
    DrawStyle{"wireframe", false, false, true},
};

struct Background {
    std::string_view name;
    Color top;
    Color bottom;

    bool isDark() const { return top.r + top.g + top.b < 3 * 128; }

    // For lines and text that stand directly on it.
    Color ink() const { return Color::fromHex(isDark() ? 0xDDE2EA : 0x1D2127); }

    bool operator==(const Background&) const = default;
};

inline constexpr std::array kBackgrounds{
    Background{"light", Color::fromHex(0xFAFBFD), Color::fromHex(0xD5DBE4)},
    Background{"dark", Color::fromHex(0x454C58), Color::fromHex(0x22262D)},
    Background{"sky", Color::fromHex(0xA9C3E4), Color::fromHex(0xF1F4F8)},
    Background{"white", Color::fromHex(0xFFFFFF), Color::fromHex(0xFFFFFF)},
    Background{"black", Color::fromHex(0x000000), Color::fromHex(0x000000)},
};

// The row of a table with that name, or else its first.
template <class Table>
const auto& named(const Table& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Table::value_type::name);
    return found != table.end() ? *found : table.front();
}

}  // namespace trammel
