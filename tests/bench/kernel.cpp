// trammel-bench-kernel: times Trammel and OpenCASCADE side by side on a STEP file. Neither time includes the reading.
#include <HLRAlgo_Projector.hxx>
#include <HLRBRep_Algo.hxx>
#include <HLRBRep_HLRToShape.hxx>
#include <STEPControl_Reader.hxx>

#include "app/loading/loaded_model.h"
#include "core/view/framing.h"
#include "render/vector/plotter.h"
#include "tests/bench/bench.h"

namespace trammel::bench {
namespace {

// An isometric view that fills an A4 sheet.
void raceHiddenLines(const LoadedModel& model, const TopoDS_Shape& shape) {
    const Vec2 paper(297, 210);
    Frame frame{{model.snapshot, {.viewport = paper / vector::kPaperPixel}, 1, named(kDrawStyles, "hidden-line")}};
    Camera& camera = frame.model.camera;
    lookUpright(camera, kStandardViews.front().towardsViewer, UpAxis::Z);
    fitAll(camera, *model.snapshot);
    Stopwatch watch;
    std::ignore = vector::Plotter(paper, {}).draw(frame, Vec2(0));
    const double ours = watch.lap();
    const auto directionOf = [](const Vec3& v) { return gp_Dir(v.x, v.y, v.z); };
    const opencascade::handle<HLRBRep_Algo> algorithm = new HLRBRep_Algo;
    algorithm->Add(shape);
    algorithm->Projector(
        HLRAlgo_Projector(gp_Ax2(gp::Origin(), directionOf(camera.back()), directionOf(camera.right()))));
    algorithm->Update();
    algorithm->Hide();
    HLRBRep_HLRToShape(algorithm).VCompound();
    const double theirs = watch.lap();
    fmt::print("OpenCASCADE {:.3f} s, Trammel {:.3f} s: {:.1f}x\n", theirs, ours, theirs / ours);
}

}  // namespace
}  // namespace trammel::bench

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a benchmark may well end so
    using namespace trammel;
    if (argc != 3 || std::string_view(argv[1]) != "hidden")
        return fmt::print(stderr, "Usage: trammel-bench-kernel hidden FILE\n"), 2;
    const Result<LoadedModel> model = loadModel({.file = argv[2]});
    if (!model) return fmt::print(stderr, "{}\n", model.error().message), 1;
    STEPControl_Reader reader;
    reader.ReadFile(argv[2]);
    reader.TransferRoots();
    bench::raceHiddenLines(*model, reader.OneShape());
}
