#include "app/cli/convert.h"

#include <set>

#include "app/cli/terminal.h"
#include "core/base/ascii.h"
#include "core/scene/pathname.h"

namespace trammel {
namespace {

namespace fs = std::filesystem;

Result<std::vector<uint32_t>> itemsNamed(const LoadedModel& model, const std::vector<std::string>& names) {
    const Snapshot& snapshot = *model.snapshot;
    std::vector<uint32_t> items;
    for (const std::string& name : names) {
        const size_t before = items.size();
        for (uint32_t i = 1; i < snapshot.size(); ++i) {
            const SegmentId id = snapshot[i].segment;
            if (model.scene.displayName(id) == name || model.scene.content(id).name == name ||
                (name.starts_with('/') && pathnameOf(model.scene, snapshot.pathOf(i)) == name))
                items.push_back(i);
        }
        if (items.size() == before) return fail("Nothing in the model is called “{}”.", name);
    }
    return items;
}

Result<> convertOne(const ConvertCall& call, std::span<const fs::path> inputs, const fs::path& output) {
    WorkerRequest request = call.request;
    request.file = inputs.front();
    request.companions = {inputs.begin() + 1, inputs.end()};
    const Result<LoadedModel> model = loadModel(request);
    if (!model) return fail(model.error());
    printWarnings(model->report.warnings);
    Result<std::vector<uint32_t>> selection = itemsNamed(*model, call.only);
    if (!selection) return fail(selection.error());
    ExportOrder order = call.order;
    order.file = output;
    order.otherSources = call.inputs;
    order.selection = std::move(*selection);
    if (!call.only.empty()) order.scope = ExportOrder::Scope::Selection;
    if (request.tolerance != MeshTolerance()) order.tolerance = request.tolerance;
    return exportModel(*model, request, order).transform([](const ExportOutcome& outcome) {
        for (const std::string& note : outcome.notes) fmt::print(stderr, "Note: {}\n", printable(note));
        for (const fs::path& file : outcome.files) fmt::print("{}\n", printable(file.lexically_normal().string()));
    });
}

}  // namespace

Result<> runConvert(const ConvertCall& call) {
    if (call.extension.empty()) return convertOne(call, call.inputs, call.output);
    if (std::error_code error; !fs::create_directories(call.output, error) && error)
        return fail("Cannot make the folder {}: {}.", call.output.string(), error.message());
    std::set<std::string> names;
    size_t failures = 0;
    for (const fs::path& input : call.inputs) {
        const std::string stem = lowerAscii(input.extension().string()) == ".gz" ? input.stem().stem() : input.stem();
        std::string name = stem;
        for (int n = 2; !names.insert(lowerAscii(name)).second; ++n) name = fmt::format("{}-{}", stem, n);
        const Result<> converted = convertOne(call, {&input, 1}, call.output / (name + "." + call.extension));
        if (!converted) fmt::print(stderr, "{}\n", printable(converted.error().message));
        failures += converted ? 0 : 1;
    }
    return failures == 0 ? Result<>() : fail("{} of {} files were not converted.", failures, call.inputs.size());
}

}  // namespace trammel
