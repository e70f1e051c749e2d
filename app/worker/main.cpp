// trammel-worker: reads one request from its host, runs a plugin on it, and writes packets back. A plugin that crashes
// or hangs takes only this process with it.
#include <atomic>
#include <set>

#include "app/loading/worker_request.h"
#include "app/worker/plugin_host.h"
#include "app/worker/review_source.h"
#include "app/worker/scene_cache.h"
#include "core/packet/encoding.h"
#include "core/system/text_encoding.h"

namespace trammel {
namespace {

// Sends packets to the host, and to the cache entry if there is one.
class StreamSink final : public ImportSink {
public:
    StreamSink(const ParentChannel& host, PluginHost& plugins) : host_(host), plugins_(plugins) {}

    void recordTo(CacheEntry* cache) { cache_ = cache; }

    void noteModel(const std::filesystem::path& file) {
        folder_ = file.parent_path();
        send(SourcePacket{file.filename().string(), hashOfFile(file)});
    }

    void decodeFrom(std::string encoding) { encoding_ = std::move(encoding); }

    SegmentNumber addSegment(SegmentPacket segment) override {
        decode(segment.name);
        decode(segment.properties);
        const std::lock_guard lock(mutex_);
        appendRecord(segments_, std::move(segment));
        return nextSegment_++;
    }

    void send(const Packet& packet) override {
        std::string record;
        if (const auto* model = std::get_if<ModelPacket>(&packet)) {
            ModelPacket decoded = *model;
            decode(decoded.properties);
            appendRecord(record, std::move(decoded));
        } else {
            appendRecord(record, packet);
        }
        const std::lock_guard lock(mutex_);
        flushSegments();
        write(record);
    }

    void dependOn(const std::filesystem::path& file) override {
        send(SourcePacket{file.lexically_proximate(folder_).string(), hashOfFile(file)});
        const std::lock_guard lock(mutex_);
        if (cache_ != nullptr) cache_->dependOn(file);
    }

    Result<Kernel*> kernel() override { return plugins_.kernel(); }

    void flushSegments() {
        if (!segments_.empty()) write(std::exchange(segments_, {}));
    }

private:
    // Few formats say how their names are encoded, so plugins may pass them on as they are.
    void decode(std::string& text) {
        if (isUtf8(text)) return;
        text = toUtf8(text, encoding_.empty() ? kGuessedEncoding : encoding_);
        if (!encoding_.empty() || warnedOfNames_.exchange(true)) return;
        warn(kEncodingWarning);
    }

    void decode(Properties& properties) {
        for (Property& property : properties) {
            decode(property.name);
            decode(property.value);
        }
    }

    void write(std::string_view records) {
        host_.write(records);
        if (cache_ != nullptr) cache_->append(records);
    }

    const ParentChannel& host_;
    PluginHost& plugins_;
    CacheEntry* cache_ = nullptr;
    std::filesystem::path folder_;
    std::string encoding_;
    std::atomic<bool> warnedOfNames_ = false;
    std::mutex mutex_;
    std::string segments_;  // held back, so that a tree travels in one piece
    SegmentNumber nextSegment_ = kFirstSegment;
};

std::string knownFormats(const std::vector<Manifest>& manifests) {
    std::string names;
    for (const Manifest& manifest : manifests) {
        for (const FileFormat& format : manifest.formats) names += (names.empty() ? "" : ", ") + format.name;
    }
    return names;
}

Result<> checkSources(const WorkerRequest& request) {
    for (const SourcePacket& source : request.sources) {
        const bool isModel = &source == &request.sources.front();
        if (hashOfFile(isModel ? request.file : request.file.parent_path() / source.file) != source.hash)
            return fail("{} has changed since it was opened", isModel ? "it" : source.file);
    }
    return {};
}

// A face is left out if its whole body is needed anyway.
std::vector<ShapeName> shapesNeededFor(std::span<const Question> questions) {
    std::set<ShapeName> names;
    for (const Question& question : questions) names.insert({question.first.shape, question.second.shape});
    std::vector<ShapeName> needed;
    for (const ShapeName& name : names) {
        if (name.body != 0 && (name.face == 0 || !names.contains({name.body}))) needed.push_back(name);
    }
    return needed;
}

class Job {
public:
    explicit Job(const ParentChannel& host) : host_(host), plugins_(installedPlugins()), sink_(host, plugins_) {}

