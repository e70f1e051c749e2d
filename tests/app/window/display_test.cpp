// Several views, pictures, and a window that rests when its user does.
#include <QClipboard>

#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

class DisplayTest : public QObject {
    Q_OBJECT

    std::optional<WorkpieceUser> user_;

    void turnTo(int pane) {
        User::click(*user_->window().findChildren<Viewport*>().at(pane), QPoint(6, 6));
        user_->waitUntilStill();
    }

private slots:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void eachOfSeveralViewsHasItsOwnCameraStyleAndScope() {
        user_->runCommand("four views");
        QCOMPARE(user_->window().findChildren<Viewport*>().size(), 4);
        turnTo(2);
        VERIFY_NEAR(user_->view().camera().back(), Vec3(0, 0, 1), 1e-9);
        User::press(Qt::Key_4, Qt::ControlModifier);
        User::press(Qt::Key_2, Qt::AltModifier);
        turnTo(1);
        VERIFY_NEAR(user_->view().camera().back(), Vec3(0, -1, 0), 1e-9);
        QVERIFY(user_->view().style() == kDrawStyles[0] && user_->view().filter() == Filter::Any);
        const QColor solid = user_->colorAt({40, 0, 5});
        user_->clickAt({127, 25, 15});
        user_->runCommand("only the selection");
        user_->waitUntilStill();
        user_->scroll(user_->pixelOf(kOnPin), -8);
        user_->waitUntilStill();
        QCOMPARE_NE(user_->colorAt({90, 0, 5}), solid);
        user_->clickAt({90, 0, 5});
        QCOMPARE(user_->selectedParts(), "");

        User::press(Qt::Key_M);
        turnTo(0);
        user_->clickAt(kOnTop);
        VERIFY_READS("Area", "5764.381 mm²");
        turnTo(3);
        user_->runCommand("one view");
        QCOMPARE(user_->window().findChildren<Viewport*>().size(), 1);
    }

    void aPictureGoesToTheClipboardAtAnySize() {
        user_->onNextDialog([](QWidget&) {
            User::type("2500");
            User::press(Qt::Key_Tab);
            User::press(Qt::Key_Space);
            User::press(Qt::Key_Return);
        });
        User::press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage picture = QGuiApplication::clipboard()->image();
        QCOMPARE(picture.width(), 2500);
        QCOMPARE(picture.pixelColor(5, 5).alpha(), 0);
        QCOMPARE(picture.pixelColor(user_->pixelOf(kOnTop) * (2500 / user_->view().camera().viewport.x)).alpha(), 255);
    }

    void anEffectComesFromTheMenu() {
        const QColor before = user_->colorAt({50, -2, 0});
        user_->runCommand("ground shadow");
        QCOMPARE_LT(user_->colorAt({50, -2, 0}).lightness(), before.lightness() - 10);
    }

    void aNewContextDrawsTheSame() {
        const QImage before = user_->picture();
        QWidget host;
        host.resize(user_->window().size());
        user_->window().setParent(&host, Qt::Widget);
        user_->window().move(0, 0);
        host.show();
        user_->window().show();
        user_->waitUntilStill();
        const QImage after = user_->picture();
        user_->window().setParent(nullptr);
        QCOMPARE(after.pixelColor(user_->pixelOf(kOnTop)), before.pixelColor(user_->pixelOf(kOnTop)));
    }

    void aWindowAtRestDoesNothing() {
        user_->picture();
        QTest::qWait(100);
        for (const QTimer* timer : user_->window().findChildren<QTimer*>()) QVERIFY(!timer->isActive());
        int frames = 0;
        const QObject scope;
        connect(&user_->find<Viewport>(), &Viewport::frameSwapped, &scope, [&] { ++frames; });
        QTest::qWait(400);
        QCOMPARE(frames, 0);
    }
};

WINDOW_TEST_MAIN(DisplayTest)
#include "display_test.moc"
