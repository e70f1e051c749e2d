#include "app/loading/review_writer.h"

#include <utility>

#include "app/loading/worker_client.h"
#include "app/worker/scene_cache.h"
#include "core/packet/encoding.h"
#include "core/packet/scene_packets.h"
#include "core/review/review_encoding.h"

namespace trammel {
namespace {

constexpr size_t kChunkSize = size_t{4} << 20;

void writePackets(const ReviewContent& content, const ByteSink& sink, const std::stop_token& stop) {
    std::string records;
    const auto add = [&](const Packet& packet) {
        if (stop.stop_requested()) return;
        appendRecord(records, packet);
        if (records.size() >= kChunkSize) writeChunk(sink, ChunkKind::Packets, "", std::exchange(records, {}));
    };
    emitScene(content.scene, content.report, add);
    const double chord = content.report.chord.value_or(content.origin.tolerance.chord);
    add(ReviewPacket{encodeReview({*content.scene.review(), *content.scene.arrangement(), content.camera, content.style,
                                   chord, content.filters})});
    writeChunk(sink, ChunkKind::Packets, "", records);
}

// Another review may have been saved over the one that this was opened from.
Result<> copySources(const ReviewContent& content, const ByteSink& sink) {
    const Result<ReviewFile> review = ReviewFile::open(content.origin.file);
    if (!review) return fail(review.error());
    const Chunk* model = review->find(ChunkKind::Source, content.report.sources.front().file);
    if (model == nullptr) return fail("it holds no source");
    if (model->unpack().transform(hashOf).value_or("") != content.report.sources.front().hash)
        return fail("it has changed since it was opened");
    for (const Chunk& chunk : review->chunks()) {
        if (chunk.kind != ChunkKind::Packets) sink(chunk.record);
    }
    return {};
}

Result<> writeSources(const ReviewContent& content, const ByteSink& sink, const std::stop_token& stop) {
    if (content.report.sources.empty()) return {};  // a script made all of it
    const Result<MappedFile> origin = MappedFile::open(content.origin.file);
    if (!origin) return fail(origin.error());
    if (isReview(origin->bytes())) return copySources(content, sink);

    WorkerRequest request = content.origin;
    request.sources = content.report.sources;
    for (size_t id = 0; id < content.scene.idLimit(); ++id) {
        const Segment* segment = content.scene.find(static_cast<SegmentId>(id));
        if (segment != nullptr && segment->geometry && segment->geometry->source != 0)
            request.bodies.push_back(segment->geometry->source);
    }
    const auto onPacket = [&](const Packet& packet) {
        if (const auto* body = std::get_if<BodyPacket>(&packet))
            writeChunk(sink, ChunkKind::Body, std::to_string(body->body), body->brep);
        return Result<>();
    };
    if (auto asked = request.bodies.empty() ? Result<>() : runWorker(request, onPacket, stop); !asked) return asked;
    for (const SourcePacket& source : request.sources) {
        if (source.hash.empty() || stop.stop_requested()) continue;
        const bool isModel = &source == &request.sources.front();
        const Result<MappedFile> file = isModel ? origin : MappedFile::open(request.file.parent_path() / source.file);
        if (!file || hashOf(file->bytes()) != source.hash)
            return fail("{} has changed since it was opened", isModel ? "it" : source.file);
        writeChunk(sink, ChunkKind::Source, source.file, file->bytes());
    }
    return {};
}

}  // namespace

std::string writeReview(const ReviewContent& content, const ByteSink& sink, const std::stop_token& stop) {
    writeReviewHeader(sink);
    writePackets(content, sink, stop);
    const Result<> sources = writeSources(content, sink, stop);
    writeChunk(sink, ChunkKind::End, "", "");
    return sources ? "" : sources.error().message;
}

}  // namespace trammel
