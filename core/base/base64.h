// Bytes within text, as data URIs hold them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace trammel {

// What follows the URI's comma. Padding and line ends are passed over.
inline std::string fromDataUri(std::string_view uri) {
    constexpr auto kValues = [] {
        constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<uint8_t, 256> values{};
        for (size_t i = 0; i < kDigits.size(); ++i)
            values[static_cast<uint8_t>(kDigits[i])] = static_cast<uint8_t>(i + 1);
        return values;
    }();
    std::string bytes;
    bytes.reserve(uri.size() / 4 * 3);
    uint32_t bits = 0;
    int count = 0;
    for (const char c : uri.substr(uri.find(',') + 1)) {
        const uint8_t value = kValues[static_cast<uint8_t>(c)];
        if (value == 0) continue;
        bits = bits << 6 | (value - 1);
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes += static_cast<char>(bits >> count);
    }
    return bytes;
}

}  // namespace trammel
