#include "plugins/step/exchange/container.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "core/base/ascii.h"
#include "core/base/bytes.h"
#include "core/plugin/packing.h"
#include "core/system/system.h"

namespace trammel::step {
namespace {

constexpr int kGzipWindow = MAX_WBITS + 16;
constexpr int kBareWindow = -MAX_WBITS;

// Takes one stream off the front of `packed`. One that is cut short gives what it has, as a cut plain file would.
Result<> inflateInto(std::string& text, std::string_view& packed, int window, size_t limit) {
    constexpr size_t kStep = size_t{1} << 22;
    z_stream stream{};
    if (inflateInit2(&stream, window) != Z_OK) return fail("there is not enough memory for it");
    int status = Z_OK;
    while (status == Z_OK && text.size() <= limit) {
        const size_t offered = std::min(packed.size(), kStep);
        text.resize(text.size() + kStep);
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(offered);
        stream.next_out = reinterpret_cast<Bytef*>(&text[text.size() - kStep]);
        stream.avail_out = kStep;
        status = inflate(&stream, Z_NO_FLUSH);
        packed.remove_prefix(offered - stream.avail_in);
        text.resize(text.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (text.size() > limit) return unpacksTooFar();
    if (status != Z_STREAM_END && status != Z_BUF_ERROR) return fail("its compressed data is damaged");
    return {};
}

// The first entry that is STEP text. Entries are read in order from their local headers, which spares every STEP file
// the loading of an archive library and its ciphers.
Result<> unzipInto(std::string& text, std::string_view packed, size_t limit) {
    constexpr size_t kHeaderSize = 30;
    constexpr size_t kHeadSize = 1024;
    while (packed.size() >= kHeaderSize) {
        const auto method = valueAt<uint16_t>(packed, 8);
        const auto storedSize = valueAt<uint32_t>(packed, 18);
        if ((valueAt<uint16_t>(packed, 6) & 1) != 0) return fail("it is encrypted");
        if (method != 0 && method != Z_DEFLATED) return fail("it is packed by a method other than deflate");
        packed.remove_prefix(
            std::min(packed.size(), kHeaderSize + valueAt<uint16_t>(packed, 26) + valueAt<uint16_t>(packed, 28)));
        text = method == 0 ? packed.substr(0, storedSize) : "";
        packed.remove_prefix(text.size());
        if (auto inflated = method == 0 ? Result<>() : inflateInto(text, packed, kBareWindow, limit); !inflated)
            return inflated;
        if (lowerAscii(text.substr(0, kHeadSize)).find("iso-10303-21") != std::string::npos) return {};
        limit -= std::min(limit, text.size());
        packed.remove_prefix(std::min(packed.size(), packed.find(kZipMark)));
    }
    return fail("it is an archive with no STEP file in it");
}

}  // namespace

Result<ExchangeFile> openExchangeFile(const std::filesystem::path& path) {
    const Result<MappedFile> mapped = MappedFile::open(path);
    if (!mapped) return fail(mapped.error());
    std::string_view bytes = mapped->bytes();
    if (!isPacked(bytes)) return ExchangeFile::index(bytes, std::make_shared<MappedFile>(*mapped));

    const auto text = std::make_shared<std::string>();
    const size_t limit = unpackingLimit(bytes.size());
    Result<> unpacked = bytes.starts_with(kZipMark) ? unzipInto(*text, bytes, limit) : Result<>();
    while (unpacked && bytes.starts_with(kGzipMark)) unpacked = inflateInto(*text, bytes, kGzipWindow, limit);
    return unpacked.and_then([&] { return ExchangeFile::index(*text, text); });
}

}  // namespace trammel::step
