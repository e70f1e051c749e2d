#include "core/style/color_map.h"

#include <array>
#include <charconv>

#include "core/base/words.h"

namespace trammel {

// The first three are sampled from the maps of those names, which keep their order for colour-blind eyes.
Definitions colorMaps() {
    static constexpr std::array kKnown = std::to_array<Definition>({
        {"viridis", "#440154 #472d7b #3b528b #2c728e #21918c #28ae80 #5ec962 #addc30 #fde725"},
        {"inferno", "#000004 #210c4a #57106e #8a226a #bc3754 #e45a31 #f98e09 #f9cb35 #fcffa4"},
        {"coolwarm", "#3b4cc0 #8db0fe #dddddd #f49a7b #b40426"},
        {"rainbow", "#2040e0 #20c8e8 #30c840 #f4e020 #e02820"},
        {"grey", "#202020 #f4f4f4"},
    });
    return kKnown;
}

std::optional<ColorMap> ColorMap::parse(std::string_view text) {
    constexpr size_t kMostStops = 256;
    ColorMap map;
    for (text = trimmed(spelledOut(colorMaps(), text)); !text.empty();) {
        const std::string_view word = takeWord(text);
        uint32_t rgb = 0;
        if (word.size() != 7 || word[0] != '#' ||
            std::from_chars(word.begin() + 1, word.end(), rgb, 16).ptr != word.end())
            return std::nullopt;
        map.stops.push_back(Color::fromHex(rgb));
    }
    return map.stops.size() >= 2 && map.stops.size() <= kMostStops ? std::optional(std::move(map)) : std::nullopt;
}

Color ColorMap::at(double share) const {
    const double place = (share > 0 ? std::min(share, 1.0) : 0) * static_cast<double>(stops.size() - 1);
    const size_t first = std::min(static_cast<size_t>(place), stops.size() - 2);
    const auto mixed = [&](uint8_t Color::* channel) {
        return std::lerp(stops[first].*channel, stops[first + 1].*channel, place - static_cast<double>(first)) / 255;
    };
    return Color::fromFractions(mixed(&Color::r), mixed(&Color::g), mixed(&Color::b));
}

}  // namespace trammel
