// Measuring, snapping and pinning, with the mouse.
#include <QClipboard>
#include <QTreeWidget>

#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

class WindowMeasuringTest : public QObject {
    Q_OBJECT

    std::optional<WorkpieceUser> user_;

    void snapTo(const Vec3& point) {
        User::press(Qt::Key_Escape);
        if (user_->tab().processes().tool() == nullptr) User::press(Qt::Key_M);
        user_->clickView(user_->pixelOf(point) + QPoint(2, 1), Qt::LeftButton, Qt::ShiftModifier);
    }

    QString firstPinned() const { return user_->find<QTreeWidget>("dimensions").topLevelItem(0)->text(0); }

private slots:
    void init() {
        user_.emplace();
        User::press(Qt::Key_M);
    }
    void cleanup() { user_.reset(); }

    void picksNeedNoMode() {
        user_->clickAt(onRim(kHoles[0]));
        VERIFY_READS("Diameter", "10 mm");
        VERIFY_CONTAINS(user_->hint().toStdString(), "second");
        user_->drag({40, 40}, {60, 50});
        user_->clickAt(onRim(kHoles[1]));
        VERIFY_READS("Centre distance", "40 mm");
        user_->clickAt(onRim(kHoles[2]), Qt::ControlModifier);
        VERIFY_READS("Pitch circle", "40 mm");
        user_->clickAt(kOnTop);
        VERIFY_READS("Area", "5764.381 mm²");
        user_->push("copy");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text().toStdString(), "Area\t5764.381 mm²");
        user_->clickAt(kOnFront);
        VERIFY_READS("Angle", "90°");
        User::press(Qt::Key_Escape);
        VERIFY_READS("Angle", "");
        User::press(Qt::Key_Escape);
        QVERIFY(user_->tab().processes().tool() == nullptr);
    }

    void aPartWeighsWhatItsMaterialSays() {
        user_->doubleClickView(user_->pixelOf(kOnPin));
        VERIFY_READS("Volume", "2356.194 mm³");
        user_->choose("material", "Steel");
        VERIFY_READS("Mass", "18.496 g");
        user_->choose("unit", "inch");
        user_->choose("decimals", "4");
        VERIFY_READS("Bounding box", "0.3937 × 0.3937 × 1.1811 in");
        User::press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_READS("Mass", "");
    }

    void eachSnapFindsItsPoint() {
        snapTo({100, 0, 10});
        VERIFY_READS("Position", "100, 0, 10 mm");
        snapTo({50, 0, 10});
        VERIFY_READS("Position", "50, 0, 10 mm");
        snapTo({25, 30, 10});
        VERIFY_READS("Position", "25, 30, 10 mm");
        snapTo(kHoles[0]);
        VERIFY_READS("Position", "30, 30, 10 mm");
        snapTo({80, 10, 10});
        VERIFY_READS("Position", "80, 10, 10 mm");
        snapTo({130, 30, 12});
        VERIFY_EVENTUALLY(user_->reading("Position").startsWith("130, 30, 1"));
        snapTo({83, 0, 0});
        VERIFY_EVENTUALLY(user_->reading("Position").endsWith(", 0, 0 mm"));
        user_->runCommand("snap to grid");
        snapTo({80, 10, 10});
        VERIFY_EVENTUALLY(user_->reading("Position").endsWith(", 10 mm") &&
                          user_->reading("Position") != "80, 10, 10 mm");
    }

    void aBoxIsMeasuredWithoutLeavingTheTool() {
        User::press(Qt::Key_B);
        user_->drag(user_->pixelOf(kPinTop) - QPoint(60, 60), user_->pixelOf({130, 30, 0}) + QPoint(40, 40));
        VERIFY_READS("Volume", "2356.194 mm³");
    }

    void threePointsGiveAnAngle() {
        for (const Vec3& corner : {Vec3(0, 0, 10), Vec3(100, 0, 10), Vec3(100, 60, 10)}) user_->clickAt(corner);
        VERIFY_READS("Angle", "90°");
        VERIFY_READS("Centre", "50, 30, 10 mm");
    }

    void positionsReadFromAChosenCorner() {
        user_->runCommand("frame of reference");
        user_->clickAt({100, 0, 10});
        user_->clickAt(kOnTop);
        user_->clickAt({100, 25, 10});
        User::press(Qt::Key_M);
        user_->clickAt(onRim(kHoles[0]));
        VERIFY_EVENTUALLY(user_->reading("Centre") == "30, 70, 0 mm" || user_->reading("Centre") == "-30, -70, 0 mm");
    }

    void aPinnedDimensionFollowsItsPartsAndItsLabelDrags() {
        user_->clickAt(onRim(kHoles[1]));
        user_->clickAt(onRim(kPinTop));
        VERIFY_READS("Centre distance", "63.246 mm");
        User::press(Qt::Key_Return);
        User::press(Qt::Key_Escape);
        VERIFY_EVENTUALLY(firstPinned() == "63.246 mm");

        const auto label = [&] {
            return user_->pixelOf(user_->tab().processes().readings().all()[0]->figure().anchor +
                                  user_->document().review().dimensions[0].labelOffset);
        };
        const QPoint before = label();
        QVERIFY(user_->picture().pixelColor(before + QPoint(0, 9)).lightness() < 80);
        user_->drag(before, before + QPoint(-30, -60));
        QVERIFY((label() - before - QPoint(-30, -60)).manhattanLength() <= 2);
        User::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(label(), before);

        User::press(Qt::Key_T);
        user_->clickAt(kOnPin);
        user_->enter("slide_z", "-20");
        VERIFY_EVENTUALLY(firstPinned() == "60 mm (moved)");
        User::click(*user_->find<QTreeWidget>("dimensions").viewport(), QPoint(10, 10));
        User::press(Qt::Key_Delete);
        QVERIFY(user_->document().review().dimensions.empty());
    }

    void theExportKeepsNamesAsTextAndNumbersPlain() {
        QLocale::setDefault(QLocale(QLocale::German));
        user_->open(user_->write(
            "a.obj",
            "g =1+1,\"x\"\nv 0 0 0\nv 12.5 0 0\nv 0 9 0\nf 1 2 3\ng b\nv 0 20 0\nv 5 20 0\nv 0 25 0\nf 4 5 6\n"));
        User::press(Qt::Key_M);
        user_->clickAt({0, 0, 0});
        user_->clickAt({12.5, 0, 0});
        VERIFY_READS("Least distance", "≈ 12,5 mm");
        User::press(Qt::Key_Return);
        VERIFY_EVENTUALLY(user_->tab().processes().readings().areFinal());
        user_->onNextDialog([](QWidget&) { User::press(Qt::Key_Return); });
        user_->runCommand("export dimensions");
        QLocale::setDefault(QLocale(QLocale::English));
        VERIFY_CONTAINS(contentOf(user_->pathOf("a.csv")), "1,\"'=1+1,\"\"x\"\"\",pair,distance,12.5,,,,mm,no,no\r\n");
    }
};

WINDOW_TEST_MAIN(WindowMeasuringTest)
#include "measuring_test.moc"
