// Looking around and picking in the 3D view, and the commands that change it.
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <set>

#include "app/window/command_palette.h"
#include "tests/app/window/user.h"

using namespace trammel;
using namespace trammel::test;

namespace {

constexpr QPoint kBesideModel{12, 12};

double pixelsBetween(QPoint a, QPoint b) {
    return QLineF(a, b).length();
}

int blueness(const QColor& color) {
    return color.blue() - color.red();
}

// The darkest pixel within one of a point.
int inkAt(const User& user, const Vec3& point) {
    const QImage picture = user.picture();
    int lightness = 255;
    for (int i = 0; i < 9; ++i)
        lightness =
            std::min(lightness, picture.pixelColor(user.pixelOf(point) + QPoint(i % 3 - 1, i / 3 - 1)).lightness());
    return 255 - lightness;
}

}  // namespace

class ViewTest : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    void bothProjections() {
        QTest::addColumn<bool>("perspective");
        QTest::newRow("orthographic") << false;
        QTest::newRow("perspective") << true;
    }

    void chooseProjection() {
        QFETCH(bool, perspective);
        if (perspective) User::press(Qt::Key_P);
        QCOMPARE(camera().isPerspective(), perspective);
    }

    const Camera& camera() const { return user_->view().camera(); }

private slots:
    void init() { user_.emplace().openBench(); }
    void cleanup() { user_.reset(); }

    void aModelOpensWholeInTheIsometricView() {
        VERIFY_NEAR(camera().back(), glm::normalize(Vec3(1, -1, 1)), 1e-9);
        QRect covered;
        for (const Vec3& corner : {Vec3(0), Vec3(100, 0, 0), Vec3(100, 60, 0), Vec3(10, 50, 50)})
            covered |= QRect(user_->pixelOf(corner), QSize(1, 1));
        const QRect view = user_->find<Viewport>().rect();
        QVERIFY(view.contains(covered));
        QCOMPARE_GT(covered.width(), 0.7 * view.width());
    }

    void orbitKeepsThePointThatWasGrabbedInPlace_data() { bothProjections(); }
    void orbitKeepsThePointThatWasGrabbedInPlace() {
        chooseProjection();
        const QPoint grabbed = user_->pixelOf(kOnBlock);
        const Vec3 before = camera().back();
        user_->drag(grabbed, grabbed + QPoint(-80, 40));
        QCOMPARE_LT(glm::dot(camera().back(), before), 0.95);
        QCOMPARE_LE(pixelsBetween(user_->pixelOf(kOnBlock), grabbed), 2);
        VERIFY_NEAR(camera().right().z, 0.0, 1e-9);
        QVERIFY(user_->selectedNames().empty());
    }

    void panCarriesThePointWithTheCursor_data() { bothProjections(); }
    void panCarriesThePointWithTheCursor() {
        chooseProjection();
        const Mat3 axes = camera().axes;
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::RightButton, Qt::LeftButton}) {
            const QPoint goal = user_->pixelOf(kOnPost) + QPoint(32, 24);
            user_->drag(user_->pixelOf(kOnPost), goal, button,
                        button == Qt::LeftButton ? Qt::ShiftModifier : Qt::NoModifier);
            QCOMPARE_LE(pixelsBetween(user_->pixelOf(kOnPost), goal), 1.5);
        }
        QVERIFY(camera().axes == axes);
        QVERIFY(!user_->sees<QMenu>("contextMenu"));
    }

    void theWheelZoomsToTheCursorAndFitGoesBack_data() { bothProjections(); }
    void theWheelZoomsToTheCursorAndFitGoesBack() {
        chooseProjection();
        const QPoint cursor = user_->pixelOf(kOnBlock);
        const QPoint post = user_->pixelOf(kOnPost);
        user_->scroll(cursor, 3);
        QCOMPARE_LE(pixelsBetween(user_->pixelOf(kOnBlock), cursor), 1.5);
        QCOMPARE_GT(pixelsBetween(user_->pixelOf(kOnPost), cursor), 1.4 * pixelsBetween(post, cursor));
        User::press(Qt::Key_F);
        user_->waitUntilStill();
        QCOMPARE_LE(pixelsBetween(user_->pixelOf(kOnPost), post), 3);
    }

    void aZoomBoxFillsTheViewAndEscapeGivesItUp() {
        const Camera before = camera();
        User::press(Qt::Key_Z);
        VERIFY_CONTAINS(User::read(user_->find<QStatusBar>()), "Drag a box");
        User::press(Qt::Key_Escape);
        VERIFY_CONTAINS(User::read(user_->find<QStatusBar>()), "Drag to orbit");
        User::press(Qt::Key_Z);
        const QRect view = user_->find<Viewport>().rect();
        const QPoint reach(view.width() / 10, 10);
        user_->drag(user_->pixelOf(kOnBlock) - reach, user_->pixelOf(kOnBlock) + reach);
        QVERIFY(camera().axes == before.axes);
        VERIFY_NEAR(camera().height / before.height, 0.2, 0.01);
        QCOMPARE_LE(pixelsBetween(user_->pixelOf(kOnBlock), view.center()), 6);
    }

    void theDigitsGiveTheStandardViewsForEitherUpAxis() {
        const auto seenAfter = [&](Qt::Key key) {
            User::press(key);
            user_->waitUntilStill();
            return camera().back();
        };
        const std::array sides{Vec3(0, -1, 0), Vec3(0, 1, 0), Vec3(-1, 0, 0),
                               Vec3(1, 0, 0),  Vec3(0, 0, 1), Vec3(0, 0, -1)};
        for (size_t i = 0; i < sides.size(); ++i) {
            const Vec3 seen = seenAfter(static_cast<Qt::Key>(Qt::Key_1 + i));
            VERIFY_NEAR(seen, sides[i], 1e-9);
        }
        user_->runCommand("y is up");
        VERIFY_NEAR(seenAfter(Qt::Key_1), Vec3(0, 0, 1), 1e-9);
        VERIFY_NEAR(camera().up(), Vec3(0, 1, 0), 1e-9);
    }

    void theViewCubeTurnsToTheSideOrEdgeThatIsClicked() {
        const QPoint cube(user_->find<Viewport>().width() - 72, 72);
        user_->clickView(cube + QPoint(0, -30));
        user_->waitUntilStill();
        VERIFY_NEAR(camera().back(), Vec3(0, 0, 1), 1e-9);
        user_->clickView(cube + QPoint(30, 0));
        user_->waitUntilStill();
        VERIFY_NEAR(camera().back(), glm::normalize(Vec3(1, 0, 1)), 1e-9);
    }

    void hoverTintsOnlyTheFaceUnderTheCursor() {
        user_->hover(kBesideModel);
        const QColor post = user_->colorAt(kOnPost);
        const QColor plate = user_->colorAt(kOnPlate);
        user_->hover(user_->pixelOf(kOnPost));
        QCOMPARE_GT(blueness(user_->colorAt(kOnPost)), blueness(post) + 30);
        QCOMPARE(user_->colorAt(kOnPlate), plate);
        VERIFY_CONTAINS(User::read(user_->find<QStatusBar>()), "Post");
        QVERIFY(user_->selectedNames().empty());
        user_->hover(kBesideModel);
        QCOMPARE(user_->colorAt(kOnPost), post);
    }

    void clicksSelectAddAndClear() {
        const auto kind = [&] { return user_->document().selection().back().element.kind; };
        user_->clickView(user_->pixelOf({20, 30, 50}));
        QCOMPARE(user_->selectedNames(), QStringList{"Post"});
        QCOMPARE(kind(), ElementKind::Edge);
        user_->clickView(user_->pixelOf(kOnPlate), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(user_->selectedNames(), QStringList({"Post", "Plate"}));
        QCOMPARE(kind(), ElementKind::Face);
        user_->clickView(user_->pixelOf(kOnPlate), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(user_->selectedNames(), QStringList{"Post"});
        user_->doubleClickView(user_->pixelOf(kOnPlate));
        QCOMPARE(user_->selectedNames(), QStringList{"Plate"});
        QCOMPARE(kind(), ElementKind::Whole);
        user_->clickView(kBesideModel);
        QVERIFY(user_->selectedNames().empty());
    }

    void theFourStylesShowTheEdgesThatTheyShould() {
        constexpr Vec3 kFrontEdge{50, 0, 10};
        constexpr Vec3 kHiddenEdge{0, 20, 0};
        constexpr int kInked = 125;
        const auto shown = [&](Qt::Key key) {
            User::press(key, Qt::ControlModifier);
            return std::pair(inkAt(*user_, kFrontEdge) > kInked, inkAt(*user_, kHiddenEdge) > kInked);
        };
        user_->hover(kBesideModel);
        QCOMPARE(shown(Qt::Key_1), std::pair(true, false));
        QCOMPARE(shown(Qt::Key_2), std::pair(false, false));
        const QColor lit = user_->colorAt(kOnPlate);
        QCOMPARE(shown(Qt::Key_3), std::pair(true, false));
        QCOMPARE_NE(user_->colorAt(kOnPlate), lit);
        QCOMPARE(shown(Qt::Key_4), std::pair(true, true));
    }

    void theContextMenuActsOnWhatItWasOpenedOver() {
        user_->clickView(user_->pixelOf(kOnPost), Qt::RightButton);
        const auto& menu = user_->find<QMenu>("contextMenu");
        User::click(menu, menu.actionGeometry(user_->window().findChild<QAction*>("edit.hide")).center());
        user_->clickView(user_->pixelOf(kOnPost));
        QVERIFY(user_->selectedNames().empty());
    }

    void theToolbarRunsCommandsAndShowsTheirState() {
        auto* wireframe = user_->window().findChild<QAction*>("style.wireframe");
        User::click(*user_->find<QToolBar>().widgetForAction(wireframe));
        QCOMPARE(user_->view().style().name, "wireframe");
        QVERIFY(wireframe->isChecked());
        QVERIFY(!user_->window().findChild<QAction*>("style.shaded-edges")->isChecked());
    }

    void thePaletteChangesThemeAndBackground() {
        user_->runCommand("theme: dark");
        QVERIFY(!user_->sees<CommandPalette>());
        QCOMPARE_LT(user_->find<QStatusBar>().grab().toImage().pixelColor(2, 6).lightness(), 80);
        QCOMPARE_LT(user_->picture().pixelColor(kBesideModel).lightness(), 100);
        user_->runCommand("white backg");
        QCOMPARE(user_->picture().pixelColor(kBesideModel), QColor(Qt::white));
    }

    void commandsHaveTheirOwnKeysAndIconsThatExist() {
        const CommandTable table;
        std::set<QString> taken;
        for (const Command& command : table.commands()) {
            QVERIFY2(taken.insert(command.id).second, qPrintable(command.id));
            for (const QKeySequence& keys : command.shortcuts)
                QVERIFY2(taken.insert(keys.toString()).second, qPrintable(keys.toString()));
            const bool needsIcon = command.onToolbar || !command.icon.isEmpty();
            QVERIFY2(!needsIcon || QFile::exists(":/icons/" + command.icon + ".svg"), qPrintable(command.id));
        }
    }
};

WINDOW_TEST_MAIN(ViewTest)
#include "view_test.moc"
