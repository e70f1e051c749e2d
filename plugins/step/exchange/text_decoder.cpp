#include "plugins/step/exchange/text_decoder.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "core/system/text_encoding.h"

namespace trammel::step {
namespace {

std::string fromHex(std::string_view digits) {
    std::string bytes;
    for (size_t i = 0; i + 1 < digits.size(); i += 2) {
        uint8_t byte = 0;
        std::from_chars(&digits[i], &digits[i] + 2, byte, 16);
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

// Returns the length of the escape at the start of `rest`. A backslash that starts none stands for itself.
size_t appendEscape(std::string_view rest, std::string& page, std::string& out) {
    if (rest.starts_with("\\X2\\") || rest.starts_with("\\X4\\")) {
        const size_t end = std::min(rest.find("\\X0\\", 4), rest.size());
        out += toUtf8(fromHex(rest.substr(4, end - 4)), rest[2] == '2' ? "UTF-16BE" : "UTF-32BE");
        return end + 4;
    }
    if (rest.starts_with("\\X\\") && rest.size() >= 5) {
        out += toUtf8(fromHex(rest.substr(3, 2)), "ISO-8859-1");
        return 5;
    }
    if (rest.starts_with("\\S\\") && rest.size() >= 4) {
        out += toUtf8(std::string(1, static_cast<char>(rest[3] | 0x80)), page);
        return rest[3] == '\'' ? 5 : 4;
    }
    if (rest.starts_with("\\P") && rest.size() >= 4 && rest[2] >= 'A' && rest[2] <= 'I' && rest[3] == '\\') {
        page.back() = static_cast<char>(rest[2] - 'A' + '1');
        return 4;
    }
    out += '\\';
    return rest.starts_with("\\\\") ? 2 : 1;
}

}  // namespace

std::string TextDecoder::decode(std::string_view raw) {
    std::string text(raw);
    std::erase_if(text, [](char c) { return c == '\r' || c == '\n'; });
    // This comes first, since the second byte of a Chinese or Japanese character may look like a backslash.
    if (!isUtf8(text)) {
        guessed_ = encoding_.empty();
        text = toUtf8(text, guessed_ ? kGuessedEncoding : encoding_);
    }
    std::string out;
    std::string page = "ISO-8859-1";
    for (size_t i = 0; i < text.size();) {
        if (text[i] == '\\') {
            i += appendEscape(std::string_view(text).substr(i), page, out);
        } else {
            out += text[i];
            i += text[i] == '\'' ? 2 : 1;
        }
    }
    out.erase(out.find_last_not_of(' ') + 1);
    return out.erase(0, out.find_first_not_of(' '));
}

}  // namespace trammel::step
