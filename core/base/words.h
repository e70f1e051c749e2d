// The lines, words and numbers of a text format, whatever its line ends and its writer's locale.
#pragma once

#include <fast_float/fast_float.h>

#include <algorithm>
#include <optional>
#include <string_view>

namespace trammel {

inline bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

// Control characters count too: some writers close a file with Ctrl-Z or zero bytes.
inline bool isBlank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

// Takes the rest of the line off the text, with its line end.
inline std::string_view takeLine(std::string_view& text) {
    const std::string_view line(text.begin(), std::ranges::find_if(text, isLineEnd));
    text.remove_prefix(line.size());
    text.remove_prefix(std::min<size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
    return line;
}

// Takes the next word off the text; empty at its end.
inline std::string_view takeWord(std::string_view& text) {
    const auto* const start = std::ranges::find_if_not(text, isBlank);
    const auto* const end = std::find_if(start, text.end(), isBlank);
    text = {end, text.end()};
    return {start, end};
}

// `keyword` is in lower case, and `word` in either.
inline bool isKeyword(std::string_view word, std::string_view keyword) {
    return std::ranges::equal(word, keyword, [](char a, char b) { return a == b || a + ('a' - 'A') == b; });
}

// Blanks part the numbers in all these formats, so a comma can only be a decimal one.
inline std::optional<double> numberOf(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    for (const char point : {'.', ','}) {
        double number = 0;
        const fast_float::parse_options options(fast_float::chars_format::general, point);
        const auto [end, error] = fast_float::from_chars_advanced(word.begin(), word.end(), number, options);
        if (error == std::errc() && end == word.end()) return number;
    }
    return std::nullopt;
}

}  // namespace trammel
