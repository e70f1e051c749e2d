#include "core/style/patterns.h"

#include <charconv>
#include <cmath>

#include "core/base/words.h"

namespace trammel {

Definitions linePatterns() {
    static constexpr std::array kKnown = std::to_array<Definition>({
        {"solid", ""},
        {"dashed", "4 3"},
        {"dotted", "1 3"},
        {"long-dash", "12 4"},
        {"dash-dot", "8 3 1 3"},
        {"dash-dot-dot", "8 3 1 3 1 3"},
        {"center", "18 3 4 3"},
        {"phantom", "18 3 4 3 4 3"},
    });
    return kKnown;
}

bool LinePattern::covers(double distance) const {
    if (isSolid()) return true;
    const double along = distance - ends.back() * std::floor(distance / ends.back());
    return (std::ranges::upper_bound(ends, along) - ends.begin()) % 2 == 0;
}

std::optional<LinePattern> parseLinePattern(std::string_view text) {
    constexpr double kLongest = 1000;
    LinePattern pattern;
    size_t count = 0;
    uint16_t sum = 0;
    for (text = trimmed(spelledOut(linePatterns(), text)); !text.empty(); ++count) {
        const std::optional<double> length = numberOf(takeWord(text));
        if (count == pattern.ends.size() || !(length > 0 && length <= kLongest)) return std::nullopt;
        sum += static_cast<uint16_t>(std::max(1.0, std::round(*length)));
        std::fill(pattern.ends.begin() + count, pattern.ends.end(), sum);
    }
    return count % 2 == 0 ? std::optional(pattern) : std::nullopt;
}

Definitions facePatterns() {
    static constexpr std::array kKnown = std::to_array<Definition>({
        {"solid", "0000000000000000"},
        {"horizontal", "ff000000ff000000"},
        {"vertical", "8888888888888888"},
        {"rising", "0102040810204080"},
        {"falling", "8040201008040201"},
        {"grid", "ff80808080808080"},
        {"crosshatch", "8142241818244281"},
        {"dots", "c0c000000c0c0000"},
        {"checker", "f0f0f0f00f0f0f0f"},
        {"bricks", "ff808080ff080808"},
    });
    return kKnown;
}

std::optional<FacePattern> parseFacePattern(std::string_view text) {
    text = spelledOut(facePatterns(), text);
    FacePattern pattern = 0;
    const bool isSound = text.size() == 16 && std::from_chars(text.begin(), text.end(), pattern, 16).ptr == text.end();
    return isSound ? std::optional(pattern) : std::nullopt;
}

}  // namespace trammel
