#include "app/loading/review_file.h"

#include <zstd.h>

#include <algorithm>
#include <cstring>

#include "core/base/bytes.h"
#include "core/packet/encoding.h"

namespace trammel {
namespace {

// The line ends give away a transfer as text.
constexpr std::string_view kMagic{"TRAMMEL\0\r\n\x1A\n", 12};
constexpr uint64_t kLargestChunk = uint64_t{32} << 30;
constexpr int kPackingLevel = 2;

}  // namespace

bool isReview(std::string_view bytes) {
    return bytes.starts_with(kMagic.substr(0, 8));
}

Result<std::string> Chunk::unpack() const {
    const uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > kLargestChunk) return fail("it is damaged");
    std::string content(size, '\0');
    if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) != size)
        return fail("it is damaged");
    return content;
}

Result<ReviewFile> ReviewFile::open(const std::filesystem::path& file) {
    Result<MappedFile> mapped = MappedFile::open(file);
    if (!mapped) return fail(mapped.error());
    ReviewFile review;
    review.file_ = std::move(*mapped);
    std::string_view rest = review.file_.bytes();
    uint32_t version = 0;
    if (rest.size() < kMagic.size() + sizeof version) return fail("it is cut short");
    if (!rest.starts_with(kMagic)) return fail("it is damaged, perhaps by a transfer as text");
    std::memcpy(&version, &rest[kMagic.size()], sizeof version);
    if (version > kReviewVersion)
        return fail("it was saved by a later Trammel, in format {}. This one reads up to format {}", version,
                    kReviewVersion);
    rest.remove_prefix(kMagic.size() + sizeof version);
    while (rest.size() >= RecordHeader::kSize) {
        const RecordHeader header = RecordHeader::read(&rest.front());
        if (header.length > rest.size() - RecordHeader::kSize) break;
        const std::string_view payload = rest.substr(RecordHeader::kSize, header.length);
        const size_t nameEnd = payload.find('\0');
        if (nameEnd == std::string_view::npos) return fail("it is damaged");
        if (static_cast<ChunkKind>(header.tag) == ChunkKind::End) return review;
        review.chunks_.push_back({static_cast<ChunkKind>(header.tag), payload.substr(0, nameEnd),
                                  payload.substr(nameEnd + 1), rest.substr(0, RecordHeader::kSize + header.length)});
        rest.remove_prefix(RecordHeader::kSize + header.length);
    }
    return fail("it is cut short");
}

const Chunk* ReviewFile::find(ChunkKind kind, std::string_view name) const {
    const auto found =
        std::ranges::find_if(chunks_, [&](const Chunk& chunk) { return chunk.kind == kind && chunk.name == name; });
    return found != chunks_.end() ? &*found : nullptr;
}

void writeReviewHeader(const ByteSink& sink) {
    sink(kMagic);
    sink(bytesOf(kReviewVersion));
}

void writeChunk(const ByteSink& sink, ChunkKind kind, std::string_view name, std::string_view content) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, kPackingLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const size_t room = ZSTD_compressBound(content.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    const size_t size = ZSTD_compress2(context.get(), packed.get(), room, content.data(), content.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // with that much room, nothing else can fail
    const uint64_t length = name.size() + 1 + size;
    for (const std::string_view bytes :
         {bytesOf(kind), bytesOf(length), name, std::string_view("\0", 1), std::string_view(packed.get(), size)})
        sink(bytes);
}

}  // namespace trammel
