// Named views, saving, closing, and what a crash leaves.
#include <sys/resource.h>

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTreeWidget>
#include <csignal>

#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

class SavingTest : public QObject {
    Q_OBJECT

    std::optional<WorkpieceUser> user_;

    void hidePin() {
        user_->clickAt(kOnPin);
        User::press(Qt::Key_H);
    }

    void withDialog(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& typed = {}) {
        user_->onNextDialog([typed](QWidget&) {
            User::type(typed);
            User::press(Qt::Key_Return);
        });
        User::press(key, modifiers);
        eventually([&] { return !user_->tab().saver().isSaving() && user_->window().isActiveWindow(); });
    }

    void closeAnswering(QMessageBox::StandardButton answer) {
        user_->onNextDialog(
            [answer](QWidget& dialog) { User::click(*qobject_cast<QMessageBox*>(&dialog)->button(answer)); });
        User::press(Qt::Key_W, Qt::ControlModifier);
        eventually([&] { return user_->window().isActiveWindow(); });
    }

private slots:
    void init() { user_.emplace(); }
    void cleanup() { user_.reset(); }

    void viewsPlayInOrderAndComeBackFromTheFile() {
        withDialog(Qt::Key_V, {}, "Whole");
        const Camera first = user_->view().camera();
        hidePin();
        User::press(Qt::Key_S);
        User::press(Qt::Key_X);
        User::press(Qt::Key_5);
        user_->waitUntilStill();
        withDialog(Qt::Key_V, {}, "Cut");
        const Arrangement second = user_->document().arrangement();
        withDialog(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(user_->tabTitles(), QStringList{"workpiece.trammel"});
        User::press(Qt::Key_W, Qt::ControlModifier);
        std::filesystem::remove(user_->pathOf("workpiece.step"));

        user_->open(user_->pathOf("workpiece.trammel").c_str());
        VERIFY_NEAR(user_->view().camera().back(), Vec3(0, 0, 1), 1e-9);
        QCOMPARE(user_->find<QTreeWidget>("views").topLevelItem(1)->text(0), "Cut");
        user_->push("viewsCommand");
        VERIFY_EVENTUALLY(user_->document().arrangement() == Arrangement() &&
                          user_->view().camera().axes == first.axes);
        QVERIFY(user_->pin().isShown());
        VERIFY_EVENTUALLY(!user_->tab().tour().isRunning());
        QVERIFY(user_->document().arrangement() == second && !user_->pin().isShown() &&
                !user_->document().hasUnsavedWork());

        User::click(*user_->find<QTreeWidget>("views").viewport(), QPoint(10, 10));
        VERIFY_EVENTUALLY(!user_->tab().tour().isRunning() && !user_->view().isMoving());
        User::press(Qt::Key_M);
        user_->clickAt(kOnTop);
        VERIFY_READS("Area", "5764.381 mm²");
    }

    void leavingPositionsThatNoViewHoldsIsAChange() {
        withDialog(Qt::Key_V, {}, "Whole");
        hidePin();
        withDialog(Qt::Key_S, Qt::ControlModifier);
        user_->push("viewsCommand");
        VERIFY_EVENTUALLY(!user_->tab().tour().isRunning());
        QVERIFY(user_->document().hasUnsavedWork());
    }

    void aReviewNeverLandsOnItsModel() {
        const std::string model = contentOf(user_->pathOf("workpiece.step"));
        withDialog(Qt::Key_S, Qt::ControlModifier, "other.step");
        QCOMPARE(user_->tabTitles(), QStringList{"other.step.trammel"});
        QCOMPARE(contentOf(user_->pathOf("workpiece.step")), model);
    }

    void closingAsksFirst() {
        withDialog(Qt::Key_S, Qt::ControlModifier);
        hidePin();
        closeAnswering(QMessageBox::Cancel);
        QCOMPARE(user_->tabTitles(), QStringList{"workpiece.trammel •"});
        closeAnswering(QMessageBox::Save);
        user_->open(user_->pathOf("workpiece.trammel").c_str());
        QVERIFY(!user_->pin().isShown());
        User::press(Qt::Key_A);
        closeAnswering(QMessageBox::Discard);
        QCOMPARE(user_->tabTitles(), QStringList());
    }

    // A limit on the size of files makes writes fail as a full disk does.
    void aFullDiskLeavesTheOldFileWhole() {
        withDialog(Qt::Key_S, Qt::ControlModifier);
        const std::string saved = contentOf(user_->pathOf("workpiece.trammel"));
        hidePin();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{saved.size() / 2, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        User::press(Qt::Key_S, Qt::ControlModifier);
        eventually([&] { return !user_->tab().saver().isSaving(); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(user_->banner("error"), "Cannot save");
        QVERIFY(contentOf(user_->pathOf("workpiece.trammel")) == saved && user_->document().hasUnsavedWork());
        QCOMPARE(QDir(user_->pathOf("").c_str()).entryList(QDir::Files).size(), 2);
    }

    // What a crash leaves is the copy, with nobody holding its lock.
    void workSurvivesACrash() {
        QSignalSpy autosaved(&user_->tab().saver(), &Saver::autosaved);
        hidePin();
        VERIFY_EVENTUALLY(!autosaved.empty());
        QVERIFY(Saver::orphans().empty());
        const std::filesystem::path root = qgetenv("XDG_DATA_HOME").toStdString() + "/trammel/autosave";
        const std::filesystem::path copy = std::filesystem::directory_iterator(root)->path() / "workpiece.trammel";
        std::filesystem::create_directory(root / "left");
        std::filesystem::copy(copy, root / "left");

        user_.emplace();
        QVERIFY(!std::filesystem::exists(copy));
        user_->window().recover();
        user_->waitUntilLoaded();
        VERIFY_CONTAINS(user_->banner("warning"), "was not saved");
        QVERIFY(!user_->pin().isShown() && user_->document().hasUnsavedWork());
        withDialog(Qt::Key_S, Qt::ControlModifier, user_->pathOf("kept.trammel").c_str());
        QVERIFY(std::filesystem::is_empty(root));
        User::press(Qt::Key_M);
        user_->clickAt(kOnTop);
        VERIFY_READS("Area", "5764.381 mm²");
    }
};

WINDOW_TEST_MAIN(SavingTest)
#include "saving_test.moc"
