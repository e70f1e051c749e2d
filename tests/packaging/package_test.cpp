// Installs Trammel, and builds the examples of docs/plugins.md against that, as their reader would.
#include <QJsonArray>
#include <QRegularExpression>

#include "tests/support/checks.h"
#include "tests/support/command_line.h"

using namespace trammel;
using namespace trammel::test;

class PackageTest : public QObject {
    Q_OBJECT

    // Empty if all went well.
    std::string cmake(const QString& arguments) const {
        const Outcome outcome = runIn(folder_, CMAKE, arguments);
        return outcome.status == 0 ? "" : outcome.out + outcome.err;
    }

    std::string build(const QString& source) const {
        const std::string errors = cmake(
            QString("-S %1 -B %1/build -G Ninja -DCMAKE_PREFIX_PATH=%2").arg(source, (folder_ / "moved").c_str()));
        return errors.empty() ? cmake(QString("--build %1/build").arg(source)) : errors;
    }

    Outcome trammel(const QString& arguments) const { return runIn(folder_, folder_ / "moved/bin/trammel", arguments); }

    ScratchFolder folder_;

private slots:
    void initTestCase() {
        QCOMPARE(cmake(QString("--install \"%1\" --prefix %2").arg(BUILD_FOLDER, (folder_ / "prefix").c_str())), "");
        std::filesystem::rename(folder_ / "prefix", folder_ / "moved");
        const QRegularExpression listing(
            "^`([\\w./]+)`\n\n```\\w+\n(.*?)```",
            QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& match : listing.globalMatch(QString::fromStdString(contentOf(MANUAL))))
            folder_.write("xyz/" + match.captured(1).toStdString(), match.captured(2).toStdString());
    }

    void theExampleImporterBuildsPassesItsCheckAndOpensAFile() {
        std::string cloud;
        for (int i = 0; i <= 100; ++i) cloud += fmt::format("{} {} 0.5 255 0 0\r\n", i, 2 * i);
        folder_.write("scan.xyz", cloud);
        QCOMPARE_LT(std::ranges::count(contentOf(folder_ / "xyz/xyz.cpp"), '\n'), 100);
        QCOMPARE(build("xyz"), "");
        const Outcome check = trammel("plugins --check xyz/build/plugins/xyz.json scan.xyz");
        QVERIFY2(check.status == 0, (check.out + check.err).c_str());
        VERIFY_CONTAINS(check.out, "101 points");

        VERIFY_CONTAINS(trammel("info scan.xyz").err, "unknown kind");
        QCOMPARE(cmake("--install xyz/build"), "");
        const QJsonObject whole = trammel("info scan.xyz --json --unit cm").json();
        QCOMPARE(whole["bounds"].toArray(), QJsonArray({0, 0, 5, 1000, 2000, 5}));
        QCOMPARE(whole["tree"]["color"], "#ff0000");
        QCOMPARE(trammel("info scan.xyz --json --xyz.every 60").json()["bounds"].toArray(),
                 QJsonArray({0, 0, 0.5, 60, 120, 0.5}));
        QCOMPARE(trammel("info scan.xyz --xyz.every 0").status, 2);
        VERIFY_CONTAINS(trammel("info --help").out, "Keep every nth point");
    }

    void anotherProgramCanDrawAndPick() {
        QCOMPARE(build("xyz/embed"), "");
        QCOMPARE(runIn(folder_, folder_ / "xyz/embed/build/embed", "").out, "Sail is red\n");
    }

    void aMovedInstallationOpensAndDrawsItsSample() {
        QCOMPARE(trammel("render moved/share/trammel/excavator.step -o sample.png --size 64x64").status, 0);
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "package_test.moc"
