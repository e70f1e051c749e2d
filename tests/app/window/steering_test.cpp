// The mouse habits of other systems, and the further ways to move the camera.
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

class SteeringTest : public QObject {
    Q_OBJECT

    std::optional<WorkpieceUser> user_;

    // What a gesture did to the camera, which is then put back.
    QString effectOf(const std::function<void()>& gesture) {
        const Camera before = user_->view().camera();
        gesture();
        user_->waitUntilStill();
        const Camera after = user_->view().camera();
        user_->view().moveCamera(before);
        if (after.axes != before.axes) return glm::distance(after.back(), before.back()) < 1e-9 ? "roll" : "orbit";
        if (after.height != before.height) return after.height < before.height ? "in" : "out";
        return after.target != before.target ? "pan" : "nothing";
    }

    QString dragWith(const std::vector<Qt::MouseButton>& buttons, Qt::KeyboardModifiers keys = {}) {
        return effectOf([&] {
            for (const Qt::MouseButton button : buttons) user_->hold(button, {100, 300}, keys);
            user_->hover({110, 280}, keys);
            for (const Qt::MouseButton button : buttons) user_->letGo(button, {110, 280});
        });
    }

private slots:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void eachHabitHasItsButtons_data() {
        QTest::addColumn<QString>("effects");
        // Of: left, middle, Shift and middle, Ctrl and middle, middle and left, Alt and middle, the wheel forward.
        QTest::newRow("solidworks") << "nothing orbit in pan nothing roll out";
        QTest::newRow("catia") << "nothing pan nothing in orbit roll in";
        QTest::newRow("nx") << "nothing orbit pan in in roll out";
        QTest::newRow("inventor") << "nothing pan orbit in nothing roll out";
        QTest::newRow("freecad") << "nothing pan nothing nothing orbit roll in";
        QTest::newRow("blender") << "nothing orbit pan in nothing roll in";
        QTest::newRow("touchpad") << "orbit nothing nothing nothing nothing nothing pan";
    }

    void eachHabitHasItsButtons() {
        user_->runCommand(QString("mouse ") + QTest::currentDataTag());
        const std::vector middle{Qt::MiddleButton};
        const QStringList effects{dragWith({Qt::LeftButton}),
                                  dragWith(middle),
                                  dragWith(middle, Qt::ShiftModifier),
                                  dragWith(middle, Qt::ControlModifier),
                                  dragWith({Qt::MiddleButton, Qt::LeftButton}),
                                  dragWith(middle, Qt::AltModifier),
                                  effectOf([&] { user_->scroll({100, 300}, 1); })};
        QTEST(effects.join(' '), "effects");
    }

    void aFreeOrbitLetsTheHorizonTilt() {
        user_->drag({40, 40}, {120, 40});
        VERIFY_NEAR(user_->view().camera().right().z, 0.0, 1e-9);
        user_->runCommand("orbit free");
        user_->drag({40, 40}, {120, 40});
        QCOMPARE_GT(std::abs(user_->view().camera().right().z), 0.1);
    }

    void aFaceIsLookedAtAndMadeTheFront() {
        user_->clickAt({100, 30, 5});
        User::press(Qt::Key_N);
        QVERIFY(user_->view().isMoving());
        user_->waitUntilStill();
        VERIFY_NEAR(user_->view().camera().back(), Vec3(1, 0, 0), 1e-9);
        user_->runCommand("make face the front");
        User::press(Qt::Key_4);
        user_->waitUntilStill();
        VERIFY_NEAR(user_->view().camera().back(), Vec3(0, 1, 0), 1e-9);
    }

    void walkingKeepsTheEyesHeightAndADollyItsAngle() {
        User::press(Qt::Key_W);
        const Camera start = user_->view().camera();
        User::press(Qt::Key_Up);
        user_->drag({100, 100}, {160, 130});
        const Vec3 way = user_->view().camera().eye() - start.eye();
        QVERIFY(std::abs(way.z) < 1e-9 && glm::dot(way, start.back()) < -1 &&
                user_->view().camera().axes != start.axes);
        User::press(Qt::Key_Escape);
        QCOMPARE(effectOf([&] { user_->scroll({100, 300}, 1, Qt::ShiftModifier); }), "pan");
    }

    // The test stands in for spacenavd, whose events are eight integers: a type, six axes and a period.
    void a3dMouseTurnsTheModel() {
        const ScratchFolder folder;
        sockaddr_un address{AF_UNIX};
        (folder / "s").string().copy(address.sun_path, sizeof address.sun_path - 1);
        const int service = socket(AF_UNIX, SOCK_STREAM, 0);
        QVERIFY(bind(service, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
                listen(service, 1) == 0);
        qputenv("SPNAV_SOCKET", address.sun_path);
        user_.emplace();
        qunsetenv("SPNAV_SOCKET");
        const int client = accept(service, nullptr, nullptr);
        const Camera before = user_->view().camera();
        const std::array<int32_t, 8> twist{0, 0, 0, 0, 0, 300, 0, 16};
        QVERIFY(write(client, twist.data(), sizeof twist) == sizeof twist);
        VERIFY_EVENTUALLY(user_->view().camera().axes != before.axes);
        VERIFY_NEAR(user_->view().camera().up(), before.up(), 1e-9);
        close(client);
        close(service);
        user_->waitUntilStill();
    }
};

WINDOW_TEST_MAIN(SteeringTest)
#include "steering_test.moc"
