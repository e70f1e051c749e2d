// How packed files are known, and how far they may unpack.
#pragma once

#include <algorithm>

#include "core/base/result.h"

namespace trammel {

inline constexpr std::string_view kGzipMark = "\x1F\x8B\x08";
inline constexpr std::string_view kZipMark = "PK\x03\x04";

// Models pack to about a fifth, and at best to a fiftieth. Small files are let off.
inline constexpr size_t kMaxPackingRatio = 200;
inline constexpr size_t kHarmlessUnpackedSize = size_t{16} << 20;
inline constexpr size_t kMaxUnpackedSize = size_t{16} << 30;
inline constexpr size_t kMaxArchiveEntries = 100'000;

inline bool isPacked(std::string_view bytes) {
    return bytes.starts_with(kGzipMark) || bytes.starts_with(kZipMark);
}

inline size_t unpackingLimit(size_t packedSize) {
    return std::clamp(kMaxPackingRatio * packedSize, kHarmlessUnpackedSize, kMaxUnpackedSize);
}

inline std::unexpected<Error> unpacksTooFar() {
    return fail("it unpacks to more than {} times its size, or to more than {} GB", kMaxPackingRatio,
                kMaxUnpackedSize >> 30);
}

}  // namespace trammel
