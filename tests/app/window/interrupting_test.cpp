// Each long job is cancelled, has its document closed, and has its workers killed, while it runs.
#include <QDir>
#include <csignal>

#include "core/system/system.h"
#include "tests/app/window/user.h"

using namespace trammel;
using namespace trammel::test;

namespace {

void killWorkers() {
    const QRegularExpression ours(QString(R"(\(trammel-worker\) \w %1 )").arg(QCoreApplication::applicationPid()));
    for (const QString& id : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        QFile status("/proc/" + id + "/stat");
        if (status.open(QFile::ReadOnly) && QString(status.readAll()).contains(ours)) kill(id.toInt(), SIGKILL);
    }
}

}  // namespace

class InterruptingTest : public QObject {
    Q_OBJECT

private slots:
    void aJobEndsCleanly_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        for (const auto& [command, file] : {std::pair("file.reload", ""),
                                            {"tool.measure", ""},
                                            {"study.clash", ""},
                                            {"study.thickness", ""},
                                            {"style.raytraced", ""},
                                            {"file.save", "out.trammel"},
                                            {"file.export", "out.igs"},
                                            {"file.export_drawing", "out.pdf"},
                                            {"file.export_report", "out.pdf"}})
            QTest::newRow(command) << command << file;
    }

    void aJobEndsCleanly() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        enum class Way : uint8_t { Cancel, Close, Kill };
        for (const Way way : {Way::Cancel, Way::Close, Way::Kill}) {
            User user;
            Workspace& workspace = user.window();
            user.open((programFolder() / "../share/trammel/excavator.step").c_str());
            const std::filesystem::path folder = user.pathOf("written");
            std::filesystem::create_directory(folder);
            VERIFY_OK(workspace.commands().run("select.all", workspace.context()));
            VERIFY_OK(
                workspace.commands().run(command, workspace.context(), {{"file", folder.c_str() + ("/" + file)}}));
            QTest::qWait(10);
            if (way == Way::Cancel) {
                user.tab().exporter().cancel();
                user.tab().processes().endTool();
            }
            if (way == Way::Kill) killWorkers();
            if (way == Way::Close || command == "file.export_report") {
                const QPointer<DocumentTab> closed = &user.tab();
                emit closed->cancelWanted();
                VERIFY_EVENTUALLY(closed.isNull());
            } else {
                VERIFY_EVENTUALLY(!user.tab().exporter().isRunning() && !user.tab().saver().isSaving() &&
                                  !user.document().isLoading());
                QCOMPARE_GT(user.document().snapshot()->size(), 100U);
            }
            // What was being written is whole or is not there.
            for (const auto& entry : std::filesystem::directory_iterator(folder)) {
                QCOMPARE(entry.path().filename().string(), file.toStdString());
                if (file.endsWith(".pdf")) VERIFY_CONTAINS(contentOf(entry.path()), "%%EOF");
                if (!file.endsWith(".pdf")) user.open(entry.path().c_str());
            }
            user.openBench();
        }
    }
};

WINDOW_TEST_MAIN(InterruptingTest)
#include "interrupting_test.moc"
