// trammel-bench-kernel: times Trammel and OpenCASCADE side by side on a STEP file. Neither time includes the reading.
#include "tests/bench/kernel.h"

#include <HLRAlgo_Projector.hxx>
#include <HLRBRep_Algo.hxx>
#include <HLRBRep_HLRToShape.hxx>
#include <STEPControl_Reader.hxx>

#include "core/base/words.h"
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
    const std::string_view race = argc > 2 ? argv[1] : "";
    if (race != "hidden" && race != "clash" && race != "thickness")
        return fmt::print(stderr, "Usage: trammel-bench-kernel hidden|clash|thickness FILE [SECONDS]\n"), 2;
    const Result<LoadedModel> model = loadModel({.file = argv[2]});
    if (!model) return fmt::print(stderr, "{}\n", model.error().message), 1;
    if (race == "thickness") return bench::raceThickness(*model), 0;
    STEPControl_Reader reader;
    reader.ReadFile(argv[2]);
    reader.TransferRoots();
    if (race == "hidden") return bench::raceHiddenLines(*model, reader.OneShape()), 0;
    bench::raceClashes(*model, reader.OneShape(), numberOf(argc > 3 ? argv[3] : "").value_or(kInfinity));
}
