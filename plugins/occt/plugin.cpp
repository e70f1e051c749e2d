// The occt plugin: it reads IGES and BREP, writes STEP and IGES, and is the geometry kernel.
#include <BRepTools.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <sstream>

#include "plugins/occt/guarded.h"
#include "plugins/occt/kernel.h"
#include "plugins/occt/model_file.h"
#include "plugins/occt/writer.h"

namespace trammel::occt {
namespace {

void emit(ModelFile model, const MeshTolerance& tolerance, ImportSink& sink) {
    sink.send(ModelPacket{std::move(model.properties)});
    for (SegmentPacket& segment : model.segments) sink.addSegment(std::move(segment));
    for (size_t i = 0; i < model.parts.size(); ++i) {
        const Part& part = model.parts[i];
        Geometry geometry =
            meshShape(part.shape, tolerance.gapFor(diagonalOf(part.shape)), tolerance.angle, part.notes);
        geometry.source = i + 1;
        sink.send(GeometryPacket{part.segment, std::move(geometry)});
        sink.progress(static_cast<double>(i + 1) / static_cast<double>(model.parts.size()));
    }
}

class OcctPlugin final : public Plugin {
public:
    OcctPlugin() { Message::DefaultMessenger()->ChangePrinters().Clear(); }

    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        return guarded([&] {
            return readModelFile(request).transform(
                [&](ModelFile model) { emit(std::move(model), request.tolerance, sink); });
        });
    }

    Result<ExactShapes> supplyExact(const ImportRequest& request, std::span<const ShapeName> names) override {
        return guarded([&]() -> Result<ExactShapes> {
            const Result<ModelFile> model = readModelFile(request);
            if (!model) return fail(model.error());
            ExactShapes shapes;
            for (const ShapeName& name : names) {
                if (name.body == 0 || name.body > model->parts.size()) return fail("it has no body {}", name.body);
                const auto [entry, isNew] = shapes.try_emplace({name.body});
                if (!isNew) continue;
                std::ostringstream stream;
                BRepTools::Write(model->parts[name.body - 1].shape, stream);
                entry->second = {ExactShape::Format::Brep, std::move(stream).str()};
            }
            return shapes;
        });
    }

    Result<> write(const ExportRequest& request, const ExportModel& model, Reporter& reporter) override {
        return guarded([&] { return writeExact(request, model, reporter); });
    }

    Kernel* kernel() override { return &kernel_; }

private:
    OcctKernel kernel_;
};

}  // namespace
}  // namespace trammel::occt

TRAMMEL_PLUGIN(trammel::occt::OcctPlugin)
