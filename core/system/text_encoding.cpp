#include "core/system/text_encoding.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <memory>

namespace trammel {
namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

Converter converterFrom(const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    return {reinterpret_cast<intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

}  // namespace

bool isUtf8(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }) || toUtf8(text, "UTF-8") == text;
}

bool isKnownEncoding(const std::string& encoding) {
    return converterFrom(encoding) != nullptr;
}

std::string_view withoutByteOrderMark(std::string_view bytes, std::string& storage) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return storage = toUtf8(bytes, "UTF-16");
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string toUtf8(std::string_view text, const std::string& encoding) {
    constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
    constexpr size_t kMostGrowth = 4;
    const Converter converter = converterFrom(encoding);
    std::string source(text);
    std::string result(kMostGrowth * text.size(), '\0');
    char* in = source.data();
    char* out = result.data();
    size_t inLeft = source.size();
    size_t outLeft = result.size();
    while (inLeft > 0) {
        if (converter) iconv(converter.get(), &in, &inLeft, &out, &outLeft);
        if (inLeft == 0 || outLeft < kReplacement.size()) break;
        out = std::ranges::copy(kReplacement, out).out;
        outLeft -= kReplacement.size();
        ++in;
        --inLeft;
    }
    result.resize(result.size() - outLeft);
    return result;
}

}  // namespace trammel
