#include "tests/support/scenes.h"

#include <functional>
#include <glm/ext/matrix_transform.hpp>

#include "core/scene/resolver.h"

namespace trammel::test {

BareMesh boxMesh(const Box& box) {
    BareMesh mesh;
    for (int corner = 0; corner < 8; ++corner) mesh.positions.emplace_back(box.corner(corner));
    mesh.triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                      {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
    return mesh;
}

GeometryPtr boxGeometry(const Box& box) {
    return share(geometryFromMesh(boxMesh(box)));
}

SegmentId add(Scene& scene, Segment segment) {
    if (segment.parent == SegmentId::None) segment.parent = Scene::kModel;
    Transaction transaction(scene);
    const SegmentId id = transaction.add(std::move(segment)).value();
    transaction.commit();
    return id;
}

Inverse change(Scene& scene, Edit edit) {
    Transaction transaction(scene);
    if (const Result<> applied = transaction.apply(std::move(edit)); !applied)
        throw std::logic_error(applied.error().message);
    return transaction.commit();
}

SnapshotPtr resolve(const Scene& scene) {
    return Resolver(scene).snapshot();
}

AttributeSet colored(Color color) {
    AttributeSet attributes;
    attributes.setColor(color);
    return attributes;
}

std::vector<SegmentId> allSegments(const Scene& scene) {
    std::vector<SegmentId> ids = scene[Scene::kRoot].children;
    for (size_t i = 0; i < ids.size(); ++i) {
        const std::vector<SegmentId>& children = scene[ids[i]].children;
        ids.insert(ids.end(), children.begin(), children.end());
    }
    return ids;
}

double Random::between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_()) / std::mt19937::max();
}

Vec3 Random::within(double reach) {
    return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
}

Mat4 Random::placement(double reach) {
    const Vec3 axis = normalizedOr(within(1), Vec3(0, 0, 1));
    const Mat4 moved = translation(within(reach));
    Mat4 placed = glm::rotate(moved, between(0, kTau), axis);
    if (oneIn(3)) placed *= scaling(Vec3(1) + within(0.6));
    if (oneIn(3)) placed *= scaling({-1, 1, 1});
    return placed;
}

std::optional<Setting> Random::setting(Attribute attribute) {
    if (oneIn(4)) return std::nullopt;
    const std::array<Value, 3> byType{oneIn(2), between(0, 1), Color::fromHex(engine_())};
    return Setting{byType[infoOf(attribute).fallback.index()], oneIn(8)};
}

Path Random::pathBelow(const Scene& scene, SegmentId holder) {
    Path path;
    for (SegmentId at = holder; !scene.content(at).children.empty() && !oneIn(4);) {
        at = oneOf(scene.content(at).children);
        path.push_back(at);
    }
    return path;
}

void Random::edit(Transaction& transaction) {
    const std::vector<SegmentId> ids = allSegments(transaction.scene());
    const SegmentId id = oneOf(ids);
    const SegmentId other = oneOf(ids);
    const SegmentId parent = oneIn(4) ? Scene::kModel : id;
    // Few attributes, so that settings often compete.
    const Attribute attribute = oneOf(std::array{Attribute::Visible, Attribute::Color, Attribute::Opacity});
    const Scene& scene = transaction.scene();
    const auto add = [&](Segment segment) { return transaction.add(std::move(segment)).transform([](SegmentId) {}); };
    const std::array<std::function<Result<>()>, 11> kinds{
        [&] { return transaction.apply(MoveSegment{other, parent, below(3)}); },
        [&] { return add({.parent = parent, .transform = placement(10), .geometry = boxGeometry()}); },
        [&] { return add({.parent = parent, .target = other, .transform = placement(10)}); },
        [&] { return transaction.remove(oneIn(2) ? id : SegmentId::None); },
        [&] { return transaction.apply(SetName{id, std::to_string(below(3))}); },
        [&] { return transaction.apply(SetTransform{id, placement(10)}); },
        [&] { return transaction.apply(SetGeometry{id, oneIn(3) ? nullptr : boxGeometry({Vec3(-2), within(1)})}); },
        [&] { return transaction.apply(SetStyle{id, oneIn(3) ? SegmentId::None : other}); },
        [&] { return transaction.apply(SetAttribute{id, attribute, setting(attribute)}); },
        [&] { return transaction.apply(SetOverride{id, pathBelow(scene, id), attribute, setting(attribute)}); },
        [&] { return transaction.apply(SetOverride{parent, pathBelow(scene, parent), attribute, setting(attribute)}); },
    };
    std::ignore = oneOf(kinds)();
}

}  // namespace trammel::test
