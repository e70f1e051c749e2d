// Sections, moves, mates and explosions, with the mouse.
#include <QSlider>

#include "app/document/qt_values.h"
#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

class ArrangingTest : public QObject {
    Q_OBJECT

    std::optional<WorkpieceUser> user_;

    const std::vector<Plane>& planes() const { return user_->document().arrangement().section.planes; }

private slots:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void aSectionIsPlacedDraggedTurnedAndUndone() {
        User::press(Qt::Key_S);
        user_->push("y");
        user_->enter("position", "30");
        QVERIFY(planes().at(0).normal == Vec3(0, -1, 0));
        VERIFY_READS("Cut area", "≈ 1100 mm²");
        const Vec3 hub(67.5, 30, 15);
        const QPoint grip = user_->pixelAlong(hub, {0, -1, 0}, 80);
        const QPoint goal = user_->pixelAlong(hub - Vec3(0, 15, 0), {0, -1, 0}, 80);
        user_->hold(Qt::LeftButton, grip);
        user_->hover(goal);
        VERIFY_NEAR(planes()[0].origin.y, 15.0, 0.5);
        User::press(Qt::Key_Escape);
        user_->letGo(Qt::LeftButton, goal);
        QCOMPARE(planes()[0].origin.y, 30.0);
        user_->drag(grip, goal);
        VERIFY_READS("Cut area", "≈ 1000 mm²");
        User::press(Qt::Key_Z, Qt::ControlModifier);
        user_->drag(user_->pixelAlong(hub, {1, 0, 0}, 38), user_->pixelAlong(hub, {1, 1, 0}, 38));
        VERIFY_NEAR(planes()[0].normal, glm::normalize(Vec3(1, -1, 0)), 0.05);
        user_->push("flip");
        QCOMPARE_GT(planes()[0].normal.y, 0);
    }

    void aSectionGoesOnAFaceThroughAHoleOrThroughThreePoints() {
        User::press(Qt::Key_S);
        user_->push("off");
        user_->clickAt(kOnTop);
        VERIFY_NEAR(planes().at(0).heightOf({0, 0, 11}), 1.0, 1e-9);
        user_->push("off");
        user_->clickAt(onRim(kHoles[1]));
        VERIFY_NEAR(std::abs(planes().at(0).heightOf(kHoles[1])) + std::abs(planes()[0].normal.z), 0.0, 1e-9);
        user_->push("off");
        const std::array corners{Vec3(0, 0, 0), Vec3(100, 0, 0), Vec3(100, 60, 10)};
        for (const Vec3& corner : corners) user_->clickAt(corner);
        for (const Vec3& corner : corners) VERIFY_NEAR(planes().at(0).heightOf(corner), 0.0, 1e-9);
        for (int i = 1; i < 6; ++i) user_->push("add");
        QCOMPARE(planes().size(), 6U);
        user_->push("box");
        const double before = planes()[5].origin.z;
        const Vec3 top(67.5, 30, before);
        user_->drag(user_->pixelAlong(top, {0, 0, 1}, 45), user_->pixelAlong(top + Vec3(0, 0, 4), {0, 0, 1}, 45));
        VERIFY_NEAR(planes()[5].origin.z, before + 4, 0.5);
    }

    void capsAreSolidAndCanBeMeasured() {
        const QColor whole = user_->colorAt(kOnPin + Vec3(0, 0, 10));
        User::press(Qt::Key_S);
        user_->push("z");
        user_->enter("position", "12");
        User::press(Qt::Key_Escape);
        QCOMPARE_NE(user_->colorAt(kOnPin + Vec3(0, 0, 10)), whole);
        user_->clickAt(kOnPin + Vec3(0, 0, 10));
        QCOMPARE(user_->selectedParts(), "");
        User::press(Qt::Key_M);
        user_->clickAt({130, 30, 12});
        VERIFY_READS("Area", "78.54 mm²");
        User::press(Qt::Key_Escape);
        user_->clickAt(onRim({12, 48, 12}, 8));
        user_->clickAt(onRim({12, 48, 12}, -6));
        VERIFY_READS("Near sides", "2 mm");
        User::press(Qt::Key_M);
        user_->clickAt(kOnPin - Vec3(0, 0, 9));
        user_->runCommand("leave uncut");
        User::press(Qt::Key_Escape);
        user_->hover({5, 5});
        QVERIFY(!user_->pin().cap && user_->tube().cap);
        QCOMPARE(user_->colorAt(kOnPin + Vec3(0, 0, 10)), whole);
        User::press(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(!user_->tube().cap);
    }

    void aPartSlidesInStepsAndResets() {
        User::press(Qt::Key_T);
        user_->clickAt(kOnPin);
        user_->enter("length_step", "5");
        const Vec3 hub = user_->pin().bounds.center();
        user_->drag(user_->pixelAlong(hub, {0, 0, 1}, 85), user_->pixelAlong(hub + Vec3(0, 0, 11), {0, 0, 1}, 85));
        VERIFY_NEAR(user_->pin().bounds.center(), hub + Vec3(0, 0, 10), 1e-9);
        user_->enter("turn_x", "90");
        VERIFY_NEAR(user_->pin().bounds.size().y, 30.0, 1e-6);
        user_->push("reset");
        QVERIFY(!user_->pin().moved);
        User::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user_->pin().moved);
    }

