// Languages, shortcuts, the layout and resetting them, and handing files to a window that is open.
#include <QKeySequenceEdit>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

#include "app/window/startup.h"
#include "core/system/system.h"
#include "tests/app/window/user.h"

using namespace trammel;
using namespace trammel::test;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachLanguageShowsInTheWindow() {
        for (const auto& [language, title] :
             {std::pair("de", "Messen"), {"fr", "Mesurer"}, {"ru", "Измерить"}, {"zh_CN", "测量"}, {"en", "Measure"}}) {
            settings::kLanguage.set(language);
            applyLanguage();
            User user;
            user.openBench();
            User::press(Qt::Key_M);
            VERIFY_EVENTUALLY(user.tab().processes().tool() != nullptr);
            QCOMPARE(user.tab().processes().tool()->title(), title);
        }
    }

    void keysAndLayoutCanBeChangedAndReset() {
        User user;
        user.openBench();
        user.onNextDialog([](QWidget& dialog) {
            auto* list = dialog.findChild<QTreeWidget*>();
            list->setCurrentItem(list->findItems("Measure", Qt::MatchExactly).at(0));
            dialog.findChild<QKeySequenceEdit*>()->setKeySequence(Qt::Key_S);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        user.window().showShortcuts();
        VERIFY_EVENTUALLY(user.window().isActiveWindow());
        User::press(Qt::Key_S);
        VERIFY_EVENTUALLY(user.tab().processes().toolName() == "tool.measure");
        QCOMPARE(MainWindow().findChild<QAction*>("tool.measure")->shortcut(), QKeySequence(Qt::Key_S));

        auto& panes = user.find<QSplitter>("panes");
        panes.setSizes({400, 500, 300});
        emit panes.splitterMoved(0, 0);
        user.open(user.write("other.obj", benchObj()));
        QCOMPARE_GT(user.find<QSplitter>("panes").sizes()[0], 380);

        settings::kUnit.set("inch");
        user.onNextDialog(
            [](QWidget& dialog) { qobject_cast<QMessageBox*>(&dialog)->button(QMessageBox::Reset)->click(); });
        user.window().resetSettings();
        QCOMPARE(settings::kUnit.get(), "mm");
        QCOMPARE(user.window().findChild<QAction*>("tool.section")->shortcut(), QKeySequence(Qt::Key_S));
        QCOMPARE_LT(user.find<QSplitter>("panes").sizes()[0], 320);
        QCOMPARE(settings::recentFiles().size(), 2);
    }

    void aSecondStartHandsItsFileToTheFirst() {
        const ScratchFolder folder;
        const QString program = (programFolder() / "trammel").c_str();
        const auto hasOpened = [](const QString& file) {
            QSettings store(QSettings::UserScope, "trammel", "trammel");
            store.sync();
            return store.value(settings::kRecentFiles).toStringList().contains(file);
        };
        const QString first = folder.write("a.obj", benchObj()).c_str();
        const QString second = folder.write("b ü.obj", benchObj()).c_str();
        QProcess window;
        window.start(program, {"--tab", first});
        VERIFY_EVENTUALLY(hasOpened(first));
        QProcess later;
        later.start(program, {"--tab", second});
        QVERIFY(later.waitForFinished(60'000) && later.exitCode() == 0);
        VERIFY_EVENTUALLY(hasOpened(second));
        window.kill();
        window.waitForFinished();
    }
};

WINDOW_TEST_MAIN(SettingsTest)
#include "settings_test.moc"
