#include "app/loading/loaded_model.h"

#include <algorithm>
#include <set>

#include "app/loading/measurer.h"
#include "app/loading/worker_client.h"
#include "core/scene/resolver.h"

namespace trammel {
namespace {

constexpr size_t kMostWarningsOfAKind = 10;

std::optional<std::string> unmeshedWarning(const Geometry& geometry, const std::string& name) {
    constexpr size_t kMostNumbers = 5;
    size_t count = 0;
    std::string numbers;
    for (const Face& face : geometry.shell.faces) {
        if (face.triangles.count > 0 || ++count > kMostNumbers) continue;
        numbers += fmt::format("{}#{}", count > 1 ? ", " : "", face.source);
    }
    if (count == 0) return std::nullopt;
    if (count == 1)
        return fmt::format("Face {} of “{}” could not be meshed, and is shown as a red outline.", numbers, name);
    return fmt::format("{} faces of “{}” ({}{}) could not be meshed, and are shown as red outlines.", count, name,
                       numbers, count > kMostNumbers ? ", …" : "");
}

}  // namespace

Result<> concludeImport(const Scene& scene, const Snapshot& snapshot, ImportReport& report) {
    std::set<const Geometry*> seen;
    bool holdsSomething = false;
    size_t flawed = 0;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const Item& item = snapshot[i];
        if (!item.geometry || !seen.insert(item.geometry.get()).second) continue;
        holdsSomething = holdsSomething || !item.bounds.empty();
        auto warning = unmeshedWarning(*item.geometry, scene.displayName(item.segment));
        // A review has its warnings already.
        if (warning && !report.chord && ++flawed <= kMostWarningsOfAKind)
            report.warnings.push_back(std::move(*warning));
    }
    if (flawed > kMostWarningsOfAKind) {
        report.warnings.push_back(
            fmt::format("{} more bodies have faces that could not be meshed.", flawed - kMostWarningsOfAKind));
    }
    // A tree with warnings is worth showing: they say which linked files to ask for.
    if (holdsSomething || report.chord || (!report.warnings.empty() && snapshot.size() > 2)) return {};
    if (report.warnings.empty()) return fail("it holds no geometry");
    const std::string& reason = report.warnings.front();
    return fail("it holds no geometry that can be shown. {}", reason.substr(0, reason.find_last_not_of('.') + 1));
}

Result<LoadedModel> loadModel(const WorkerRequest& request, const std::stop_token& stop) {
    LoadedModel model;
    Assembler assembler(model.scene);
    std::vector<Packet> pending;
    const auto assemble = [&] { return assembler.add(pending); };
    const auto onPacket = [&](Packet packet) {
        pending.push_back(std::move(packet));
        return Result<>();
    };
    const Result<> loaded = runWorker(request, onPacket, stop).and_then(assemble).and_then([&] {
        model.snapshot = Resolver(model.scene).snapshot();
        model.report = assembler.report();
        return concludeImport(model.scene, *model.snapshot, model.report);
    });
    if (!loaded) return fail("Cannot open {}: {}.", request.file.string(), loaded.error().message);
    return model;
}

Result<Integrals> exactIntegrals(const WorkerRequest& request, const LoadedModel& model) {
    const Snapshot& snapshot = *model.snapshot;
    std::set<SourceNumber> bodies;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const GeometryPtr& geometry = snapshot[i].geometry;
        if (geometry && geometry->source != 0 && !geometry->shell.faces.empty()) bodies.insert(geometry->source);
    }
    std::vector<Question> questions;
    questions.reserve(bodies.size());
    for (const SourceNumber body : bodies) questions.push_back({Question::Kind::Integrate, {{body}}});
    const auto refuse = [&](std::string_view cause) {
        return fail("Cannot measure {} exactly: {}.", request.file.string(), cause);
    };
    const Result<std::vector<AnswerPacket>> replies = Measurer(request, model.report).ask(questions);
    if (!replies) return refuse(replies.error().message);
    std::map<SourceNumber, Integrals> answers;
    for (size_t i = 0; i < questions.size(); ++i) {
        const AnswerPacket& reply = (*replies)[i];
        if (!reply.error.empty()) return refuse(reply.error);
        answers[questions[i].first.shape.body] = {reply.size, reply.moments.volume};
    }

    Integrals sums;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const Item& item = snapshot[i];
        if (!item.isMatter() || item.geometry->shell.faces.empty()) continue;
        const double scale = uniformScale(item.world);
        if (item.geometry->source == 0) {
            sums += meshIntegrals(item.geometry->shell, item.world);  // the triangles are the shape itself
        } else if (scale > 0) {
            if (bodies.erase(item.geometry->source) > 0 &&
                !agreesWithMesh(answers[item.geometry->source], *item.geometry))
                return refuse("the kernel reads one of its bodies as a different shape");
            sums += scaled(answers[item.geometry->source], scale);
        } else {
            return refuse("one of its parts is stretched");
        }
    }
    return sums;
}

}  // namespace trammel
