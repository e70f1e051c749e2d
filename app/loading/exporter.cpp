#include "app/loading/exporter.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "app/loading/export_encoding.h"
#include "app/loading/worker_client.h"
#include "core/base/ascii.h"
#include "core/system/scratch.h"
#include "core/system/system.h"

namespace trammel {
namespace {

namespace fs = std::filesystem;

using Meshes = std::map<SourceNumber, GeometryPtr>;

Result<Meshes> meshAnew(const LoadedModel& model, WorkerRequest request, const MeshTolerance& tolerance,
                        const std::stop_token& stop) {
    request.tolerance = tolerance;
    request.sources = model.report.sources;
    request.remesh = true;
    Meshes meshes;
    const auto onPacket = [&](Packet packet) {
        if (auto* body = std::get_if<GeometryPacket>(&packet); body != nullptr && body->geometry.source != 0) {
            const SourceNumber source = body->geometry.source;
            meshes[source] = share(std::move(body->geometry));
        }
        return Result<>();
    };
    if (auto read = runWorker(request, onPacket, stop); !read)
        return fail("{} cannot be read again: {}", request.file.filename().string(), read.error().message);
    return meshes;
}

std::vector<bool> wantedItems(const Snapshot& snapshot, const ExportOrder& order, uint32_t root) {
    std::vector<bool> wanted(snapshot.size());
    std::fill(wanted.begin() + root, wanted.begin() + snapshot[root].end,
              order.scope == ExportOrder::Scope::Everything);
    const auto addShown = [&](uint32_t top) {
        for (uint32_t i = top; i < snapshot[top].end; ++i) wanted[i] = wanted[i] || snapshot[i].isShown();
    };
    if (order.scope == ExportOrder::Scope::Visible) addShown(root);
    for (size_t k = 0; order.scope == ExportOrder::Scope::Selection && k < order.selection.size(); ++k) {
        // What is hidden within a selected assembly stays out, but not what was itself selected.
        const uint32_t top = order.selection[k];
        if (snapshot[top].look->flag(Attribute::Visible))
            addShown(top);
        else
            std::fill(wanted.begin() + top, wanted.begin() + snapshot[top].end, true);
    }
    for (uint32_t i = 0; i < snapshot.size(); ++i)
        wanted[i] = wanted[i] && !snapshot[i].look->flag(Attribute::Annotation);
    return wanted;
}

// Each distinct part gets a whole of its own, in its own coordinates but at its size in the model.
std::vector<WritingTask::Output> splitIntoParts(ExportModel& model, const LoadedModel& loaded,
                                                const std::vector<bool>& wanted, const fs::path& file,
                                                const std::function<GeometryPtr(uint32_t)>& geometryOf) {
    const Snapshot& snapshot = *loaded.snapshot;
    std::vector<WritingTask::Output> outputs;
    std::set<std::string> seen;
    std::set<std::string> names;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        if (!snapshot[i].geometry || !wanted[i]) continue;
        const uint32_t top = snapshot.partOf(i);
        const Segment& content = loaded.scene.content(snapshot[top].segment);
        const Mat4 world = snapshot[top].world;
        const Vec3 scale(std::copysign(glm::length(Vec3(world[0])), determinant3(world)), glm::length(Vec3(world[1])),
                         glm::length(Vec3(world[2])));
        if (!seen.insert(fmt::format("{} {:.6g} {:.6g} {:.6g}", static_cast<uint32_t>(content.id), scale.x, scale.y,
                                     scale.z))
                 .second)
            continue;
        const auto offset = static_cast<uint32_t>(model.parts.size());
        for (ExportPart& part : exportModelOf(loaded.scene, snapshot, top, geometryOf).parts) {
            for (Placement& placement : part.placements) placement.part += offset;
            model.parts.push_back(std::move(part));
        }
        const auto last = static_cast<uint32_t>(model.parts.size() - 1);
        if (glm::distance(scale, Vec3(1)) > 1e-9)
            model.parts.push_back({.name = content.name, .placements = {{content.name, last, scaling(scale)}}});
        const std::string stem = fmt::format("{}-{}", file.stem().string(), asFileName(content.name));
        std::string name = stem;
        for (int n = 2; !names.insert(lowerAscii(name)).second; ++n) name = fmt::format("{}-{}", stem, n);
        outputs.push_back(
            {file.parent_path() / (name + file.extension().string()), static_cast<uint32_t>(model.parts.size() - 1)});
    }
    return outputs;
}

Result<WritingTask> planWriting(const LoadedModel& loaded, const ExportOrder& order, const Meshes& meshes,
                                const fs::path& draft) {
    const Snapshot& snapshot = *loaded.snapshot;
    const std::vector<bool> wanted = wantedItems(
        *Sieve().apply(loaded.snapshot, {.invisible = loaded.report.filters.invisible}), order, loaded.root());
    const auto geometryOf = [&](uint32_t i) {
        const auto anew = meshes.find(snapshot[i].geometry->source);
        return !wanted[i] ? nullptr : anew != meshes.end() ? anew->second : snapshot[i].geometry;
    };
    WritingTask task{.unit = order.unit, .asText = order.asText};
    ExportModel model;
    if (order.filePerPart) {
        task.outputs = splitIntoParts(model, loaded, wanted, draft, geometryOf);
    } else {
        model = exportModelOf(loaded.scene, snapshot, 0, geometryOf);
        if (!model.parts.empty() && model.whole().name.empty()) model.parts.back().name = order.file.stem();
        task.outputs = {{draft, static_cast<uint32_t>(model.parts.size() - 1)}};
    }
    if (model.parts.empty())
        return fail("nothing is {}", order.scope == ExportOrder::Scope::Selection ? "selected" : "there to write");
    model.up = loaded.report.up;
    task.model = encodeExportModel(model);
    return task;
}

// All are checked before the first is moved.
Result<> putInPlace(const fs::path& drafts, const std::vector<fs::path>& guarded, ExportOutcome& outcome) {
    std::error_code error;
    for (const fs::directory_entry& draft : fs::directory_iterator(drafts, error)) {
        const fs::path& target = outcome.files.emplace_back(drafts.parent_path() / draft.path().filename());
        if (fs::is_directory(target, error) || fs::is_other(target, error))
            return fail("{} is no ordinary file", target.filename().string());
        if (fs::exists(target, error) &&
            std::ranges::any_of(guarded, [&](const fs::path& source) { return fs::equivalent(source, target, error); }))
            return fail("that would replace the source {}", target.filename().string());
    }
    std::ranges::sort(outcome.files);
    for (const fs::path& target : outcome.files) {
        const fs::path draft = drafts / target.filename();
        if (fs::exists(target, error)) fs::permissions(draft, fs::status(target, error).permissions(), error);
        fs::rename(draft, target, error);
        if (error) return fail("{}", error.message());
    }
    return outcome.files.empty() ? fail("its plugin wrote nothing") : Result<>();
}

Result<ExportOutcome> write(const LoadedModel& model, const WorkerRequest& origin, const ExportOrder& order,
                            const std::stop_token& stop) {
    const std::vector<Manifest> plugins = installedPlugins();
    const FormatChoice choice = chooseWriter(plugins, order.file);
    if (choice.plugin == nullptr) return fail("its name must end in one of {}", writtenExtensions());
    const Scratch drafts(fs::absolute(order.file).parent_path());
    if (auto made = makePrivateFolder(drafts.path()); !made) return fail(made.error());

    const bool needsMeshing = order.tolerance && hasExactShapes(*model.snapshot) && !choice.format->isExact &&
                              (model.report.chord || order.tolerance != origin.tolerance);
    Result<WritingTask> task =
        (needsMeshing ? meshAnew(model, origin, *order.tolerance, stop) : Meshes()).and_then([&](const Meshes& meshes) {
            return planWriting(model, order, meshes, drafts.path() / order.file.filename());
        });
    if (!task) return fail(task.error());

    WorkerRequest request = origin;
    request.sources = model.report.sources;
    request.writing = std::move(*task);
    for (const auto& [key, value] : order.options.values) request.options.values[key] = value;
    ExportOutcome outcome;
    const auto onPacket = [&](const Packet& packet) {
        if (const auto* note = std::get_if<WarningPacket>(&packet)) outcome.notes.push_back(note->sentence);
        return Result<>();
    };
    std::vector<fs::path> guarded = order.otherSources;
    guarded.push_back(origin.file);
    for (const SourcePacket& source : model.report.sources) guarded.push_back(origin.file.parent_path() / source.file);
    if (order.mayReplaceSource) guarded.clear();
    return runWorker(std::move(request), onPacket, stop)
        .and_then([&] { return putInPlace(drafts.path(), guarded, outcome); })
        .transform([&] {
            if (!model.snapshot->clipPlanes().empty())
                outcome.notes.emplace_back("Parts are written whole, without the section.");
            return std::move(outcome);
        });
}

}  // namespace

