// An sRGB colour with opacity, a byte for each channel.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace trammel {

struct Color {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 255;

    static constexpr Color fromHex(uint32_t rgb, uint8_t alpha = 255) {
        return {static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8), static_cast<uint8_t>(rgb), alpha};
    }

    static uint8_t toByte(double fraction) {
        return static_cast<uint8_t>(std::lround(255 * (fraction > 0 ? std::min(fraction, 1.0) : 0.0)));
    }

    // Opacity stays above zero, which is kept for kNoColor.
    static Color fromFractions(double red, double green, double blue, double opacity = 1) {
        return {toByte(red), toByte(green), toByte(blue), std::max<uint8_t>(1, toByte(opacity))};
    }

    constexpr Color withAlpha(uint8_t alpha) const { return {r, g, b, alpha}; }
    constexpr bool isSet() const { return a != 0; }
    bool operator==(const Color&) const = default;
};

// Between sRGB and linear light, for channels from 0 to 1.
inline double toLinear(double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

inline double fromLinear(double value) {
    return value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
}

// On a face, edge or vertex: it has no colour of its own, and takes its segment's.
inline constexpr Color kNoColor{0, 0, 0, 0};

}  // namespace trammel
