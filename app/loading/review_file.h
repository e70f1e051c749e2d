// The container of a .trammel file: a header, and then chunks that are packed and checked one by one.
// docs/review-file.md gives the layout. Errors are causes, to follow the file's name.
#pragma once

#include <functional>
#include <span>

#include "core/plugin/plugin.h"
#include "core/system/system.h"

namespace trammel {

inline constexpr std::string_view kReviewExtension = "trammel";
inline constexpr uint32_t kReviewVersion = 1;

// The values are part of the format.
// NOLINTNEXTLINE(performance-enum-size): a tag has four bytes, and a later version may use any
enum class ChunkKind : uint32_t { End, Packets, Source, Body };

struct Chunk {
    ChunkKind kind = ChunkKind::End;
    std::string_view name;  // a source's, as in its SourcePacket, or a body's number
    std::string_view packed;
    std::string_view record;  // all of it, as it lies in the file

    Result<std::string> unpack() const;
};

bool isReview(std::string_view bytes);

class ReviewFile {
public:
    static Result<ReviewFile> open(const std::filesystem::path& file);

    const std::vector<Chunk>& chunks() const { return chunks_; }

    // Null if there is none.
    const Chunk* find(ChunkKind kind, std::string_view name) const;

private:
    MappedFile file_;
    std::vector<Chunk> chunks_;
};

// Takes the next bytes of the file.
using ByteSink = std::function<void(std::string_view bytes)>;

void writeReviewHeader(const ByteSink& sink);
void writeChunk(const ByteSink& sink, ChunkKind kind, std::string_view name, std::string_view content);

}  // namespace trammel
