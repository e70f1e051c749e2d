// Turns text of other encodings into UTF-8. Encodings go by the names that iconv knows.
#pragma once

#include <string>
#include <string_view>

namespace trammel {

inline constexpr const char* kGuessedEncoding = "WINDOWS-1252";

// The window knows this warning, and offers the choice beside it.
inline constexpr const char* kEncodingWarning =
    "Some names are not UTF-8, and were read as Windows-1252. If they look wrong, choose their encoding.";

bool isUtf8(std::string_view text);
bool isKnownEncoding(const std::string& encoding);

// A text file without its byte-order mark. UTF-16 is turned into UTF-8, which `storage` then holds.
std::string_view withoutByteOrderMark(std::string_view bytes, std::string& storage);

// A byte that has no meaning in the encoding becomes U+FFFD.
std::string toUtf8(std::string_view text, const std::string& encoding);

}  // namespace trammel