    void aTypedAmountMovesOnceAndByWhatItSays() {
        User::press(Qt::Key_T);
        user_->clickAt(kOnPin);
        const double start = user_->pin().bounds.min.z;
        user_->enter("slide_z", "2,5");
        user_->enter("slide_z", "1in");
        VERIFY_NEAR(user_->pin().bounds.min.z, start + 2.5, 1e-9);
    }

    void theBoomSwingsOnItsPinWithAllThatItCarries() {
        user_->runCommand("open the sample");
        user_->waitUntilLoaded();
        Document& document = user_->document();
        const auto itemNamed = [&](const QString& name) {
            uint32_t i = 1;
            while (!toQString(document.scene().displayName((*document.snapshot())[i].segment)).endsWith(name)) ++i;
            return i;
        };
        const auto middleOf = [&](const QString& name) {
            return document.snapshot()->shownBounds(itemNamed(name)).center();
        };
        const Box pin = document.snapshot()->shownBounds(itemNamed("(Boom foot pin)"));
        const Vec3 before = middleOf("Bucket") - pin.center();
        const Vec3 foot = (*document.snapshot())[itemNamed("Boom")].world[3];
        User::press(Qt::Key_2);
        user_->waitUntilStill();
        user_->scroll(user_->pixelOf(pin.center()), 8);
        document.select({{document.snapshot()->pathOf(itemNamed("Boom"))}});
        User::press(Qt::Key_T);
        user_->push("axis");
        const Vec3 head = transformPoint((*document.snapshot())[itemNamed("(Boom foot pin)")].world, {0, 184, 0});
        user_->clickAt(head + Vec3(0, 0, 8));
        user_->drag(user_->pixelOf(head) + QPoint(0, -64), user_->pixelOf(head) + QPoint(23, -64));
        VERIFY_NEAR(Vec3((*document.snapshot())[itemNamed("Boom")].world[3]), foot, 1e-6);
        QCOMPARE_GT((middleOf("Bucket") - pin.center()).z, before.z + 800);
        VERIFY_NEAR(glm::length(middleOf("Bucket") - pin.center()), glm::length(before), 100);
    }

    void partsMate() {
        user_->runCommand("mate");
        user_->clickAt(kOnPin);
        user_->clickAt(kOnTop);
        VERIFY_CONTAINS(user_->hint().toStdString(), "an axis with an axis");
        user_->clickAt(onRim(kHoles[1]));
        VERIFY_NEAR(user_->pin().bounds.center(), Vec3(70, 30, 15), 0.05);
        user_->clickAt({70, 30, 30});
        user_->clickAt(kOnTop);
        VERIFY_NEAR(user_->pin().bounds.min.z, 10.0, 1e-6);
        user_->push("flip");
        VERIFY_NEAR(user_->pin().bounds.max.z, 10.0, 1e-6);
        user_->runCommand("reset all positions");
        user_->clickAt({135, 30, 30});
        user_->clickAt({100, 0, 10});
        VERIFY_NEAR(user_->pin().bounds.max, Vec3(100, 5, 10), 0.05);
    }

    void aWholePartIsNothingToMateBy() {
        user_->view().setFilter(Filter::Part);
        user_->runCommand("mate");
        user_->clickAt(kOnPin);
        VERIFY_CONTAINS(user_->hint().toStdString(), "no plane, axis or centre");
    }

    void theSliderExplodesInOneStep() {
        User::press(Qt::Key_X);
        user_->waitUntilStill();
        const Vec3 first = user_->pin().explosion;
        QCOMPARE_GT(first.x, 10);
        auto& slider = user_->find<QSlider>("amount");
        QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() / 5, slider.height() / 2});
        for (const int share : {3, 2}) QTest::mouseMove(&slider, {slider.width() / share, slider.height() / 2});
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, slider.rect().center());
        QCOMPARE_GT(user_->pin().explosion.x, 2 * first.x);
        User::press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_NEAR(user_->pin().explosion, first, 1e-9);
        const QImage bare = user_->picture();
        user_->push("trails");
        QCOMPARE_NE(user_->picture(), bare);
        user_->clickAt(kOnPin + first);
        user_->choose("direction", "+Z");
        QVERIFY(user_->pin().explosion.x == 0 && user_->pin().explosion.z > 0);
        user_->push("collapse");
        QVERIFY(user_->pin().explosion == Vec3(0));
    }
};

WINDOW_TEST_MAIN(ArrangingTest)
#include "arranging_test.moc"