Result<ExportOutcome> exportModel(const LoadedModel& model, const WorkerRequest& origin, const ExportOrder& order,
                                  const std::stop_token& stop) {
    const auto refuse = [&](std::string_view cause) {
        return fail("Cannot write {}: {}.", order.file.string(), cause);
    };
    try {
        Result<ExportOutcome> outcome = write(model, origin, order, stop);
        return outcome ? std::move(outcome) : refuse(outcome.error().message);
    } catch (const std::bad_alloc&) {
        return refuse("there is not enough memory");
    } catch (const fs::filesystem_error& error) {
        return refuse(error.code().message());
    }
}

bool hasExactShapes(const Snapshot& snapshot) {
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        if (snapshot[i].geometry && snapshot[i].geometry->source != 0) return true;
    }
    return false;
}

std::string writtenExtensions() {
    std::set<std::string> extensions;
    for (const Manifest& plugin : installedPlugins()) {
        for (const FileFormat& format : plugin.formats) {
            if (format.isWritten && plugin.problem.empty()) extensions.insert("." + format.extensions.front());
        }
    }
    return fmt::format("{}", fmt::join(extensions, ", "));
}

std::string asFileName(std::string_view name) {
    constexpr size_t kLongest = 100;
    size_t size = std::min(name.size(), kLongest);
    while (size < name.size() && size > 0 && (name[size] & 0xC0) == 0x80) --size;  // not within a character
    std::string safe(name.substr(0, size));
    const auto isHarmful = [](unsigned char c) {
        return c < ' ' || c == 0x7F ||
               std::string_view("/\\:*?\"<>|").find(static_cast<char>(c)) != std::string_view::npos;
    };
    std::ranges::replace_if(safe, isHarmful, '_');
    return safe.empty() ? "part" : safe;
}

}  // namespace trammel
