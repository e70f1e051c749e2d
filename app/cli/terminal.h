// Writing text from files to a terminal.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace trammel {

// Control characters become spaces, so that a name cannot steer the terminal.
inline std::string printable(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(safe, [](unsigned char c) { return c < ' ' || c == '\x7F'; }, ' ');
    return safe;
}

inline void printWarnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) fmt::print(stderr, "Warning: {}\n", printable(warning));
}

}  // namespace trammel
