// The step plugin: it goes from entities straight to triangles, and gives the kernel only what fails its check.
#include "core/base/parallel.h"
#include "plugins/step/exchange/excerpt.h"
#include "plugins/step/part_mesher.h"

namespace trammel::step {
namespace {

std::unexpected<Error> nothingToShow(const Model& model) {
    const Source& main = model.files[0]->source;
    if (main.file.isCutShort()) return fail("it is cut short, before any of its geometry is whole");
    if (!main.damage.empty()) return fail("it is damaged: {}", main.damage[0]);
    return fail("it holds no geometry that can be shown");
}

class StepPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        Result<Model> model = readModel(request, true);
        if (!model) return fail(model.error());
        for (const std::filesystem::path& file : model->dependencies) sink.dependOn(file);
        sink.send(ModelPacket{std::move(model->properties)});
        for (SegmentPacket& segment : model->segments) sink.addSegment(std::move(segment));
        for (OverridePacket& override : model->overrides) sink.send(std::move(override));
        for (ViewPacket& view : model->views) sink.send(std::move(view));
        for (GeometryPacket& annotation : model->annotations) sink.send(std::move(annotation));
        for (std::string& warning : model->warnings) sink.warn(std::move(warning));
        sink.progress(0);
        // An assembly whose linked files are all missing still has a tree to show.
        if (!meshParts(*model, request.tolerance, sink) && model->dependencies.empty()) return nothingToShow(*model);
        return {};
    }

    Result<ExactShapes> supplyExact(const ImportRequest& request, std::span<const ShapeName> names) override {
        const Result<Model> model = readModel(request);
        if (!model) return fail(model.error());
        ExactShapes shapes;
        for (const ShapeName& name : names) {
            if (name.body == 0 || name.body > model->bodies.size()) return fail("it has no body {}", name.body);
            shapes[name] = {};
        }
        try {
            forEachIndex(names.size(), 1, [&](size_t i) {
                const Model::PlacedBody& placed = model->bodies[names[i].body - 1];
                const std::vector<Id> items = names[i].face != 0 ? std::vector<Id>{names[i].face} : placed.body->items;
                shapes.at(names[i]) = excerptOf(placed.file->source.file, items, placed.body->context);
            });
        } catch (const Damage& damage) {
            return fail("it is damaged: {}", damage.what());
        }
        return shapes;
    }
};

}  // namespace
}  // namespace trammel::step

TRAMMEL_PLUGIN(trammel::step::StepPlugin)
