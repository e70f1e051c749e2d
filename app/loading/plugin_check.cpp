#include "app/loading/plugin_check.h"

#include <fmt/ranges.h>

#include <future>

#include "app/loading/loaded_model.h"
#include "app/loading/worker_client.h"
#include "core/plugin/output_file.h"
#include "core/query/census.h"
#include "core/system/scratch.h"
#include "core/system/system.h"

namespace trammel {
namespace {

using Clock = std::chrono::steady_clock;

std::string problemOf(const Manifest& plugin, const std::stop_token& stop) {
    if (!plugin.problem.empty() || plugin.library.empty()) return plugin.problem;
    const Result<> loaded = runWorker({.plugin = plugin.file}, [](const Packet&) { return Result<>(); }, stop);
    return loaded ? "" : loaded.error().message;
}

std::string contentOf(const LoadedModel& model) {
    size_t points = 0;
    size_t curves = 0;
    for (uint32_t i = 0; i < model.snapshot->size(); ++i) {
        const GeometryPtr& geometry = (*model.snapshot)[i].geometry;
        if (!geometry) continue;
        points += geometry->points.positions.size();
        curves += std::ranges::count_if(geometry->lines.edges, &Edge::isFree);
    }
    const Census census = takeCensus(model.scene, *model.snapshot);
    return fmt::format("{} parts, {} triangles, {} curves, {} points", census.instances, census.triangles, curves,
                       points);
}

PluginFinding checkProgress(const WorkerRequest& request) {
    std::vector<double> steps;
    std::ignore = runWorker(request, [&](const Packet& packet) {
        if (const auto* step = std::get_if<ProgressPacket>(&packet)) steps.push_back(step->fraction);
        return Result<>();
    });
    if (steps.empty()) return {"progress", false, "it reports none"};
    if (!std::ranges::all_of(steps, [](double step) { return step >= 0 && step <= 1; }))
        return {"progress", false, "it leaves the range from 0 to 1"};
    return {"progress", true, fmt::format("{} steps", steps.size())};
}

PluginFinding checkCancel(const WorkerRequest& request) {
    constexpr std::chrono::seconds kLongestWait{2};
    std::stop_source stop;
    Clock::time_point asked = Clock::now();
    const auto onPacket = [&](const Packet& packet) {
        if (!std::holds_alternative<SourcePacket>(packet) && stop.request_stop()) asked = Clock::now();
        return Result<>();
    };
    std::ignore = runWorker(request, onPacket, stop.get_token());
    const std::chrono::duration<double, std::milli> wait = Clock::now() - asked;
    return {"cancel", wait < kLongestWait, fmt::format("it ended after {:.0f} ms", wait.count())};
}

PluginFinding checkCuts(WorkerRequest request, const LoadedModel& whole) {
    constexpr size_t kCuts = 12;
    const Result<MappedFile> sample = MappedFile::open(request.file);
    const Scratch scratch;
    if (!sample || !makePrivateFolder(scratch.path())) return {"cut short", false, "the sample cannot be copied"};
    const std::string_view bytes = sample->bytes();
    request.file = scratch.path() / request.file.filename();
    for (size_t cut = 1; cut <= kCuts; ++cut) {
        // Not at the end of a line, where a plain list would be whole.
        const size_t size = bytes.find_last_not_of("\r\n", bytes.size() * cut / (kCuts + 1)) + 1;
        OutputFile copy(request.file);
        copy.write(bytes.substr(0, size));
        if (!copy.close()) return {"cut short", false, "the sample cannot be copied"};
        const Result<LoadedModel> model = loadModel(request);
        const std::string cause = model ? "" : model.error().message;
        if (const size_t blame = cause.find("its plugin "); blame != std::string::npos)
            return {"cut short", false, fmt::format("at {} bytes {}", size, cause.substr(blame))};
        if (model && model->report.warnings == whole.report.warnings && contentOf(*model) != contentOf(whole))
            return {"cut short", false, fmt::format("at {} bytes it shows less, with no error and no warning", size)};
    }
    return {"cut short", true, fmt::format("{} cuts were refused or warned of, or lost nothing", kCuts)};
}

}  // namespace

std::vector<Manifest> triedPlugins(const std::stop_token& stop) {
    std::vector<Manifest> plugins = installedPlugins();
    std::vector<std::future<std::string>> problems;
    problems.reserve(plugins.size());
    for (const Manifest& plugin : plugins) problems.push_back(std::async(std::launch::async, problemOf, plugin, stop));
    for (size_t i = 0; i < plugins.size(); ++i) plugins[i].problem = problems[i].get();
    return plugins;
}

std::string describe(const FileFormat& format) {
    const char* use = !format.advice.empty() ? "named only"
                      : !format.isRead       ? "write"
                      : format.isWritten     ? "read, write"
                                             : "read";
    return fmt::format("{} ({}{}{}{})", format.name, format.extensions.empty() ? "" : ".",
                       fmt::join(format.extensions, " ."), format.extensions.empty() ? "" : "; ", use);
}

std::vector<PluginFinding> checkPlugin(const Manifest& plugin, WorkerRequest sample) {
    if (const std::string problem = problemOf(plugin, {}); !problem.empty()) return {{"loading", false, problem}};
    std::vector<PluginFinding> findings{{"loading", true, plugin.file.string()}};
    const Result<MappedFile> file = MappedFile::open(sample.file);
    if (file && !chooseFormat({plugin}, sample.file, file->bytes().substr(0, kHeadSize)).plugin) {
        findings.push_back({"output", false, "the sample is of none of its formats"});
        return findings;
    }
    sample.plugin = plugin.file;
    sample.useCache = false;
    const Result<LoadedModel> model = loadModel(sample);
    findings.push_back({"output", model.has_value(), model ? contentOf(*model) : model.error().message});
    if (model) findings.insert(findings.end(), {checkProgress(sample), checkCancel(sample), checkCuts(sample, *model)});
    return findings;
}

}  // namespace trammel
