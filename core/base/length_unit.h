// The units that files are read and written in.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace trammel {

struct LengthUnit {
    std::string_view name;
    double millimetres;
};

inline constexpr std::array kLengthUnits{
    LengthUnit{"mm", 1},      LengthUnit{"cm", 10},      LengthUnit{"m", 1000},       LengthUnit{"um", 1e-3},
    LengthUnit{"inch", 25.4}, LengthUnit{"foot", 304.8}, LengthUnit{"0.1inch", 2.54},
};

// Millimetres for an unknown name.
inline LengthUnit lengthUnit(std::string_view name) {
    const auto* const found = std::ranges::find(kLengthUnits, name, &LengthUnit::name);
    return found != kLengthUnits.end() ? *found : kLengthUnits.front();
}

}  // namespace trammel
