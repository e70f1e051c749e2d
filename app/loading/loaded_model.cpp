#include "app/loading/loaded_model.h"

#include <algorithm>
#include <set>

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

// Whether exact values are as near to those of the triangles as any mesh is. The kernel misreads a face now and then.
bool agrees(const Integrals& exact, const Geometry& geometry) {
    constexpr double kShare = 0.05;
    constexpr double kSkin = 0.002;
    const Integrals mesh = meshIntegrals(geometry.shell);
    return std::abs(exact.area - mesh.area) <= kShare * mesh.area &&
           std::abs(exact.volume - mesh.volume) <=
               kShare * mesh.volume + kSkin * geometry.bounds.diagonal() * mesh.area;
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
        if (warning && ++flawed <= kMostWarningsOfAKind) report.warnings.push_back(std::move(*warning));
    }
    if (flawed > kMostWarningsOfAKind) {
        report.warnings.push_back(
            fmt::format("{} more bodies have faces that could not be meshed.", flawed - kMostWarningsOfAKind));
    }
    // A tree with warnings is worth showing: they say which linked files to ask for.
    if (holdsSomething || (!report.warnings.empty() && snapshot.size() > 2)) return {};
    if (report.warnings.empty()) return fail("it holds no geometry");
    const std::string& reason = report.warnings.front();
    return fail("it holds no geometry that can be shown. {}", reason.substr(0, reason.find_last_not_of('.') + 1));
}

Result<LoadedModel> loadModel(const WorkerRequest& request) {
    LoadedModel model;
    Assembler assembler(model.scene);
    std::vector<Packet> pending;
    const auto assemble = [&] {
        Result<> added = assembler.add(pending);
        pending.clear();
        return added;
    };
    const auto onPacket = [&](Packet packet) {
        const bool isGeometry = std::holds_alternative<GeometryPacket>(packet);
        pending.push_back(std::move(packet));
        return isGeometry ? assemble() : Result<>();
    };
    const Result<> loaded = runWorker(request, onPacket).and_then(assemble).and_then([&] {
        model.snapshot = Resolver(model.scene).snapshot();
        model.report = assembler.report();
        return concludeImport(model.scene, *model.snapshot, model.report);
    });
    if (!loaded) return fail("Cannot open {}: {}.", request.file.string(), loaded.error().message);
    return model;
}

Result<Integrals> exactIntegrals(WorkerRequest request, const Snapshot& snapshot) {
    std::set<SourceNumber> bodies;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const GeometryPtr& geometry = snapshot[i].geometry;
        if (geometry && geometry->source != 0 && !geometry->shell.faces.empty()) bodies.insert(geometry->source);
    }
    for (const SourceNumber body : bodies) request.questions.push_back({Question::Kind::Integrate, {{body}}});
    std::map<SourceNumber, Integrals> answers;
    const auto onPacket = [&](const Packet& packet) -> Result<> {
        const auto* answer = std::get_if<AnswerPacket>(&packet);
        if (answer == nullptr || answer->question >= request.questions.size()) return {};
        if (!answer->error.empty()) return fail("{}", answer->error);
        answers[request.questions[answer->question].first.shape.body] = {answer->size, answer->moments.volume};
        return {};
    };
    const auto refuse = [&](std::string_view cause) {
        return fail("Cannot measure {} exactly: {}.", request.file.string(), cause);
    };
    if (auto asked = bodies.empty() ? Result<>() : runWorker(request, onPacket); !asked)
        return refuse(asked.error().message);

    Integrals sums;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const Item& item = snapshot[i];
        if (!item.geometry || item.geometry->shell.faces.empty()) continue;
        const double scale = uniformScale(item.world);
        if (item.geometry->source == 0) {
            sums += meshIntegrals(item.geometry->shell, item.world);  // the triangles are the shape itself
        } else if (scale > 0 && answers.contains(item.geometry->source)) {
            if (bodies.erase(item.geometry->source) > 0 && !agrees(answers[item.geometry->source], *item.geometry))
                return refuse("the kernel reads one of its bodies as a different shape");
            sums += scaled(answers[item.geometry->source], scale);
        } else {
            return refuse(scale > 0 ? "the kernel gave no answer for one of its bodies"
                                    : "one of its parts is stretched");
        }
    }
    return sums;
}

}  // namespace trammel
