// Caps, and what picking and snapping make of a section and of priorities.
#include "core/geometry/integrals.h"
#include "core/query/region.h"
#include "core/query/snap.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace trammel;
using namespace trammel::test;

namespace {

void cut(Scene& scene, std::vector<Plane> planes) {
    change(scene, SetArrangement{std::make_shared<Arrangement>(Arrangement{.section = {std::move(planes)}})});
}

// A box, a hollow in that, and a box within the hollow, as one solid.
GeometryPtr nestedBoxes() {
    BareMesh all;
    for (const double half : {3.0, 2.0, 1.0}) {
        const BareMesh box = boxMesh({Vec3(-half), Vec3(half)});
        for (const Triangle& t : box.triangles)
            all.triangles.push_back((half == 2 ? Triangle(t.x, t.z, t.y) : t) +
                                    static_cast<uint32_t>(all.positions.size()));
        all.positions.insert(all.positions.end(), box.positions.begin(), box.positions.end());
    }
    return share(geometryFromMesh(all));
}

Camera fromAbove() {
    return {.height = 10, .viewport = {500, 500}};
}

}  // namespace

class SectionTest : public QObject {
    Q_OBJECT

private slots:
    void capsLeaveHollowsOpenAndEndAtOtherPlanes() {
        Scene scene;
        add(scene, {.transform = scaling({-1, 1, 1}), .geometry = nestedBoxes()});
        cut(scene, {{{0, 0, 0.5}}});
        VERIFY_NEAR(meshIntegrals((*resolve(scene))[1].cap->shell).area, 36.0 - 16 + 4, 1e-5);
        cut(scene, {{{0, 0, 0}}, {{0, 0, 0}, {1, 0, 0}}});
        VERIFY_NEAR(meshIntegrals((*resolve(scene))[1].cap->shell).area, 24.0, 1e-5);
    }

    // By Cavalieri's principle.
    void capsAddUpToTheVolumeAlongAnyDirection() {
        constexpr double kStep = 0.04;
        Random random(3);
        Scene scene;
        add(scene, {.geometry = nestedBoxes()});
        for (int round = 0; round < 8; ++round) {
            const Vec3 normal = glm::normalize(random.within(1));
            double volume = 0;
            for (int i = -140; i <= 140; ++i) {
                cut(scene, {{normal * (i * kStep), normal}});
                if (const GeometryPtr cap = (*resolve(scene))[1].cap) volume += meshIntegrals(cap->shell).area * kStep;
            }
            VERIFY_NEAR(volume, 216.0 - 64 + 8, 0.2);
        }
    }

    void whatIsCutAwayIsNeverPicked() {
        Scene scene;
        add(scene, {.geometry = nestedBoxes()});
        add(scene, {.geometry = boxGeometry({{-1, -1, 4}, {1, 1, 5}})});
        cut(scene, {{{0, 0, 0}}});
        const SnapshotPtr snapshot = resolve(scene);
        const auto pickAt = [&](double x) {
            return Picker().pick(snapshot, fromAbove(), fromAbove().project({x, 0.2, 0})).value();
        };
        QVERIFY(pickAt(0.5).item == 1 && pickAt(0.5).element.onCap);
        VERIFY_NEAR(pickAt(1.5).point, Vec3(1.5, 0.2, -2), 1e-9);
        QCOMPARE(findInRegion(*snapshot, *volumeRegion({Vec3(-9), Vec3(9)}), 0, ElementKind::Whole, false).size(), 1U);
    }

    void aHigherPriorityIsPickedThroughWhatCoversIt() {
        Scene scene;
        const SegmentId group = add(scene, {});
        add(scene, {.parent = group, .geometry = boxGeometry({Vec3(-1), Vec3(1)})});
        add(scene, {.geometry = boxGeometry({Vec3(-3), Vec3(3)})});
        const auto picked = [&] { return Picker().pick(resolve(scene), fromAbove(), {250, 250}).value().item; };
        QCOMPARE(picked(), 3U);
        change(scene, SetAttribute{group, Attribute::PickPriority, Setting{1.0}});
        QCOMPARE(picked(), 2U);
        change(scene, SetAttribute{group, Attribute::Selectable, Setting{false}});
        QCOMPARE(picked(), 3U);
    }

    void linesMeetBeyondTheirEnds() {
        Geometry lines;
        addCurve(lines.lines, std::array{Vec3f(-4, 1, 0), Vec3f(1, 1, 0)});
        addCurve(lines.lines, std::array{Vec3f(2, 0, 0), Vec3f(2, -4, 0)});
        Scene scene;
        add(scene, {.geometry = share(lines)});
        const std::array passed{Pick{1, {ElementKind::Edge, 0}}, Pick{1, {ElementKind::Edge, 1}}};
        const Vec2 pixel = fromAbove().project({2.02, 1, 0});
        const Snap snap = findSnap(*resolve(scene), fromAbove(), pixel, {}, passed, {}).value();
        QVERIFY(snap.kind == SnapKind::Intersection);
        VERIFY_NEAR(snap.point, Vec3(2, 1, 0), 1e-9);
        QVERIFY(!findSnap(*resolve(scene), fromAbove(), pixel, {}, passed,
                          {SnapKinds().set().reset(static_cast<size_t>(SnapKind::Intersection))}));
    }
};

QTEST_APPLESS_MAIN(SectionTest)
#include "section_test.moc"
