// The console, extensions, editing the tree, layers, lights, the lens and ray tracing, in the real window.
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QStandardPaths>
#include <QTreeView>

#include "tests/app/window/user.h"

using namespace trammel;
using namespace trammel::test;

class ScriptingTest : public QObject {
    Q_OBJECT

    std::string enter(const QString& line) {
        if (!user_->window().showsConsole()) User::press(Qt::Key_F12);
        auto& input = user_->find<QLineEdit>("consoleInput");
        input.setFocus();
        input.setText(line);
        User::press(Qt::Key_Return);
        return user_->find<QPlainTextEdit>("consoleOutput").toPlainText().section('\n', -1).toStdString();
    }

    std::unique_ptr<User> user_;

private slots:
    void init() {
        user_ = std::make_unique<User>();
        user_->openBench();
    }
    void cleanup() { user_.reset(); }

    void aLineOfTheConsoleIsOneStepOfUndo() {
        QCOMPARE(enter("var parts = trammel.findAll('*/*'); parts.length"), "3");
        QCOMPARE(user_->document().undoStack().count(), 0);
        enter(
            "parts.forEach(p => p.color = 'red'); trammel.selection = [parts[1]]; trammel.run('edit.hide'); "
            "parts[2].remove()");
        QCOMPARE(user_->document().undoStack().count(), 1);
        QCOMPARE_GT(user_->colorAt(kOnPlate).red(), 2 * user_->colorAt(kOnPlate).green());
        user_->document().undoStack().undo();
        QCOMPARE(enter("parts.map(p => p.visible && p.color)"), "[\"#b9bec6\",\"#b9bec6\",\"#b9bec6\"]");
        VERIFY_CONTAINS(enter("parts[7].name"), "console:1: TypeError");
    }

    void aRunawayLeavesTheWindowAliveAndIsStopped() {
        user_->onNextDialog([](QWidget& dialog) { dialog.findChild<QPushButton*>()->click(); });
        VERIFY_CONTAINS(enter("for (;;) {}"), "was stopped");
        QCOMPARE(enter("1 + 1"), "2");
    }

    void anExtensionAddsAToolWhoseDragEscTakesBack() {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                          "/trammel/extensions");
        QVERIFY(folder.mkpath(".") && QFile::copy(EXAMPLES "/pull_tool.js", folder.filePath("pull.js")));
        user_->window().loadExtensions();
        user_->runCommand("pull out");
        user_->clickAt(kOnBlock);
        VERIFY_EVENTUALLY(user_->reading("Part") == "<b>Block</b>");
        const double before = user_->document().snapshot()->shownBounds().max.z;
        const Vec3 onArrow = kOnBlock + Vec3(0, 0, 40 * user_->view().camera().pixelSize(0));
        user_->hold(Qt::LeftButton, user_->pixelOf(onArrow));
        for (const double rise : {20, 40}) user_->hover(user_->pixelOf(onArrow + Vec3(0, 0, rise)));
        QCOMPARE_GT(user_->document().snapshot()->shownBounds().max.z, before + 10);
        User::press(Qt::Key_Escape);
        user_->letGo(Qt::LeftButton, user_->pixelOf(onArrow));
        QCOMPARE(user_->document().snapshot()->shownBounds().max.z, before);
        QCOMPARE(user_->document().undoStack().count(), 0);
        user_->enter("distance", "70");
        VERIFY_NEAR(user_->document().snapshot()->shownBounds().max.z, 100, 1e-3);
    }

    void deletingAPartEndsTheToolThatHoldsIt() {
        user_->clickAt(kOnPost);
        User::press(Qt::Key_M);
        user_->clickAt(kOnPost);
        enter("trammel.find('**/Post').remove()");
        QVERIFY(user_->tab().processes().tool() == nullptr && user_->document().selection().empty());
        QCOMPARE(user_->picture().isNull(), false);
    }

    void theTreeGroupsDuplicatesAndDeletes() {
        user_->clickAt(kOnPost);
        user_->clickAt(kOnBlock, Qt::ControlModifier);
        User::press(Qt::Key_G, Qt::ControlModifier);
        User::press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user_->selectedNames(), QStringList{"Group (copy)"});
        auto& search = user_->find<QLineEdit>("search");
        User::click(search);
        User::type("/model/*/Group*/P?st");
        User::press(Qt::Key_Return);
        QCOMPARE(user_->selectedNames(), (QStringList{"Post", "Post"}));
        User::press(Qt::Key_Delete);
        QCOMPARE(enter("trammel.findAll('*/**/*').map(p => p.name).join()"),
                 "Plate,Group,<b>Block</b>,Group (copy),<b>Block</b>");
    }

    void aLayerIsTranslucentLockedOrHiddenInItsView() {
        user_->clickAt(kOnBlock);
        User::press(Qt::Key_L, Qt::ControlModifier);
        user_->push("new");
        user_->document().select({});
        const QColor solid = user_->colorAt(kOnBlock);
        const auto isPicked = [&] {
            return user_->view().pick(user_->view().camera().project(kOnBlock))->point.z > 20;
        };
        user_->choose("layer:Layer 1", "Translucent");
        QVERIFY(user_->colorAt(kOnBlock) != solid && isPicked());
        user_->choose("layer:Layer 1", "Locked");
        QVERIFY(user_->colorAt(kOnBlock) == solid);
        user_->clickAt(kOnBlock);
        QVERIFY(!user_->selectedNames().contains("Block"));
        user_->choose("layer:Layer 1", "Hidden");
        QVERIFY(user_->view().snapshot()->shownBounds(4).empty());
    }

    void lightsAndALensChangeThePicture() {
        const QColor usual = user_->colorAt(kOnPlate);
        user_->runCommand("lights");
        user_->choose("preset", "Headlight");
        user_->choose("color", "Red");
        QCOMPARE_GT(user_->colorAt(kOnPlate).red(), user_->colorAt(kOnPlate).blue() + 30);
        user_->choose("preset", "Studio");
        QCOMPARE(user_->colorAt(kOnPlate), usual);

        user_->runCommand("detail lens");
        user_->clickAt(kOnPlate);
        const Vec2 beside = user_->view().camera().project(kOnPlate) + Vec2(40, 0);
        VERIFY_NEAR(
            glm::distance(user_->view().pick(beside)->point, user_->document().review().windows.at(0).anchor.value()),
            10 * user_->view().camera().pixelSize(0), 0.5);
    }

    void theInspectorColoursByAFilesScalars() {
        user_->open(user_->write(
            "hot.ply",
            "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
            "property float heat\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
            "0 0 0 0\n9 0 0 100\n0 9 0 0\n3 0 1 2\n"));
        user_->clickAt({3, 3, 0});
        user_->choose("scalars", "heat");
        user_->document().select({});
        const QColor hot = user_->colorAt({8, 0.4, 0});
        QCOMPARE_GT(hot.green(), hot.blue() + 60);
        QCOMPARE(user_->view().frame(1).insets.size(), 1U);
    }

    void rayTracingRefinesAtRestAndYieldsToTheMouse() {
        user_->window().resize(800, 420);
        User::press(Qt::Key_R);
        auto& viewport = user_->find<Viewport>();
        QVERIFY(!viewport.isFinished());
        VERIFY_EVENTUALLY(viewport.isFinished());
        user_->hold(Qt::LeftButton, {50, 50});
        user_->hover({90, 60});
        VERIFY_EVENTUALLY(!viewport.isFinished());
    }
};

WINDOW_TEST_MAIN(ScriptingTest)
#include "scripting_test.moc"
