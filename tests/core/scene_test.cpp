// The segment tree: keys, includes, pathnames, bounds, transactions and the change log.
#include "core/scene/pathname.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace trammel;
using namespace trammel::test;

namespace {

std::vector<Segment> copyOf(const Scene& scene) {
    std::vector<Segment> segments;
    for (const SegmentId id : allSegments(scene)) segments.push_back(scene[id]);
    return segments;
}

Box boundsAfresh(const Scene& scene, SegmentId id) {
    const Segment& segment = scene[id];
    Box inner = segment.geometry ? segment.geometry->bounds : Box();
    if (segment.isInclude()) inner = boundsAfresh(scene, segment.target);
    for (const SegmentId child : segment.children) inner.add(boundsAfresh(scene, child));
    Box placed;
    for (int corner = 0; corner < 8 && !inner.empty(); ++corner)
        placed.add(transformPoint(segment.transform, inner.corner(corner)));
    return placed;
}

}  // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyStaysStaleWhenItsSlotIsUsedAgain() {
        Scene scene;
        const SegmentId first = add(scene, {.name = "first"});
        const SegmentKey key = scene.keyOf(first);
        QCOMPARE(scene.find(key)->name, "first");
        change(scene, EraseSegment{first});
        const SegmentId second = add(scene, {.name = "second"});
        QVERIFY(second != first);
        QVERIFY(!scene.find(key));
        QVERIFY(!scene.find(first));
    }

    void undoBringsBackTheIdAndThePlaceButNotTheKey() {
        Scene scene;
        const std::vector ids{add(scene, {}), add(scene, {}), add(scene, {})};
        const SegmentKey key = scene.keyOf(ids[1]);
        revert(scene, change(scene, EraseSegment{ids[1]}));
        QVERIFY(scene[Scene::kModel].children == ids);
        QVERIFY(!scene.find(key));
    }

    void anIncludeThatWouldCloseACycleIsRefused() {
        Scene scene;
        const SegmentId arm = add(scene, {.parent = Scene::kLibrary, .name = "arm"});
        const SegmentId link = add(scene, {.parent = Scene::kLibrary});
        const SegmentId pin = add(scene, {.parent = link});
        add(scene, {.parent = arm, .target = link});
        Transaction transaction(scene);
        QVERIFY(!transaction.add({.parent = pin, .target = pin}));
        QVERIFY(!transaction.add({.parent = pin, .target = link}));
        VERIFY_CONTAINS(errorOf(transaction.add({.parent = pin, .target = arm})), "would contain itself");
        VERIFY_OK(transaction.add({.parent = arm, .target = pin}));
    }

    void aStyleCannotComeBackToItself() {
        Scene scene;
        const SegmentId steel = add(scene, {.parent = Scene::kStyles});
        const SegmentId painted = add(scene, {.parent = Scene::kStyles, .style = steel});
        QVERIFY(!Transaction(scene).apply(SetStyle{steel, painted}));
    }

    void aRefusedEditChangesNothing() {
        Scene scene;
        const SegmentId part = add(scene, {.parent = Scene::kLibrary});
        const SegmentId include = add(scene, {.target = part});
        const auto before = copyOf(scene);
        const uint64_t revision = scene.revision();
        Transaction transaction(scene);
        for (const Edit& edit : std::vector<Edit>{
                 EraseSegment{part},
                 EraseSegment{Scene::kStyles},
                 SetName{SegmentId{99}, "nobody"},
                 SetGeometry{include, boxGeometry()},
                 SetTransform{part, translation({kInfinity, 0, 0})},
                 SetAttribute{part, Attribute::Color, Setting{1.0}},
                 SetOverride{part, {}, Attribute::Opacity, Setting{std::nan("")}},
             }) {
            QVERIFY(!transaction.apply(edit));
        }
        QVERIFY(copyOf(scene) == before);
        QCOMPARE(scene.revision(), revision);
    }

    void removalIsRefusedWholeWhileAChildIsInUse() {
        Scene scene;
        const SegmentId group = add(scene, {});
        const SegmentId part = add(scene, {.parent = group});
        add(scene, {.parent = group, .target = part});
        const SegmentId outside = add(scene, {.target = part});
        const auto before = copyOf(scene);
        Transaction transaction(scene);
        QVERIFY(!transaction.remove(group));
        QVERIFY(copyOf(scene) == before);
        VERIFY_OK(transaction.remove(outside));
        VERIFY_OK(transaction.remove(group));
        QVERIFY(scene[Scene::kModel].children.empty());
    }

    void anUncommittedTransactionIsTakenBack() {
        Scene scene;
        const auto before = copyOf(scene);
        {
            Random random(1);
            Transaction transaction(scene);
            for (int i = 0; i < 100; ++i) random.edit(transaction);
            QVERIFY(copyOf(scene) != before);
        }
        QVERIFY(copyOf(scene) == before);
    }

    void undoAndRedoPassThroughEveryEarlierState() {
        for (uint32_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Scene scene;
            std::vector<std::vector<Segment>> states{copyOf(scene)};
            std::vector<Inverse> history;
            while (history.size() < 40) {
                Transaction transaction(scene);
                for (int i = 0; i < 5; ++i) random.edit(transaction);
                history.push_back(transaction.commit());
                states.push_back(copyOf(scene));
            }
            for (size_t i = history.size(); i-- > 0;) {
                history[i] = revert(scene, history[i]);
                QVERIFY(copyOf(scene) == states[i]);
            }
            for (size_t i = 0; i < history.size(); ++i) {
                revert(scene, history[i]);
                QVERIFY(copyOf(scene) == states[i + 1]);
            }
        }
    }

    void cachedBoundsFollowEveryEdit() {
        for (uint32_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Scene scene;
            Transaction transaction(scene);
            for (int step = 0; step < 200; ++step) {
                random.edit(transaction);
                const SegmentId id = random.oneOf(allSegments(scene));
                const Box expected = boundsAfresh(scene, id);
                QCOMPARE(scene.bounds(id).empty(), expected.empty());
                if (expected.empty()) continue;
                VERIFY_NEAR(scene.bounds(id).min, expected.min, 1e-9 * expected.diagonal());
                VERIFY_NEAR(scene.bounds(id).max, expected.max, 1e-9 * expected.diagonal());
            }
        }
    }

    void aPathnamePassesThroughIncludes() {
        Scene scene;
        const SegmentId arm = add(scene, {.parent = Scene::kLibrary, .name = "arm"});
        const SegmentId bucket = add(scene, {.parent = arm, .name = "bucket"});
        add(scene, {.target = arm});
        const SegmentId second = add(scene, {.target = arm});
        QCOMPARE(pathnameOf(scene, {second, bucket}), "/model/arm[2]/bucket");
        QVERIFY(findPath(scene, "/model/arm[2]/bucket") == Path({Scene::kModel, second, bucket}));
        QVERIFY(findSegment(scene, "/library/arm/bucket") == scene.keyOf(bucket));
        for (const char* wrong : {"model", "/model/arm[3]", "/model/arm[0]", "/model/arm[", "/model/leg"})
            QVERIFY2(!findSegment(scene, wrong), wrong);
    }

    void anyNameSurvivesInAPathname() {
        Scene scene;
        for (const char* name : {"a/b", "a[2]", "a", "a", "", "", "\\", "../x", "零件"}) {
            const SegmentId id = add(scene, {.name = name});
            QVERIFY2(findSegment(scene, pathnameOf(scene, {id})) == scene.keyOf(id), name);
        }
    }

    void theLogTellsEachEditByKind() {
        Scene scene;
        const uint64_t start = scene.revision();
        const SegmentId id = add(scene, {});
        change(scene, SetName{id, "pin"});
        change(scene, SetTransform{id, translation({1, 0, 0})});
        change(scene, SetAttribute{id, Attribute::Color, Setting{kRed}});
        change(scene, SetOverride{Scene::kModel, {id}, Attribute::Visible, Setting{false}});
        change(scene, SetGeometry{id, boxGeometry()});
        const std::span<const Change> changes = scene.changesSince(start).value();
        using enum ChangeKind;
        const std::array kinds{Structure, Label, Transform, Look, Visibility, Geometry};
        QVERIFY(std::ranges::equal(changes, kinds, {}, &Change::kind));
        QVERIFY(changes[4].id == Scene::kModel && changes[4].path == Path{id});
        QVERIFY(scene.changesSince(scene.revision())->empty());
    }

    void aReaderThatLagsTooFarMustStartAfresh() {
        Scene scene;
        for (int i = 0; i < 200000; ++i) change(scene, SetName{Scene::kModel, "model"});
        QVERIFY(!scene.changesSince(0));
        QCOMPARE(scene.changesSince(scene.revision() - 10)->size(), 10U);
    }
};

QTEST_APPLESS_MAIN(SceneTest)
#include "scene_test.moc"
