// Letter case of keywords and extensions, the same in every locale.
#pragma once

#include <string>
#include <string_view>

namespace trammel {

inline std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

}  // namespace trammel
