// The ways to open a model in the window, and what the user sees when that takes long or goes wrong.
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>

#include "app/window/banner.h"
#include "app/window/start_page.h"
#include "tests/app/window/user.h"
#include "tests/support/opened_model.h"

using namespace trammel;
using namespace trammel::test;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogOpensAPathWithSpacesAndAccents() {
        User user;
        user.write("Café 零件/my bench.obj", benchObj());
        const QString folder = QFileInfo(user.write("Café 零件/t.off", kTetrahedronOff)).path();
        user.open(folder + "/t.off");
        // The dialog starts in the folder of the last model.
        user.onNextDialog([](QWidget&) {
            User::type("my bench.obj");
            User::press(Qt::Key_Return);
        });
        User::press(Qt::Key_O, Qt::ControlModifier);
        user.waitUntilLoaded();
        QCOMPARE(user.document().filePath(), folder + "/my bench.obj");
        QCOMPARE(user.window().windowTitle(), "my bench.obj — Trammel");
    }

    void droppedFilesGetATabEach() {
        User user;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(user.write("a.obj", benchObj())),
                       QUrl::fromLocalFile(user.write("b.off", kTetrahedronOff))});
        const QPoint place = user.window().rect().center();
        QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
        QCOMPARE(user.tabTitles(), QStringList({"a.obj", "b.off"}));
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
    }

    void tabsKeepTheirOwnSelectionAndCloseToTheStartPage() {
        User user;
        user.openBench();
        const QString bench = user.document().filePath();
        user.clickView(user.pixelOf(kOnPost));
        user.open(user.write("t.off", kTetrahedronOff));
        QVERIFY(user.selectedNames().empty());
        user.open(bench);
        QCOMPARE(user.tabTitles(), QStringList({"bench.obj", "t.off"}));
        QCOMPARE(user.selectedNames(), QStringList{"Post"});
        User::press(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(user.document().title(), "t.off");
        User::press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(user.tabTitles(), QStringList{"bench.obj"});
        User::press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(user.sees<StartPage>());
    }

    void theStartPageOffersTheLastFile() {
        User user;
        QVERIFY(!user.sees<QPushButton>("recent"));
        user.openBench();
        User::press(Qt::Key_W, Qt::ControlModifier);
        User::click(user.find<QPushButton>("recent"));
        QCOMPARE(user.tabTitles(), QStringList{"bench.obj"});
    }

    void aFailureIsExplainedAndLeavesOpenDocumentsAlone_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty.stl") << QByteArray() << "it is empty";
        QTest::newRow("notes.txt") << QByteArray("Order bolts") << "it is of an unknown kind";
        QTest::newRow("cut.off") << QByteArray("OFF\n4 4 0\n0 0 0\n") << "it is cut short";
        QTest::newRow("crash.fault") << QByteArray("?") << "its plugin stopped unexpectedly";
    }
    void aFailureIsExplainedAndLeavesOpenDocumentsAlone() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        User user;
        user.openBench();
        user.clickView(user.pixelOf(kOnPost));
        const QString file = user.write(QTest::currentDataTag(), content.toStdString());
        user.window().open({file});
        VERIFY_CONTAINS(User::read(user.find<Banner>("error")), QString(file + ": " + cause).toStdString());
        QCOMPARE(user.tabTitles(), QStringList{"bench.obj"});
        QCOMPARE(user.selectedNames(), QStringList{"Post"});
        User::click(user.find<QWidget>("dismiss"));
        QCOMPARE(user.banner("error"), "");
    }

    void aSlowFileShowsProgressAndCanBeCancelled() {
        User user;
        user.window().open({user.write("hang.fault", "?")});
        const auto& bar = user.find<QProgressBar>();
        VERIFY_EVENTUALLY(bar.maximum() > 0 && 2 * bar.value() == bar.maximum());
        User::press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(user.view().style().name, "wireframe");
        const QPointer<Document> document = &user.document();
        User::click(user.find<QPushButton>("cancel"));
        VERIFY_EVENTUALLY(document.isNull());
        QVERIFY(user.sees<StartPage>());
        QCOMPARE(user.banner("error"), "");
    }

    void aFaceThatCannotBeMeshedIsNamedAndOutlined() {
        User user;
        user.open(user.write("unmeshed.fault", "?"));
        VERIFY_CONTAINS(user.banner("warning"), "Face #42");
        QVERIFY(!user.sees<QPushButton>("remedy"));
        QCOMPARE(user.fact("Not meshed"), "1");
        const QImage around = user.picture().copy(QRect(user.pixelOf({5, 0, 0}) - QPoint(0, 2), QSize(1, 5)));
        int redness = 0;
        for (int y = 0; y < around.height(); ++y)
            redness = std::max(redness, around.pixelColor(0, y).red() - around.pixelColor(0, y).green());
        QCOMPARE_GT(redness, 100);
    }

    void theWarningAboutNamesLeadsToAChoiceOfEncoding() {
        User user;
        std::string text = benchObj();
        user.open(user.write("n.obj", text.replace(text.find("Post"), 4, "\xC1\xE3\xBC\xFE")));
        VERIFY_CONTAINS(user.banner("warning"), "not UTF-8");
        user.onNextDialog([](QWidget&) {
            User::type("GB");
            User::press(Qt::Key_End);
            User::press(Qt::Key_Return);
        });
        User::click(user.find<QPushButton>("remedy"));
        user.waitUntilLoaded();
        QCOMPARE(user.tabTitles(), QStringList{"n.obj"});
        QCOMPARE(user.banner("warning"), "");
        user.clickView(user.pixelOf(kOnPost));
        QCOMPARE(user.selectedNames(), QStringList{"零件"});
    }

    void reloadKeepsTheViewpointOrAfterAFailureTheModel() {
        User user;
        user.openBench();
        User::press(Qt::Key_5);
        user.waitUntilStill();
        user.write("bench.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n");
        User::press(Qt::Key_F5);
        user.waitUntilLoaded();
        QCOMPARE(user.fact("Triangles"), "1");
        VERIFY_NEAR(user.view().camera().back(), Vec3(0, 0, 1), 1e-9);
        user.write("bench.obj", "");
        User::press(Qt::Key_F5);
        VERIFY_CONTAINS(User::read(user.find<Banner>("error")), "it is empty");
        QCOMPARE(user.tabTitles(), QStringList{"bench.obj"});
        QCOMPARE(user.fact("Triangles"), "1");
    }
};

WINDOW_TEST_MAIN(OpeningTest)
#include "opening_test.moc"
