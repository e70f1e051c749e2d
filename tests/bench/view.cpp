// Complete frames, picks and drags at 1280 by 800: orthographic, isometric, shaded with edges, with no effects.
#include <sys/resource.h>

#include "app/document/pictures.h"
#include "app/loading/loaded_model.h"
#include "core/query/census.h"
#include "core/query/picker.h"
#include "core/query/placing.h"
#include "core/scene/resolver.h"
#include "core/view/framing.h"
#include "render/gl/driver.h"
#include "render/gl/offscreen_context.h"
#include "tests/bench/bench.h"

namespace trammel::bench {
namespace {

constexpr Vec2 kViewport(1280, 800);
constexpr int kFrames = 24;
constexpr int kPickGrid = 20;

// As OpenCASCADE fits: to the corners of the bounds, with a margin of 1%.
Camera fittedCamera(const Box& bounds) {
    Camera camera{.target = bounds.center(), .viewport = kViewport};
    lookUpright(camera, kStandardViews.front().towardsViewer, UpAxis::Z);
    const Vec3 seen = transformBox(camera.viewMatrix(), bounds).size();
    camera.height = 1.01 * std::max(seen.y, seen.x * kViewport.y / kViewport.x);
    return camera;
}

double medianMilliseconds(gl::Driver& driver, Frame frame, const std::function<void(Frame&, double share)>& change) {
    std::vector<double> times;
    for (int i = 1; i <= kFrames; ++i) {
        Stopwatch watch;
        change(frame, static_cast<double>(i) / kFrames);
        driver.drawWhole(frame);
        times.push_back(1e3 * watch.lap());
    }
    return quantile(times, 0.5);
}

void timePicks(const Frame& frame) {
    Stopwatch watch;
    Picker picker;
    picker.prepare(frame.model.snapshot);
    picker.pick(frame.model.snapshot, frame.model.camera, kViewport / 2.0);
    fmt::print("\"pick_setup_s\":{:.3f},", watch.lap());
    std::vector<double> times;
    int hits = 0;
    for (int i = 0; i < kPickGrid * kPickGrid; ++i) {
        const Vec2 pixel =
            kViewport * (0.25 + 0.5 * Vec2(glm::ivec2(i % kPickGrid, i / kPickGrid)) / double{kPickGrid});
        watch.lap();
        hits += picker.pick(frame.model.snapshot, frame.model.camera, pixel) ? 1 : 0;
        times.push_back(1e3 * watch.lap());
    }
    fmt::print(R"("pick_ms":{:.4f},"pick_p99_ms":{:.4f},"pick_hits":{},)", quantile(times, 0.5), quantile(times, 0.99),
               hits);
}

// The section sweeps the middle half of the model, and the largest thing below its top moves.
void timeDrags(gl::Driver& driver, const Frame& frame, Scene& scene, Resolver& resolver) {
    const SnapshotPtr start = frame.model.snapshot;
    const Box bounds = start->shownBounds();
    const auto dragged = [&](const std::function<void(Arrangement&, double)>& alter) {
        return medianMilliseconds(driver, frame, [&](Frame& changed, double share) {
            auto arrangement = std::make_shared<Arrangement>();
            alter(*arrangement, share);
            Transaction transaction(scene);
            std::ignore = transaction.apply(SetArrangement{arrangement});
            changed.model.snapshot = resolver.snapshot();
        });
    };
    const std::vector<uint32_t> children = start->childrenOf(1);
    const uint32_t largest =
        children.empty() ? 1
                         : std::ranges::max(children, {}, [&](uint32_t i) { return start->shownBounds(i).diagonal(); });
    fmt::print("\"section_drag_ms\":{:.2f},", dragged([&](Arrangement& a, double share) {
                   a.section.planes = {{glm::mix(bounds.min, bounds.max, 0.25 + share / 2), {1, 0, 0}}};
               }));
    fmt::print("\"move_drag_ms\":{:.2f},", dragged([&](Arrangement& a, double share) {
                   moveItems(*start, std::array{largest}, translation({0, 0, share * bounds.size().z}), a);
               }));
}

// The share of the pixels that differ plainly from every pixel around them in the other picture.
double strayShare(const Picture& a, const Picture& b) {
    constexpr int kPlainDifference = 48;
    size_t strays = 0;
    for (int y = 1; y + 1 < a.height; ++y) {
        for (int x = 1; x + 1 < a.width; ++x) {
            Boxf around;
            for (int i = 0; i < 9; ++i) {
                const Color c = b.at(x + i % 3 - 1, y + i / 3 - 1);
                around.add(Vec3f(c.r, c.g, c.b));
            }
            const Vec3f own(a.at(x, y).r, a.at(x, y).g, a.at(x, y).b);
            strays += glm::distance(own, glm::clamp(own, around.min, around.max)) > kPlainDifference ? 1 : 0;
        }
    }
    return static_cast<double>(strays) / static_cast<double>(a.pixels.size());
}

}  // namespace

Result<> runView(const Call& call) {
    Stopwatch watch;
    Result<LoadedModel> model = loadModel({.file = call.file, .useCache = false});
    if (!model) return fail(model.error());
    fmt::print("\"load_s\":{:.3f},", watch.lap());

    Transaction tiling(model->scene);
    tile(tiling, *model->snapshot, call.grid);
    tiling.commit();
    Resolver resolver(model->scene);
    const auto context = gl::OffscreenContext::create();
    const auto driver = context.and_then([](const auto&) { return gl::Driver::create(); });
    if (!driver) return fail(driver.error());
    const Frame frame{{resolver.snapshot(), fittedCamera(resolver.snapshot()->shownBounds())}, true};
    (*driver)->drawWhole(frame);
    fmt::print("\"first_frame_s\":{:.3f},", watch.lap());

    const auto orbit = [](Frame& turned, double) {
        turned.model.camera.orbit(turned.model.camera.target, {0, 0, 1}, kTau / kFrames);
    };
    fmt::print("\"frame_ms\":{:.2f},", medianMilliseconds(**driver, frame, orbit));
    fmt::print("\"frame_work\":{},", (*driver)->statistics().work);
    timePicks(frame);
    rusage own{};
    rusage worker{};
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &worker);
    const Census census = takeCensus(model->scene, *frame.model.snapshot);
    fmt::print(R"("peak_mb":{},"instances":{},"triangles":{},)", (own.ru_maxrss + worker.ru_maxrss) / 1024,
               census.instances, census.triangles);

    timeDrags(**driver, frame, model->scene, resolver);
    const Result<Picture> drawn = (*driver)->drawPicture(frame);
    const Result<Picture> full = (*driver)->drawPicture(frame, 0);
    if (!drawn || !full) return fail(drawn ? full.error() : drawn.error());
    fmt::print("\"stray_pixel_share\":{:.6f},", std::max(strayShare(*drawn, *full), strayShare(*full, *drawn)));
    return call.picture.empty() ? Result<>() : savePng(toQImage(*drawn), call.picture.c_str());
}

}  // namespace trammel::bench
