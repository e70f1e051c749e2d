// Selecting by filter, region and kinship, with the mouse.
#include <QListWidget>

#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

class SelectingTest : public QObject {
    Q_OBJECT

    std::optional<WorkpieceUser> user_;

    void trace(const std::vector<QPoint>& points) {
        user_->hold(Qt::LeftButton, points.front());
        for (const QPoint& point : points) user_->hover(point);
        user_->letGo(Qt::LeftButton, points.back());
    }

    // Corners of a rectangle that encloses the pin, and reaches over the plate's corner.
    QPoint upperLeft() const { return user_->pixelOf(kPinTop) + QPoint(-70, -40); }
    QPoint lowerRight() const { return user_->pixelOf({130, 30, 0}) + QPoint(40, 40); }

private slots:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void aBoxEnclosesToTheRightAndTouchesToTheLeft() {
        user_->drag(upperLeft(), lowerRight(), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(user_->selectedParts(), "pin");
        User::press(Qt::Key_B);
        user_->drag(lowerRight(), upperLeft());
        QCOMPARE(user_->selectedParts(), "plate pin");
        QVERIFY(user_->tab().processes().tool() == nullptr);
    }

    void aLassoEnclosesAndAFenceCrosses() {
        User::press(Qt::Key_L);
        trace({upperLeft(), {lowerRight().x(), upperLeft().y()}, lowerRight(), {upperLeft().x(), lowerRight().y()}});
        QCOMPARE(user_->selectedParts(), "pin");
        user_->runCommand("by fence");
        trace({user_->pixelOf(kTubeTop) - QPoint(0, 60), user_->pixelOf(kTubeTop)});
        QCOMPARE(user_->selectedParts(), "tube");
    }

    void aVolumeIsSizedByItsArrows() {
        user_->runCommand("by volume");
        QCOMPARE(user_->selectedParts(), "plate tube pin");
        const Vec3 side(135 + user_->document().snapshot()->shownBounds().diagonal() / 50, 30, 15);
        user_->drag(user_->pixelAlong(side, {1, 0, 0}, 30), user_->pixelAlong(side - Vec3(60, 0, 0), {1, 0, 0}, 30));
        QCOMPARE(user_->selectedParts(), "tube");
        user_->push("touched");
        QCOMPARE(user_->selectedParts(), "plate tube");
    }

    void filtersChooseTheKind() {
        const auto kindWith = [&](Qt::Key key) {
            User::press(key, Qt::AltModifier);
            user_->clickAt({99, 1, 10});
            return user_->document().selection().at(0).element.kind;
        };
        QVERIFY(kindWith(Qt::Key_3) == ElementKind::Face);
        QVERIFY(kindWith(Qt::Key_4) == ElementKind::Edge);
        QVERIFY(kindWith(Qt::Key_5) == ElementKind::Vertex);
        QVERIFY(kindWith(Qt::Key_2) == ElementKind::Whole);
        QCOMPARE(user_->selectedParts(), "plate");
        QVERIFY(kindWith(Qt::Key_1) == ElementKind::Whole);
        QCOMPARE(user_->selectedParts(), "plate tube pin");
        User::press(Qt::Key_Escape);
        User::press(Qt::Key_3, Qt::AltModifier);
        user_->drag(upperLeft(), lowerRight(), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(user_->document().selection().size(), 3U);
    }

    void whatLiesBehindIsListed() {
        user_->hover(user_->pixelOf(kOnTube));
        User::press(Qt::Key_Q);
        auto& list = user_->find<QListWidget>("behind");
        QCOMPARE(user_->selectedParts(), "tube");
        QCOMPARE_GE(list.count(), 3);
        QCoreApplication::processEvents();
        User::click(*list.viewport(), list.visualItemRect(list.item(list.count() - 1)).center());
        QCOMPARE(user_->selectedParts(), "plate");
    }

    void kinAreFoundByTouchAndByColour() {
        user_->clickAt(kOnTube);
        user_->runCommand("all that touch");
        QCOMPARE(user_->selectedParts(), "plate tube");
        user_->clickAt(kOnTube);
        User::press(Qt::Key_H);
        user_->clickAt(kOnPin);
        user_->runCommand("same colour");
        QCOMPARE(user_->selectedParts(), "plate pin");
    }

    void allOccurrencesOfAPartAreFound() {
        user_->runCommand("open the sample");
        user_->waitUntilLoaded();
        User::press(Qt::Key_F, Qt::ControlModifier);
        User::type("right tail light");
        User::press(Qt::Key_Return);
        user_->runCommand("all occurrences");
        QCOMPARE(user_->document().selection().size(), 2U);
    }
};

WINDOW_TEST_MAIN(SelectingTest)
#include "selecting_test.moc"
