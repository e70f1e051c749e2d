// The command line, run as a user runs it: with no display, and in the plainest locale.
#include <QImage>
#include <QJsonArray>

#include "tests/support/checks.h"
#include "tests/support/command_line.h"
#include "tests/support/opened_model.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

class CliTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& arguments) const { return runTrammel(folder_, arguments); }

    QImage imageAt(std::string_view name) const {
        return QImage::fromData(QByteArray::fromStdString(contentOf(folder_ / name)), "PNG");
    }

    ScratchFolder folder_;

private slots:
    void initTestCase() {
        qputenv("LANG", "C");
        qputenv("LC_ALL", "C");
        folder_.write("part.off", kTetrahedronOff);
    }

    void infoPrintsTheAgreedKeys() {
        const Outcome outcome = run("info part.off --json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
        const QJsonObject json = outcome.json();
        for (const auto& [key, count] : {std::pair("parts", 1),
                                         {"instances", 1},
                                         {"faces", 4},
                                         {"unmeshed_faces", 0},
                                         {"triangles", 4},
                                         {"unique_triangles", 4}}) {
            QVERIFY2(json[key] == count, key);
        }
        QCOMPARE(json["bounds"].toArray(), QJsonArray({0, 0, 0, 1, 1, 1}));
        VERIFY_NEAR(json["mesh_area"].toDouble(), kTetrahedronArea, 1e-9);
        VERIFY_NEAR(json["mesh_volume"].toDouble(), kTetrahedronVolume, 1e-9);
        QVERIFY(json["load_s"].toDouble() > 0 && json["warnings"] == QJsonArray() && !json.contains("area"));
        QCOMPARE(json["tree"].toObject(),
                 QJsonObject({{"name", "part"}, {"color", QJsonValue()}, {"children", QJsonArray()}}));
    }

    void exactAddsAreaAndVolume() {
        const QJsonObject json = run("info part.off --json --exact --no-cache").json();
        VERIFY_NEAR(json["area"].toDouble(), kTetrahedronArea, 1e-9);
        VERIFY_NEAR(json["volume"].toDouble(), kTetrahedronVolume, 1e-9);
        VERIFY_CONTAINS(run("info part.off --exact").out, "0.1666667 mm³");
    }

    void aWarningGoesToStandardErrorAndIntoTheJson() {
        folder_.write("bare.obj", "mtllib lost.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        const Outcome outcome = run("info bare.obj --json");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, "lost.mtl");
        QCOMPARE(outcome.json()["warnings"].toArray().size(), 1);
    }

    void aFailureHasItsStatusAndPrintsNoResult_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("info lost.stl --json") << 1 << "Cannot open lost.stl: it does not exist.";
        QTest::newRow("render lost.stl -o a.png") << 1 << "Cannot open lost.stl";
        QTest::newRow("render part.off -o nowhere/a.png") << 1 << "Cannot write nowhere/a.png";
        QTest::newRow("info") << 2 << "FILE";
        QTest::newRow("info part.off --fast") << 2 << "--fast";
        QTest::newRow("render part.off") << 2 << "--output";
        QTest::newRow("render part.off -o a.doc") << 2 << ".png";
        QTest::newRow("render part.off -o a.png --size 0x9") << 2 << "--size";
        QTest::newRow("render part.off -o a.png --view inside") << 2 << "--view";
    }
    void aFailureHasItsStatusAndPrintsNoResult() {
        QFETCH(QString, message);
        const Outcome outcome = run(QTest::currentDataTag());
        QTEST(outcome.status, "status");
        VERIFY_CONTAINS(outcome.err, message.toStdString());
        QCOMPARE(outcome.out, "");
        QVERIFY(!std::filesystem::exists(folder_ / "a.png"));
    }

    void helpAndVersionSucceed() {
        QCOMPARE(run("--help").status, 0);
        VERIFY_CONTAINS(run("--version").out, "Trammel ");
    }

    void renderDrawsTheChosenViewAtTheChosenSize() {
        QCOMPARE(run("render part.off -o front.png --size 120x100 --view front --background white").status, 0);
        const QImage image = imageAt("front.png");
        QCOMPARE(image.size(), QSize(120, 100));
        // From the front, the tetrahedron fills the lower left half of its square.
        QVERIFY(qGray(image.pixel(40, 70)) < 230);
        QCOMPARE(qGray(image.pixel(80, 30)), 255);
    }

    void aPathWithSpacesAccentsAndChineseOpensAndSaves() {
        folder_.write("mes pièces/零件 1.off", kTetrahedronOff);
        const QJsonObject json = run("info \"mes pièces/零件 1.off\" --json").json();
        QCOMPARE(json["tree"]["name"].toString(), "零件 1");
        QCOMPARE(run("render \"mes pièces/零件 1.off\" -o \"mes pièces/图 1.png\" --size 9x9").status, 0);
        QCOMPARE(imageAt("mes pièces/图 1.png").width(), 9);
    }

    void aNameCannotSteerTheTerminal() { VERIFY_CONTAINS(run("info a\x1B[2Jb.stl").err, "a [2Jb.stl"); }

    void measureTakesWhatIsNearest() {
        folder_.write("t.off", kTetrahedronOff);
        const QJsonObject edge = run("measure t.off edge@0.5,-1,-1 --json").json();
        QVERIFY(edge["kind"] == "line" && edge["length"] == 1 && edge["exact"] == false);
        VERIFY_NEAR(run("measure t.off VERTEX@-1,-1,-1 face@1,1,1 --json").json()["distance"].toDouble(),
                    std::sqrt(1.0 / 3), 1e-9);
        VERIFY_NEAR(run("measure t.off part@0,0,0 --density 6 --json").json()["mass"].toDouble(), 1e-3, 1e-12);
        VERIFY_CONTAINS(run("measure t.off face@0.2,0.2,-1").out, "about 0.5 mm²");
        for (const char* wrong : {"", "face", "face@1,2", "face@1,2,3,4", "hole@1,2,3", "face@1;2;3", "face@nan,0,0"})
            QCOMPARE(run(QString("measure t.off ") + wrong).status, 2);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
