// Options of opening, several files, stepping through a folder, following changes on disk, and exporting.
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

#include "app/window/banner.h"
#include "tests/app/window/user.h"
#include "tests/support/opened_model.h"

using namespace trammel;
using namespace trammel::test;

namespace {

void typeName(const QString& name) {
    User::press(Qt::Key_A, Qt::ControlModifier);
    User::type(name);
    if (QWidget* completions = QApplication::activePopupWidget()) completions->close();
}

void accept(QWidget& dialog) {
    dynamic_cast<QDialog&>(dialog).accept();
}

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void theOpenDialogOffersTheUnitAndTheOptionsOfTheChosenFile() {
        User user;
        user.write("t.off", kTetrahedronOff);
        user.write("rich.fault", "?");
        user.openBench();
        user.onNextDialog([](QWidget& dialog) {
            auto* label = dialog.findChild<QLineEdit*>("faulty.label");
            QVERIFY(!label->isVisible());
            typeName("rich.fault");
            QVERIFY(label->isVisible() && !dialog.findChild<QComboBox*>("unit")->isEnabled());
            label->setText("Chosen");
            accept(dialog);
        });
        User::press(Qt::Key_O, Qt::ControlModifier);
        user.waitUntilLoaded();
        QCOMPARE(user.document().scene().displayName((*user.document().snapshot())[2].segment), "Chosen");
        user.onNextDialog([](QWidget& dialog) {
            typeName("\"t.off\" \"bench.obj\"");
            dialog.findChild<QComboBox*>("unit")->setCurrentText("Inches");
            dialog.findChild<QCheckBox*>("together")->click();
            accept(dialog);
        });
        User::press(Qt::Key_O, Qt::ControlModifier);
        user.waitUntilLoaded();
        QCOMPARE(user.document().title(), "t.off + 1");
        VERIFY_NEAR(user.document().snapshot()->shownBounds().size().x, 2540.0, 1e-3);
    }

    void anOptionInTheSettingsHoldsForLaterFiles() {
        User user;
        user.onNextDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("faulty.label")->setText("Kept");
            accept(dialog);
        });
        user.runCommand("import and export options");
        user.open(user.write("rich.fault", "?"));
        QCOMPARE(user.document().scene().displayName((*user.document().snapshot())[2].segment), "Kept");
    }

    void theListOfPluginsNamesTheirFormats() {
        User user;
        QString formats;
        user.onNextDialog([&](QWidget& dialog) {
            const auto* table = dialog.findChild<QTableWidget*>();
            const int row = table->findItems("mesh", Qt::MatchExactly).at(0)->row();
            VERIFY_EVENTUALLY(table->item(row, 3)->text() == "In use");
            formats = table->item(row, 1)->text();
        });
        user.runCommand("plugins");
        QCOMPARE(formats, "STL, OBJ, PLY, OFF");
    }

    void oneKeyStepsThroughTheFolderAndPastAFileThatFails() {
        User user;
        user.write("part 10.off", kTetrahedronOff);
        user.write("part 3.stl", "");
        user.write("part 4.txt", "Notes");
        user.open(user.write("part 2.off", kTetrahedronOff));
        User::press(Qt::Key_PageDown);
        VERIFY_CONTAINS(User::read(user.find<Banner>("error")), "part 3.stl");
        User::press(Qt::Key_PageDown);
        VERIFY_EVENTUALLY(user.tabTitles() == QStringList{"part 10.off"});
        User::press(Qt::Key_PageDown);
        VERIFY_EVENTUALLY(user.tabTitles() == QStringList{"part 2.off"});
        User::press(Qt::Key_PageUp);
        VERIFY_EVENTUALLY(user.tabTitles() == QStringList{"part 10.off"});
    }

    void aFileThatChangesIsReloadedWithItsCameraAndWhatIsHidden() {
        User user;
        user.openBench();
        user.clickView(user.pixelOf(kOnPost));
        User::press(Qt::Key_H);
        User::press(Qt::Key_5);
        user.waitUntilStill();
        const uint32_t items = user.document().snapshot()->size();
        // As an editor saves: beside the file, and then into its place.
        std::filesystem::rename(user.write("draft", benchObj() + "o New\nf 1 2 3\n").toStdString(),
                                user.pathOf("bench.obj"));
        VERIFY_EVENTUALLY(user.document().snapshot()->size() == items + 1);
        QCOMPARE(user.tabTitles().size(), 1);
        VERIFY_NEAR(user.view().goal().back(), Vec3(0, 0, 1), 1e-9);
        QCOMPARE(user.document().snapshot()->shownBounds().max.z, kOnBlock.z);
        user.write("bench.obj", "v 1");
        VERIFY_EVENTUALLY(user.banner("warning").find("is shown as it was") != std::string::npos);
        QCOMPARE(user.document().snapshot()->size(), items + 1);
    }

    void aChangeOnDiskNeverCostsWork() {
        User user;
        user.openBench();
        const Document* document = &user.document();
        user.document().revise("Name", {.views = {{"Mine"}}});
        user.write("bench.obj", benchObj() + "o New\nf 1 2 3\n");
        VERIFY_EVENTUALLY(user.sees<QPushButton>("remedy") != nullptr);
        QCOMPARE(&user.document(), document);
    }

    void exportWritesWhatIsVisibleOrSelectedInTheFormatThatIsTyped() {
        User user;
        user.openBench();
        const auto exportAs = [&](const QString& name, const QString& scope) {
            user.onNextDialog([&](QWidget& dialog) {
                typeName(name);
                dialog.findChild<QComboBox*>("scope")->setCurrentText(scope);
                accept(dialog);
            });
            User::press(Qt::Key_E, Qt::ControlModifier);
            eventually([&] { return !user.tab().exporter().isRunning(); });
            return openModel(user.pathOf(name.toStdString())).value();
        };
        user.clickView(user.pixelOf(kOnPost));
        QCOMPARE(exportAs("post.glb", "The selection").tree(), "bench(Post)");
        User::press(Qt::Key_H);
        QCOMPARE(exportAs("rest.3mf", "What is visible").census.instances, 2U);
        QCOMPARE(exportAs("all.stl", "Everything").extent.bounds.max.z, kOnPost.z);
        VERIFY_CONTAINS(user.banner("warning"), "lacks the model's assembly structure");
    }
};

WINDOW_TEST_MAIN(FilesTest)
#include "files_test.moc"
