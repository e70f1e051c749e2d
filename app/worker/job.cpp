#include "app/worker/job.h"

#include <utility>

#include "app/loading/export_encoding.h"
#include "app/worker/input_sink.h"
#include "app/worker/review_source.h"
#include "core/system/text_encoding.h"

namespace trammel {
namespace {

namespace fs = std::filesystem;

// The kernel gives no sign of life while it works on one thing.
constexpr double kSecondsForKernel = 1800;

std::vector<Manifest> pluginsFor(const WorkerRequest& request) {
    std::vector<Manifest> manifests = installedPlugins();
    if (!request.plugin.empty()) manifests.insert(manifests.begin(), readManifest(request.plugin));
    return manifests;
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

// All that bears on the result beside the content of the files.
ImportRequest cacheKeyOf(const WorkerRequest& request) {
    ImportRequest key{request.file, request.unit, request.tolerance, request.encoding, request.options};
    for (const fs::path& file : request.companions)
        key.options.values[""] += file.lexically_proximate(request.file.parent_path()).string() + '\0';
    return key;
}

}  // namespace

Job::Job(WorkerRequest request, HostStream& stream)
    : request_(std::move(request)), stream_(stream), plugins_(pluginsFor(request_)) {}

Result<> Job::run() {
    if (request_.file.empty() && !request_.plugin.empty())
        return plugins_.load(plugins_.manifests().front()).transform([](Plugin*) {});
    if (!request_.encoding.empty() && !isKnownEncoding(request_.encoding))
        return fail("the encoding “{}” is not known", request_.encoding);
    const Result<MappedFile> file = MappedFile::open(request_.file);
    isReview_ = file && isReview(file->bytes());
    if (!request_.writing.outputs.empty()) return write();
    if (!file && request_.companions.empty()) return fail(file.error());
    if (!request_.questions.empty()) return answer();
    if (!request_.bodies.empty()) return sendBodies();
    if (isReview_ && !request_.remesh)
        return request_.companions.empty() ? replayReview() : fail("a review opens only by itself");
    return findSources().and_then([&] { return readScene(); });
}

Result<> Job::findSources() {
    if (std::exchange(isReview_, false)) {
        const Result<fs::path> model = ReviewFile::open(request_.file).and_then([&](const ReviewFile& review) {
            return unpackSources(review, request_);
        });
        if (!model) return fail(model.error());
        request_.file = *model;
    }
    request_.file = fs::absolute(request_.file).lexically_normal();
    if (!request_.sources.empty()) request_.companions.clear();
    for (const SourcePacket& source : request_.sources) {
        const bool isModel = &source == &request_.sources.front();
        const fs::path file = isModel ? request_.file : request_.file.parent_path() / source.file;
        if (hashOfFile(file) != source.hash)
            return fail("{} has changed since it was opened", isModel ? "it" : source.file);
        if (source.isCompanion) request_.companions.push_back(file);
    }
    for (fs::path& file : request_.companions) file = fs::absolute(file).lexically_normal();
    return {};
}

Result<Inputs> Job::inputs() {
    std::vector files{request_.file};
    files.insert(files.end(), request_.companions.begin(), request_.companions.end());
    return prepareInputs(files, request_, plugins_, stream_.watchdog());
}

Result<> Job::readScene() {
    const std::string hash = hashOfFile(request_.file);
    std::optional<CacheEntry> entry;
    if (request_.useCache && !cacheFolder().empty()) {
        std::vector readers{programFolder() / "trammel-worker"};
        for (const Manifest& each : plugins_.manifests()) readers.insert(readers.end(), {each.file, each.library});
        entry.emplace(cacheFolder() / "scenes", cacheKeyOf(request_), hash, readers);
        if (const auto records = entry->load()) {
            stream_.replay(*records);
            stream_.send(CountPacket{"from_cache", 1});
            return {};
        }
    }
    const Result<Inputs> prepared = inputs();
    if (!prepared) return fail(prepared.error());
    // Nobody knows which files a converter reads.
    if (prepared->usedConverter) entry.reset();
    stream_.recordTo(entry ? &*entry : nullptr);
    stream_.noteSource(request_.file, hash);
    for (const fs::path& file : request_.companions) stream_.noteSource(file, hashOfFile(file), true);
    Result<> imported = import(*prepared);
    if (imported) stream_.flush();
    stream_.recordTo(nullptr);
    if (imported && entry) entry->commit();
    return imported;
}

Result<> Job::import(const Inputs& inputs) {
    for (const std::string& warning : inputs.warnings) stream_.warn(warning);
    InputSink::Setting setting{request_, inputs, stream_, plugins_};
    for (size_t i = 0; i < inputs.all.size(); ++i) {
        const Input& input = inputs.all[i];
        InputSink sink(setting, i);
        Result<> read = plugins_.load(*input.choice.plugin).and_then([&](Plugin* plugin) {
            return plugin->import(input.request, sink);
        });
        if (inputs.all.size() == 1) return read;
        if (!read) stream_.warn(fmt::format("{} is not shown: {}.", input.title, read.error().message));
    }
    return {};
}

Result<> Job::replayReview() {
    const Result<ReviewFile> review = ReviewFile::open(request_.file);
    if (!review) return fail(review.error());
    for (const Chunk& chunk : review->chunks()) {
        if (chunk.kind != ChunkKind::Packets) continue;
        const Result<std::string> records = chunk.unpack();
        if (!records) return fail(records.error());
        stream_.watchdog().noteLife();
        stream_.replay(*records);
    }
    return {};
}

Result<ExactShapes> Job::exactShapes(std::span<const ShapeName> names, bool ofKernelOnly) {
    stream_.watchdog().allow(kSecondsForKernel);
    Result<ExactShapes> shapes = ExactShapes();
    if (isReview_)
        shapes = ReviewFile::open(request_.file).and_then([&](const ReviewFile& r) { return bodiesOf(r, names); });
    if (!shapes) return shapes;
    const Result<Inputs> prepared = findSources().and_then([&] { return inputs(); });
    if (!prepared) return fail(prepared.error());
    std::map<size_t, std::vector<ShapeName>> wanted;
    for (const ShapeName& name : names) {
        const size_t index = prepared->all.size() > 1 ? name.body >> kInputShift : 0;
        if (!shapes->contains({name.body})) wanted[index].push_back({name.body - (index << kInputShift), name.face});
    }
    for (const auto& [index, own] : wanted) {
        if (index >= prepared->all.size()) return fail("one of its files cannot be read");
        const Input& input = prepared->all[index];
        if (ofKernelOnly && !input.choice.plugin->isKernel) continue;
        const Result<Plugin*> plugin = plugins_.load(*input.choice.plugin);
        Result<ExactShapes> supplied = plugin ? (*plugin)->supplyExact(input.request, own) : fail(plugin.error());
        if (!supplied) return supplied;
        for (auto& [name, shape] : *supplied) (*shapes)[{sceneBody(index, name.body), name.face}] = std::move(shape);
    }
    return shapes;
}

Result<> Job::answer() {
    return exactShapes(shapesNeededFor(request_.questions)).and_then([&](const ExactShapes& shapes) {
        return plugins_.kernel().transform([&](Kernel* kernel) {
            kernel->answer(request_.questions, shapes, [&](AnswerPacket answer) { stream_.send(std::move(answer)); });
        });
    });
}

// The kernel numbers the faces of its own formats as it heals them, which another version may do differently.
Result<> Job::sendBodies() {
    std::vector<ShapeName> names;
    names.reserve(request_.bodies.size());
    for (const SourceNumber body : request_.bodies) names.push_back({body});
    return exactShapes(names, true).transform([&](const ExactShapes& shapes) {
        for (const auto& [name, shape] : shapes) stream_.send(BodyPacket{name.body, shape.bytes});
    });
}

Result<> Job::write() {
    WritingTask& task = request_.writing;
    const FormatChoice choice = chooseWriter(plugins_.manifests(), task.outputs.front().file);
    if (choice.plugin == nullptr) return fail("no plugin writes that format");
    Result<ExportModel> model = decodeExportModel(std::exchange(task.model, {}));
    if (!model) return fail(model.error());
    const Result<Options> options = choice.plugin->optionsFrom(request_.options);
    if (!options) return fail(options.error());
    const Result<Plugin*> plugin = plugins_.load(*choice.plugin);
    if (!plugin) return fail(plugin.error());
    stream_.watchdog().allow(kSecondsForKernel);

    std::set<ShapeName> names;
    const auto isExact = [&](const ExportPart& part) {
        return choice.format->isExact && part.geometry && part.geometry->source != 0;
    };
    for (const ExportPart& part : model->parts) {
        if (isExact(part)) names.insert({part.geometry->source});
    }
    const Result<ExactShapes> shapes =
        names.empty() ? ExactShapes() : exactShapes(std::vector(names.begin(), names.end()));
    if (!shapes) return fail("{} cannot be read again: {}", request_.file.filename().string(), shapes.error().message);
    for (ExportPart& part : model->parts) part.exact = isExact(part) ? &shapes->at({part.geometry->source}) : nullptr;

    for (size_t i = 0; i < task.outputs.size(); ++i) {
        const auto& [file, part] = task.outputs[i];
        const ExportRequest request{file, choice.format->name, lengthUnit(task.unit), task.asText, *options};
        if (auto written = (*plugin)->write(request, modelBelow(*model, part), stream_); !written) return written;
        stream_.progress(static_cast<double>(i + 1) / static_cast<double>(task.outputs.size()));
    }
    return {};
}

}  // namespace trammel
