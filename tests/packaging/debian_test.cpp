// Makes the Debian packages, has them checked, and uses what they install. TRAMMEL_TEST_FILES names more models to
// open.
#include <QDir>
#include <QImage>

#include "tests/support/checks.h"
#include "tests/support/command_line.h"

using namespace trammel;
using namespace trammel::test;

class DebianTest : public QObject {
    Q_OBJECT

    // Empty if all went well.
    std::string run(const char* program, const QString& arguments) const {
        const Outcome outcome = runIn(folder_, program, arguments);
        return outcome.status == 0 ? "" : fmt::format("{}: {}{}", program, outcome.out, outcome.err);
    }

    ScratchFolder folder_;
    QStringList packages_;

private slots:
    void initTestCase() {
        QCOMPARE(run(CPACK, QString("--config \"%1/CPackConfig.cmake\" -B .").arg(BUILD_FOLDER)), "");
        packages_ = QDir((folder_ / ".").c_str()).entryList({"*.deb"});
        QCOMPARE(packages_.size(), 2);
        for (const QString& package : packages_) QCOMPARE(run("dpkg-deb", "--extract " + package + " root"), "");
    }

    void lintianFindsNoError() { QCOMPARE(run("lintian", "--allow-root --fail-on error " + packages_.join(' ')), ""); }

    void dependenciesAreComputed() {
        const QString program = packages_.filter("trammel_").at(0);
        const std::string needs = runIn(folder_, "dpkg-deb", "--field " + program + " Depends").out;
        for (const char* library : {"libqt6widgets6", "libocct-foundation", "libassimp"})
            VERIFY_CONTAINS(needs, library);
    }

    void theDesktopEntryIsValid() {
        QCOMPARE(run("desktop-file-validate", "root/usr/share/applications/trammel.desktop"), "");
    }

    void theThumbnailerDrawsModels() {
        const QString entry = contentOf(folder_ / "root/usr/share/thumbnailers/trammel.thumbnailer").c_str();
        const QString arguments = entry.section("\nExec=trammel ", 1).section('\n', 0, 0).replace("%s", "128");
        QStringList models = qEnvironmentVariable("TRAMMEL_TEST_FILES").split('\n', Qt::SkipEmptyParts);
        models << "root/usr/share/trammel/excavator.step";
        for (const QString& model : models) {
            std::filesystem::remove(folder_ / "small.png");
            QCOMPARE(run((folder_ / "root/usr/bin/trammel").c_str(),
                         QString(arguments).replace("%o", "small.png").replace("%i", '"' + model + '"')),
                     "");
            const QImage picture((folder_ / "small.png").c_str());
            QCOMPARE(picture.size(), QSize(128, 128));
            QCOMPARE(picture.pixelColor(0, 0).alpha(), 0);
        }
    }
};

QTEST_GUILESS_MAIN(DebianTest)
#include "debian_test.moc"
