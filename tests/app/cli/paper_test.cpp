// Drawings on paper, from the command line. Poppler reads the PDF files back.
#include <QImage>

#include "tests/plugins/dxf/drawings.h"
#include "tests/plugins/step/workpiece.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"
#include "tests/support/opened_model.h"

using namespace trammel;
using namespace trammel::test;

class PaperTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& arguments) const { return runTrammel(folder_, arguments); }

    // At ten dots to the millimetre.
    QImage printed(const QString& arguments) const {
        const bool isMade = run("render -o a.pdf " + arguments).status == 0 &&
                            runIn(folder_, "pdftoppm", "-r 254 -png -singlefile a.pdf a").status == 0;
        return isMade ? QImage((folder_ / "a.png").c_str()).convertToFormat(QImage::Format_RGB32) : QImage();
    }

    static Box2 inkOf(const QImage& image) {
        Box2 box;
        for (int y = 0; y < image.height(); ++y) {
            const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            for (int x = 0; x < image.width(); ++x) {
                if ((row[x] & 0xFF) < 128) box.add(Vec2(x, y) / 10.0);
            }
        }
        return box;
    }

    ScratchFolder folder_;

private slots:
    void initTestCase() {
        writeWorkpiece(folder_ / "work.step");
        folder_.write("plate.dxf", drawingWithSheet().text());
    }

    // From above, the workpiece is 135 by 60 mm. Its lines add 0.3, less the 0.1 of one dot.
    void aTrueScaleIsTrueOnPaper() {
        const QImage whole = printed("work.step --view top --scale 1:1");
        VERIFY_NEAR(Vec2(whole.width(), whole.height()), Vec2(2970, 2100), 3);
        VERIFY_NEAR(inkOf(whole).size(), Vec2(135.2, 60.2), 0.15);
        VERIFY_NEAR(inkOf(printed("work.step --view top --scale 1:2 --paper letter --portrait")).size(),
                    Vec2(67.7, 30.2), 0.15);
        VERIFY_NEAR(inkOf(printed("plate.dxf --scale 1:10")).size(), Vec2(100.15, 60.15), 0.15);
        VERIFY_NEAR(inkOf(printed("plate.dxf --layout Sheet --scale 1:1")).size(), Vec2(230.15, 100.15), 0.15);
        VERIFY_CONTAINS(run("render work.step --scale 5:1 -o a.pdf").err, "only the middle");
    }

    void shadedFacesLieUnderTheLines() {
        const QImage lines = printed("work.step --view top --scale 1:1");
        const QImage shaded = printed("work.step --view top --scale 1:1 --style shaded-edges");
        const QPoint onPlate(1485, 1250);
        QVERIFY(qGray(lines.pixel(onPlate)) == 255 && qGray(shaded.pixel(onPlate)) < 230);
        VERIFY_NEAR(inkOf(shaded).size(), inkOf(lines).size(), 0.15);
    }

    void circlesSeenSquareOnStayCircles() {
        QCOMPARE(run("render work.step --view top --scale 1:1 -o a.svg").status, 0);
        const QByteArray svg = contentOf(folder_ / "a.svg").c_str();
        QCOMPARE(svg.count("<circle"), 6);
        QCOMPARE(svg.count(" r=\"5.000\""), 4);
        QCOMPARE(run("render work.step --view top -o a.dxf").status, 0);
        VERIFY_NEAR(openModel(folder_ / "a.dxf")->extent.bounds.size(), Vec3(135, 60, 0), 1e-3);
    }

    void aFaceAndASectionGoToTheCutterWithTrueArcs() {
        folder_.write("cut.js",
                      "trammel.selection = [trammel.nearest('face', [75, 12, 10])]; trammel.run('file.export_outline', "
                      "{file: 'face.dxf'});"
                      "trammel.selection = []; trammel.section = [{origin: [0, 0, 20], normal: [0, 0, 1]}];"
                      "trammel.run('file.export_outline', {file: 'cut.dxf'});");
        const Outcome outcome = run("script cut.js work.step");
        QVERIFY2(outcome.status == 0, outcome.err.c_str());
        for (const auto& [file, radii] :
             {std::pair("face.dxf", std::vector<double>{0, 0, 0, 0, 5, 5, 5}), {"cut.dxf", {5, 6, 8}}}) {
            const OpenedModel model = openModel(folder_ / file).value();
            std::vector<double> found;
            for (const Edge& edge : model.bodies().at(0).geometry->lines.edges)
                found.push_back(std::round(edge.form.radius * 1e6) / 1e6);
            std::ranges::sort(found);
            QCOMPARE(found, radii);
        }
        VERIFY_NEAR(openModel(folder_ / "face.dxf")->extent.bounds.size(), Vec3(100, 60, 0), 1e-5);
    }

    void aSheetHasItsViewsAtOneScale() {
        QCOMPARE(run("render work.step --sheet --paper A3 --scale 1:1 -o sheet.svg").status, 0);
        const QByteArray svg = contentOf(folder_ / "sheet.svg").c_str();
        QCOMPARE(svg.count(" r=\"5.000\""), 4);
        QCOMPARE(svg.count("<image"), 1);
        VERIFY_NEAR(inkOf(printed("work.step --sheet")).size(), Vec2(277.4, 190.4), 0.2);
        VERIFY_CONTAINS(run("render work.step --sheet --scale 5:1 -o a.pdf").err, "do not fit on A4");
    }

    void aWrongCallIsRefusedAndReplacesNothing() {
        QCOMPARE(run("render work.step --scale 1:0 -o a.pdf").status, 2);
        VERIFY_CONTAINS(run("render plate.dxf --layout Other -o a.pdf").err, "no layout “Other”");
        VERIFY_CONTAINS(run("render plate.dxf -o ./plate.dxf").err, "was opened from");
        VERIFY_CONTAINS(run("render plate.dxf -o nowhere/a.pdf").err, "Cannot write");
        QCOMPARE(contentOf(folder_ / "plate.dxf"), drawingWithSheet().text());
    }
};

QTEST_APPLESS_MAIN(PaperTest)
#include "paper_test.moc"
