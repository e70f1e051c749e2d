// Small shapes and scenes to test with.
#pragma once

#include <random>

#include "core/geometry/bare_mesh.h"
#include "core/scene/snapshot.h"
#include "core/scene/transaction.h"

namespace trammel::test {

inline constexpr Color kRed = Color::fromHex(0xFF0000);
inline constexpr Color kGreen = Color::fromHex(0x00FF00);
inline constexpr Color kBlue = Color::fromHex(0x0000FF);

// Twelve triangles that face outward, on the corners of Box::corner().
BareMesh boxMesh(const Box& box);
GeometryPtr boxGeometry(const Box& box = {Vec3(0), Vec3(1)});

// Each of these is one transaction, and throws if the scene refuses it. The parent is the model unless said.
SegmentId add(Scene& scene, Segment segment);
Inverse change(Scene& scene, Edit edit);

SnapshotPtr resolve(const Scene& scene);
AttributeSet colored(Color color);

// Every segment but the root, parents first.
std::vector<SegmentId> allSegments(const Scene& scene);

// The same numbers from a seed with every standard library, which the standard's distributions do not promise.
class Random {
public:
    explicit Random(uint32_t seed) : engine_(seed) {}

    size_t below(size_t limit) { return engine_() % limit; }
    bool oneIn(size_t count) { return below(count) == 0; }
    double between(double low, double high);
    Vec3 within(double reach);

    template <class List>
    auto oneOf(const List& list) {
        return list[below(list.size())];
    }

    // Turned and moved, and at times stretched or mirrored.
    Mat4 placement(double reach);

    // Any kind of edit to any segment of the scene, which may well be refused.
    void edit(Transaction& transaction);

private:
    std::optional<Setting> setting(Attribute attribute);
    Path pathBelow(const Scene& scene, SegmentId holder);

    std::mt19937 engine_;
};

}  // namespace trammel::test
