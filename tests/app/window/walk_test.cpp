// A seeded random walk through the commands, the tools' panels and the mouse. TRAMMEL_TEST_STEPS makes it longer, and
// TRAMMEL_TEST_SEED takes another way.
#include <QAction>
#include <random>

#include "core/scene/pathname.h"
#include "core/system/system.h"
#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

namespace {

class Walker {
public:
    Walker(User& user, uint32_t seed) : user_(user), random_(seed) {}

    void step() {
        const size_t kind = below(10);
        kind < 4 ? runCommand() : kind < 6 ? useControl() : useMouse();
        QTest::qWait(below(8) == 0 ? 25 : 0);
    }

private:
    size_t below(size_t count) { return random_() % count; }

    // Not those that ask something or leave the document.
    void runCommand() {
        Workspace& workspace = user_.window();
        const Command& command = workspace.commands().commands()[below(workspace.commands().commands().size())];
        const bool leaves = std::ranges::any_of(std::array{"file.", "settings.", "help.", "script.", "language."},
                                                [&](const char* start) { return command.id.startsWith(start); });
        if (!leaves && command.parameters.empty())
            std::ignore = workspace.commands().run(command.id, workspace.context());
    }

    void useControl() {
        Process* tool = user_.tab().processes().tool();
        const Controls controls = tool != nullptr ? tool->controls(user_.view()) : Controls();
        if (controls.empty()) return;
        const Control& control = controls[below(controls.size())];
        const bool isListed = control.kind == Control::Kind::Choice || control.kind == Control::Kind::List;
        if (!control.act || !control.enabled || (isListed && control.options.empty())) return;
        const double number = std::array{0.0, 1.0, 0.3, -7.0, 45.0, 1e4}[below(6)];
        control.act(isListed ? static_cast<double>(below(control.options.size()))
                             : std::clamp(number, control.least, control.most),
                    true);
    }

    void useMouse() {
        const Vec2 size = user_.view().camera().viewport;
        const auto somewhere = [&] { return size * Vec2(20 + below(60), 20 + below(60)) / 100.0; };
        ProcessStack& processes = user_.tab().processes();
        Gesture gesture{.position = somewhere(),
                        .button = below(5) == 0 ? Button::Middle : Button::Left,
                        .chord = std::array{0U, 0U, 0U, kShift, kControl}[below(5)]};
        processes.move(gesture);
        processes.press(gesture);
        for (size_t moves = below(2) * below(4); moves > 0; --moves) {
            gesture.position = somewhere();
            processes.move(gesture);
            if (below(12) == 0) runCommand();
            if (&processes != &user_.tab().processes()) return;
        }
        processes.release(gesture);
    }

    User& user_;
    std::mt19937 random_;
};

// What is where, and whether it is shown.
std::string stateOf(const Document& document) {
    const Snapshot& snapshot = *document.snapshot();
    std::string state = fmt::format("{} {}\n", document.review() == Review(), document.arrangement() == Arrangement());
    for (uint32_t i = 0; i < snapshot.size(); ++i)
        state += fmt::format("{} {} {}\n", pathnameOf(document.scene(), snapshot.pathOf(i)), snapshot[i].isShown(),
                             snapshot[i].world == Mat4(1));
    return state;
}

}  // namespace

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void allThatAWalkDoesCanBeUndone() {
        WorkpieceUser user;
        user.window().resize(900, 400);  // most of the time goes on pixels
        const std::string before = stateOf(user.document());
        Walker walker(user, qEnvironmentVariableIntValue("TRAMMEL_TEST_SEED"));
        for (int i = std::max(qEnvironmentVariableIntValue("TRAMMEL_TEST_STEPS"), 400); i > 0; --i) {
            walker.step();
            if (i % 1000 == 0) qInfo("%d steps to go", i);
        }
        user.tab().tour().stop();
        user.window().setViewCount(1);
        while (user.tab().processes().escape()) QCoreApplication::processEvents();
        user.document().dropDraft();
        user.document().undoStack().setIndex(0);
        QCOMPARE(stateOf(user.document()), before);
    }

    void documentsLeaveNothingBehind() {
        User user;
        const QString file = user.write("bench.obj", benchObj());
        const int rounds = std::max(qEnvironmentVariableIntValue("TRAMMEL_TEST_DOCUMENTS"), 3);
        std::vector<size_t> objects;
        for (int i = 1; i <= rounds; ++i) {
            user.open(file);
            const std::weak_ptr<const Snapshot> snapshot = user.document().snapshot();
            user.window().closeDocument();
            VERIFY_EVENTUALLY(snapshot.expired());
            QTest::qWait(1);
            objects.push_back(QApplication::allWidgets().size());
            if (i % 50 == 0) qInfo("%d documents: %.0f MB", i, static_cast<double>(memoryInUse()) / 1e6);
        }
        QCOMPARE(objects.back(), objects[1]);
    }
};

WINDOW_TEST_MAIN(WalkTest)
#include "walk_test.moc"
