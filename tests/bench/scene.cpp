// Builds, resolves and edits ever larger scenes, to show that the time for each segment stays the same.
#include "core/scene/resolver.h"
#include "core/shapes/primitives.h"
#include "tests/bench/bench.h"

namespace trammel::bench {
namespace {

constexpr int kInGroup = 100;
constexpr int kEdits = 200;

void timeScene(int count) {
    const GeometryPtr geometry = share(shapes::arc({.kind = shapes::Arc::Kind::Chord}));
    Scene scene;
    Transaction transaction(scene);
    std::vector<SegmentId> ids;
    ids.reserve(count);
    Stopwatch watch;
    SegmentId group = SegmentId::None;
    for (int i = 0; i < count; ++i) {
        if (i % kInGroup == 0) group = transaction.add({.parent = Scene::kModel}).value();
        ids.push_back(
            transaction.add({.parent = group, .transform = translation({i % 1000, i / 1000, 0}), .geometry = geometry})
                .value());
    }
    const double build = watch.lap();
    Resolver resolver(scene);
    resolver.snapshot();
    const double resolve = watch.lap();
    const auto timeOne = [&](const std::function<Edit(SegmentId)>& edit) {
        std::vector<double> times;
        for (size_t i = 0; i < kEdits; ++i) {
            watch.lap();
            transaction.apply(edit(ids[i * 7919 % ids.size()])).value();
            resolver.snapshot();
            times.push_back(watch.lap());
        }
        return quantile(times, 0.5);
    };
    const Setting red{Color::fromHex(0xFF0000)};
    const double color = timeOne([&](SegmentId id) { return SetAttribute{id, Attribute::Color, red}; });
    const double move = timeOne([](SegmentId id) { return SetTransform{id, translation(Vec3(1))}; });
    const double hide = timeOne([&](SegmentId id) {
        return SetOverride{Scene::kModel, {scene[id].parent, id}, Attribute::Visible, Setting{false}};
    });
    const double append = timeOne(
        [&](SegmentId) { return InsertSegment{{.id = static_cast<SegmentId>(scene.idLimit()), .parent = group}}; });
    watch.lap();
    transaction.remove(ids[ids.size() / 2]).value();
    resolver.snapshot();
    const double removeMiddle = watch.lap();
    for (const SegmentId id : ids) std::ignore = transaction.apply(SetAttribute{id, Attribute::Opacity, Setting{0.5}});
    resolver.snapshot();
    const double editAll = watch.lap();
    transaction.commit();
    fmt::print(
        R"("{}":{{"build_s":{:.4f},"resolve_s":{:.4f},"edit_all_s":{:.4f},"color_s":{:.2e},"move_s":{:.2e},"hide_s":{:.2e},)"
        R"("append_s":{:.2e},"remove_middle_s":{:.2e}}},)",
        count, build, resolve, editAll, color, move, hide, append, removeMiddle);
}

}  // namespace

Result<> runScene() {
    for (const int count : {125'000, 250'000, 500'000, 1'000'000}) timeScene(count);
    return {};
}

}  // namespace trammel::bench