    Result<> run(const WorkerRequest& request) {
        if (!request.encoding.empty() && !isKnownEncoding(request.encoding))
            return fail("the encoding “{}” is not known", request.encoding);
        sink_.decodeFrom(request.encoding);
        const Result<MappedFile> file = MappedFile::open(request.file);
        if (!file) return fail(file.error());
        if (isReview(file->bytes()) && !inReview_) return runOnReview(request);
        if (auto unchanged = checkSources(request); !unchanged) return unchanged;
        if (file->bytes().empty()) return fail("it is empty");
        const FormatChoice choice =
            chooseFormat(plugins_.manifests(), request.file, file->bytes().substr(0, kHeadSize));
        if (choice.plugin == nullptr)
            return fail("it is of an unknown kind. Trammel reads {}", knownFormats(plugins_.manifests()));
        const ImportRequest import{std::filesystem::absolute(request.file), choice.format->name, request.tolerance,
                                   request.encoding};
        if (!request.questions.empty()) return answer(*choice.plugin, import, request.questions);
        if (!request.bodies.empty()) return sendBodies(*choice.plugin, import, request.bodies);
        if (!request.useCache || cacheFolder().empty()) return read(*choice.plugin, import);
        return readThroughCache(*choice.plugin, import, file->bytes());
    }

private:
    Result<> read(const Manifest& manifest, const ImportRequest& request) {
        sink_.noteModel(request.file);
        return plugins_.load(manifest)
            .and_then([&](Plugin* plugin) { return plugin->import(request, sink_); })
            .map([&] { sink_.flushSegments(); });
    }

    Result<> readThroughCache(const Manifest& manifest, const ImportRequest& request, std::string_view content) {
        std::vector readers{programFolder() / "trammel-worker", manifest.library};
        for (const Manifest& other : plugins_.manifests()) {
            if (other.isKernel) readers.push_back(other.library);
        }
        CacheEntry entry(cacheFolder() / "scenes", request, content, readers);
        if (const auto records = entry.load()) {
            host_.write(*records);
            sink_.send(CountPacket{"from_cache", 1});
            return {};
        }
        sink_.recordTo(&entry);
        return read(manifest, request).map([&] { entry.commit(); });
    }

    Result<> answer(const Manifest& manifest, const ImportRequest& request, std::span<const Question> questions) {
        return plugins_.load(manifest)
            .and_then([&](Plugin* plugin) { return plugin->supplyExact(request, shapesNeededFor(questions)); })
            .and_then([&](const ExactShapes& shapes) { return answer(shapes, questions); });
    }

    Result<> answer(const ExactShapes& shapes, std::span<const Question> questions) {
        return plugins_.kernel().map([&](Kernel* kernel) {
            kernel->answer(questions, shapes, [&](AnswerPacket answer) { sink_.send(std::move(answer)); });
        });
    }

    // The kernel numbers the faces of its own formats as it heals them, which another version may do differently.
    Result<> sendBodies(const Manifest& manifest, const ImportRequest& request, std::span<const SourceNumber> bodies) {
        if (!manifest.isKernel) return {};
        std::vector<ShapeName> names;
        for (const SourceNumber body : bodies) names.push_back({body});
        return plugins_.load(manifest)
            .and_then([&](Plugin* plugin) { return plugin->supplyExact(request, names); })
            .map([&](const ExactShapes& shapes) {
                for (const auto& [name, shape] : shapes) sink_.send(BodyPacket{name.body, shape.bytes});
            });
    }

    Result<> runOnReview(const WorkerRequest& request) {
        const Result<ReviewFile> review = ReviewFile::open(request.file);
        if (!review) return fail(review.error());
        if (request.questions.empty()) return replay(*review);
        const Result<std::filesystem::path> model = unpackSources(*review, request);
        if (!model) return fail(model.error());
        WorkerRequest unpacked = request;
        unpacked.file = *model;
        const Result<ExactShapes> bodies = bodiesOf(*review, shapesNeededFor(request.questions));
        if (!bodies) return fail(bodies.error());
        inReview_ = true;
        return bodies->empty() ? run(unpacked)
                               : checkSources(unpacked).and_then([&] { return answer(*bodies, request.questions); });
    }

    Result<> replay(const ReviewFile& review) {
        for (const Chunk& chunk : review.chunks()) {
            if (chunk.kind != ChunkKind::Packets) continue;
            const Result<std::string> records = chunk.unpack();
            if (!records) return fail(records.error());
            host_.write(*records);
        }
        return {};
    }

    bool inReview_ = false;
    const ParentChannel& host_;
    PluginHost plugins_;
    StreamSink sink_;
};

Result<> serve(Job& job) {
    try {
        return decodeRequest(ParentChannel::readRequest()).and_then([&](const WorkerRequest& request) {
            return job.run(request);
        });
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory for it");
    } catch (const std::exception& error) {
        return fail("its reader failed ({})", error.what());
    }
}

}  // namespace
}  // namespace trammel

int main() {  // NOLINT(bugprone-exception-escape): the host reports a worker that dies
    using namespace trammel;
    const ParentChannel host;
    host.write(kStreamHeader);
    Job job(host);
    const Result<> result = serve(job);
    std::string end;
    appendRecord(end, EndPacket{result ? "" : result.error().message});
    host.write(end);
    std::_Exit(EXIT_SUCCESS);  // the system frees memory faster than destructors do
}
