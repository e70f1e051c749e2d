// Clashes against OpenCASCADE's exact operations, and wall thickness against Embree alone.
#include <BRepAlgoAPI_Common.hxx>
#include <BRepBndLib.hxx>
#include <BRepClass3d_SolidClassifier.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <TopExp_Explorer.hxx>
#include <random>

#include "app/loading/specimen.h"
#include "core/base/parallel.h"
#include "core/study/deviation.h"
#include "render/ray/caster.h"
#include "tests/bench/bench.h"
#include "tests/bench/kernel.h"

namespace trammel::bench {
namespace {

constexpr double kClearance = 0.2;
constexpr double kTouch = 1e-3;

struct ExactBody {
    TopoDS_Shape shape;
    uint32_t item = 0;
    Bnd_Box box;
    size_t faces = 0;
};

Specimen specimenOf(const LoadedModel& model) {
    return {.scene = std::make_shared<Scene>(model.scene), .snapshot = model.snapshot, .casterMaker = ray::casterMaker};
}

// Each solid gets the body that is most like it in place and area.
std::vector<ExactBody> exactBodiesOf(const Specimen& specimen, const TopoDS_Shape& shape) {
    const Laboratory laboratory{.scene = *specimen.scene, .snapshot = *specimen.snapshot, .indexes = *specimen.indexes};
    std::vector<Cluster> ours;
    for (const Skin& skin : skinsOf(laboratory.bodiesOf({}), laboratory)) ours.emplace_back(std::vector{skin});
    std::vector<ExactBody> bodies;
    for (TopExp_Explorer it(shape, TopAbs_SOLID); it.More() && !ours.empty(); it.Next()) {
        GProp_GProps props;
        BRepGProp::SurfaceProperties(it.Current(), props);
        const gp_Pnt c = props.CentreOfMass();
        const auto same = std::ranges::min_element(ours, {}, [&](const Cluster& each) {
            return glm::distance(each.centroid(), Vec3(c.X(), c.Y(), c.Z())) +
                   std::abs(std::sqrt(each.area()) - std::sqrt(props.Mass()));
        });
        ExactBody& body = bodies.emplace_back(it.Current(), same->skins()[0].item());
        body.faces = same->skins()[0].geometry().shell.faces.size();
        BRepBndLib::AddOptimal(body.shape, body.box, false);
        body.box.Enlarge(kClearance / 2);
        ours.erase(same);
    }
    return bodies;
}

double sharedVolume(const TopoDS_Shape& a, const TopoDS_Shape& b) {
    GProp_GProps props;
    BRepGProp::VolumeProperties(BRepAlgoAPI_Common(a, b).Shape(), props);
    return props.Mass();
}

bool holds(const ExactBody& body, const Vec3& point) {
    return BRepClass3d_SolidClassifier(body.shape, {point.x, point.y, point.z}, 1e-6).State() == TopAbs_IN;
}

}  // namespace

// The easiest pairs come first, so the time is a lower bound if the patience runs out.
void raceClashes(const LoadedModel& model, const TopoDS_Shape& shape, double patience) {
    const Specimen specimen = specimenOf(model);
    Stopwatch watch;
    const Findings findings = specimen.examine({.limit = kClearance}).value();
    const double ours = watch.lap();
    const std::vector<ExactBody> bodies = exactBodiesOf(specimen, shape);
    std::multimap<size_t, std::pair<const ExactBody*, const ExactBody*>> pairs;
    for (const ExactBody& a : bodies) {
        for (const ExactBody& b : bodies) {
            if (a.item < b.item && model.snapshot->partOf(a.item) != model.snapshot->partOf(b.item) &&
                !a.box.IsOut(b.box))
                pairs.emplace(a.faces * b.faces, std::pair(&a, &b));
        }
    }
    double theirs = 0;
    double checking = 0;
    size_t done = 0;
    size_t agreed = 0;
    for (auto pair = pairs.begin(); pair != pairs.end() && theirs + checking < patience; ++pair, ++done) {
        const auto [a, b] = pair->second;
        watch.lap();
        const double distance = BRepExtrema_DistShapeShape(a->shape, b->shape).Value();
        theirs += watch.lap();
        const double volume = distance < kTouch ? sharedVolume(a->shape, b->shape) : 0;
        checking += watch.lap();
        const std::string_view expected = volume > 1e-5           ? "interference"
                                          : distance < kTouch     ? "contact"
                                          : distance < kClearance ? "gap"
                                                                  : "clear";
        const auto found = std::ranges::find_if(findings.rows, [&](const Finding& each) {
            return std::ranges::is_permutation(each.items, std::array{a->item, b->item});
        });
        const std::string_view given =
            found != findings.rows.end() ? kFindingNames[static_cast<size_t>(found->kind)] : "clear";
        const double gap = given == "gap" ? found->amounts[0].value.x : distance;
        const bool isAtLimit = std::abs(distance - kClearance) < kTouch && (given == "gap" || given == "clear");
        // The Boolean operation fails on faces that nearly coincide. A point within both settles that.
        const bool isWitnessed =
            given == "interference" && given != expected && holds(*a, found->point) && holds(*b, found->point);
        if ((given == expected || isAtLimit || isWitnessed) && std::abs(gap - distance) < 0.01) {
            ++agreed;
        } else {
            fmt::print("{} and {}: {} ({:.4g}), but OpenCASCADE has them {:.4g} apart and sharing {:.4g}\n",
                       specimen.nameOf(a->item), specimen.nameOf(b->item), given, gap, distance, volume);
        }
    }
    fmt::print("Trammel {:.3f} s for {} pairs; OpenCASCADE {:.3f} s for {} of them: {:.0f}x. {} agree.\n", ours,
               pairs.size(), theirs, done, theirs / ours, agreed);
}

// Embree's time includes its tree, as the map's does. Its rays start on the faces and go inward.
void raceThickness(const LoadedModel& model) {
    constexpr size_t kRays = 1'000'000;
    const Specimen specimen = specimenOf(model);
    Stopwatch watch;
    const Findings findings = specimen.examine(usualStudy(Study::Kind::Thickness)).value();
    const double ours = watch.lap();
    const GeometryPtr& geometry = (*model.snapshot)[findings.maps.begin()->first].geometry;
    const Shell& shell = geometry->shell;
    std::vector<std::pair<Vec3f, Vec3f>> rays;
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): runs are to be compared
    for (size_t i = 0; i < kRays; ++i) {
        const Corners3 c = cornersOf(shell, static_cast<uint32_t>(i * shell.triangles.size() / kRays));
        const Vec3 way = -normalizedOr(normalOf(c), Vec3(0, 0, 1));
        const Vec3 point =
            glm::mix((c[0] + c[1] + c[2]) / 3.0, c[i % 3], std::uniform_real_distribution(0.0, 0.9)(random));
        rays.emplace_back(point + way * (2e-6 * geometry->bounds.diagonal()), way);
    }
    watch.lap();
    const Caster cast = ray::casterMaker({})(geometry);
    forEachIndex(kRays, 2048, [&](size_t i) { cast(rays[i].first, rays[i].second); });
    const double theirs = watch.lap();
    fmt::print("{} triangles: the map {:.3f} s, Embree {:.3f} s: {:.2f} times as long\n", shell.triangles.size(), ours,
               theirs, ours / theirs);
}

}  // namespace trammel::bench
