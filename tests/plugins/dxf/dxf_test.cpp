// The DXF reader, through the real worker.
#include "app/loading/measurer.h"
#include "core/packet/encoding.h"
#include "core/packet/scene_packets.h"
#include "tests/plugins/dxf/drawings.h"
#include "tests/plugins/mesh/mesh_files.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

namespace {

std::string recordsOf(const OpenedModel& model) {
    std::string bytes;
    emitScene(model.scene, {}, [&](const Packet& packet) { appendRecord(bytes, packet); });
    return bytes;
}

std::string everywhere(const std::string& text, const char* from, const char* to) {
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

double lengthOfLines(const OpenedModel& model) {
    double length = 0;
    for (const Item& body : model.bodies()) {
        const Polylines& lines = body.geometry->lines;
        for (const Edge& edge : lines.edges) {
            for (uint32_t i = edge.points.first + 1; i < edge.points.end(); ++i)
                length += glm::length(transformVector(body.world, lines.points[i] - lines.points[i - 1]));
        }
    }
    return length;
}

std::string squarePath(int from, int to, int flags) {
    return fmt::format("92 {2}|72 0|73 1|93 4|10 {0}|20 {0}|10 {1}|20 {0}|10 {1}|20 {1}|10 {0}|20 {1}|", from, to,
                       flags);
}

}  // namespace

class DxfTest : public QObject {
    Q_OBJECT

    Result<OpenedModel> open(std::string_view bytes) const { return openModel(folder_.write("a.dxf", bytes)); }
    OpenedModel opened(const DxfParts& parts) const { return open(parts.text()).value(); }
    Text textOf(const DxfParts& parts) const { return opened(parts).bodies().at(0).geometry->texts.at(0); }

    Quantity measured(const OpenedModel& model, ElementKind kind, const std::vector<Vec3>& places) const {
        std::vector<Mark> marks(places.size());
        std::ranges::transform(places, marks.begin(),
                               [&](const Vec3& p) { return nearestMark(*model.snapshot, kind, p).value(); });
        return Measurer({.file = folder_ / "a.dxf"}, model.report)
            .measure(*model.snapshot, marks, {})
            .value()
            .quantities[0];
    }

    ScratchFolder folder_;

private slots:
    void aFileAsPeopleSaveItGivesTheSame() {
        const DxfParts parts = variedDrawing();
        const std::string clean = parts.text();
        const OpenedModel model = opened(parts);
        QCOMPARE(model.warnings(), "");
        for (const std::string& variant :
             {parts.binary(2), parts.binary(1), everywhere(clean, "\n", "\r\n"), everywhere(clean, "\n", "\r"),
              everywhere(clean, "\n", "\r\r\n"), "\xEF\xBB\xBF" + clean, "999\nmade by hand\n" + clean + "\n\n\x1A",
              "\n\n" + clean.substr(0, clean.size() - 1), replaced(clean, "  0\nEOF\n", ""),
              everywhere(clean, " 10\n", "10 \n  "), everywhere(clean, "0.5\n", "0,5\n"),
              everywhere(everywhere(clean, "\nLINE\n", "\nline \n"), "  2\nPin\n 10\n0", "  2\nPIN\n 10\n0")}) {
            const Result<OpenedModel> other = open(variant);
            VERIFY_OK(other);
            QCOMPARE(other->warnings(), "");
            QVERIFY(recordsOf(*other) == recordsOf(model));
        }
    }

    void eachEntityLiesWhereItShould_data() {
        QTest::addColumn<QString>("entities");
        QTest::addColumn<QRectF>("box");
        QTest::addColumn<double>("length");
        const auto add = [](const char* name, const char* entities, const QRectF& box, double length) {
            QTest::newRow(name) << entities << box << length;
        };
        add("arc over 0", "0 ARC|10 0|20 0|40 10|50 270|51 90|", {0, -10, 10, 20}, 10 * kPi);
        add("mirrored arc", "0 ARC|10 5|20 0|40 10|50 270|51 90|210 0|220 0|230 -1|", {-15, -10, 10, 20}, 10 * kPi);
        add("bulge", "0 LWPOLYLINE|10 0|20 0|42 1|10 20|20 0|", {0, -10, 20, 10}, 10 * kPi);
        add("closing bulge", "0 POLYLINE|70 1|0 VERTEX|10 0|20 0|0 VERTEX|10 20|20 0|42 -1|0 SEQEND|", {0, -10, 20, 10},
            20 + 10 * kPi);
        add("mitred width", "0 LWPOLYLINE|43 2|10 0|20 0|10 10|20 0|10 10|20 10|", {0, -1, 11, 11}, 20);
        add("ellipse", "0 ELLIPSE|10 0|20 0|11 0|21 10|40 0.5|41 0|42 3.14159265|", {-5, -10, 5, 20}, 24.221);
        add("rational spline",
            "0 SPLINE|71 2|40 0|40 0|40 0|40 1|40 1|40 1|41 1|41 0.70710678|41 1|10 10|20 0|10 10|20 10|10 0|20 10|",
            {0, 0, 10, 10}, 5 * kPi);
        add("fitted spline", "0 SPLINE|11 0|21 0|11 3|21 4|11 9|21 12|", {0, 0, 9, 12}, 15);
        add("turned array", "0 INSERT|2 Pin|10 10|20 0|41 2|50 90|70 3|71 2|44 5|45 4|", {6, 0, 4, 12}, 12);
        add("mirrored block", "0 INSERT|2 Pin|10 10|20 0|210 0|220 0|230 -1|", {-11, 0, 1, 0}, 1);
        add("hatch lines",
            "0 HATCH|91 1|92 2|10 0|20 0|10 9|20 0|10 9|20 9|10 0|20 9|75 0|53 0|43 0|44 1|45 0|46 2|49 2|49 -1|",
            {0, 1, 8, 6}, 24);
        add("two lines", "0 MLINE|11 0|21 0|13 0|23 1|74 1|41 1|74 1|41 -1|11 5|21 0|13 0|23 1|74 1|41 1|74 1|41 -1|",
            {0, -1, 5, 2}, 10);
    }
    void eachEntityLiesWhereItShould() {
        QFETCH(QString, entities);
        QFETCH(QRectF, box);
        QFETCH(double, length);
        const OpenedModel model = opened({entities.toStdString(), variedDrawing().blocks});
        VERIFY_NEAR(model.extent.bounds.min, Vec3(box.left(), box.top(), 0), 0.02);
        VERIFY_NEAR(model.extent.bounds.max, Vec3(box.right(), box.bottom(), 0), 0.02);
        VERIFY_NEAR(lengthOfLines(model), length, 1e-3 * length);
    }

    void aHatchHeedsItsIslandsAndTheSenseOfItsEdges() {
        const auto areaOf = [&](const std::string& paths, int style) {
            return meshIntegrals(
                       opened({fmt::format("0 HATCH|70 1|91 3|{}75 {}|", paths, style)}).bodies().at(0).geometry->shell)
                .area;
        };
        const std::string rings = squarePath(0, 10, 3) + squarePath(2, 8, 18) + squarePath(4, 6, 2);
        for (const auto& [style, area] : {std::pair(0, 68), {1, 64}, {2, 100}})
            VERIFY_NEAR(areaOf(rings, style), area, 1e-4);
        // A clockwise quarter from (0, 10) to (10, 0), and a line that comes the wrong way round.
        VERIFY_NEAR(areaOf("92 1|93 3|72 1|10 0|20 0|11 0|21 10|72 2|10 0|20 0|40 10|50 270|51 360|73 0|72 1|10 0|20 "
                           "0|11 10|21 0|",
                           0),
                    25 * kPi, 0.1);
    }

    void colorsComeFromTheLayerAndTheBlock() {
        const OpenedModel model =
            opened({"0 INSERT|2 B|8 Green|62 5|0 INSERT|2 B|8 Off|0 INSERT|2 B|8 Frozen|",
                    "0 BLOCK|2 B|0 LINE|11 1|0 LINE|62 0|11 2|0 LINE|8 Red|11 3|0 LINE|8 red|62 7|11 4|0 LINE|8 Red|62 "
                    "30|11 5|0 ENDBLK|",
                    "0 LAYER|2 Green|62 3|0 LAYER|2 Red|62 1|0 LAYER|2 Off|62 -2|0 LAYER|2 Frozen|62 2|70 1|"});
        const SnapshotPtr shown = Sieve().apply(model.snapshot, model.report.filters);
        std::vector<Color> colors;
        for (uint32_t i = 0; i < shown->size(); ++i) {
            for (const Edge& edge : (*shown)[i].isShown() ? (*shown)[i].geometry->lines.edges : std::vector<Edge>())
                colors.push_back(edge.color);
        }
        const Color orange = Color::fromHex(0xFF8000);
        QVERIFY(colors == std::vector({kGreen, kBlue, kRed, kNoColor, orange, kRed, kNoColor, orange}));
    }

    void aLayerGivesItsLineTypeAndWeight() {
        const OpenedModel model =
            opened({"0 LINE|8 Axes|48 2|11 100|", {}, variedDrawing().tables, {}, "9 $LTSCALE|40 0.5|"});
        const Look& look = *model.bodies().at(0).look;
        QCOMPARE(look.text(Attribute::LinePattern), "667 167 25 167");
        QCOMPARE(look.number(Attribute::LinePatternLength), 18);
        VERIFY_NEAR(look.number(Attribute::LineWidth) * 0.375, 0.5, 1e-9);
    }

    void aClipCutsABlockAndThoseInIt() {
        const OpenedModel model =
            opened({"0 INSERT|102 {ACAD_XDICTIONARY|360 A|102 }|2 Outer|10 100|",
                    "0 BLOCK|2 Inner|0 LINE|11 10|0 ENDBLK|0 BLOCK|2 Outer|0 INSERT|2 Inner|41 2|0 ENDBLK|",
                    {},
                    "0 DICTIONARY|5 A|3 ACAD_FILTER|360 B|0 DICTIONARY|5 B|3 SPATIAL|360 C|0 SPATIAL_FILTER|5 C|10 "
                    "53|20 -1|10 58|20 1|71 1|"
                    "40 1|40 0|40 0|40 -50|40 0|40 1|40 0|40 0|40 0|40 0|40 1|40 0|40 1|40 0|40 0|40 0|40 0|40 1|40 "
                    "0|40 0|40 0|40 0|40 1|40 0|"});
        VERIFY_NEAR(model.extent.bounds.min.x, 103, 1e-5);
        VERIFY_NEAR(model.extent.bounds.max.x, 108, 1e-5);
    }

    void aWipeoutCoversOnlyWhatCameBefore() {
        const OpenedModel model =
            opened({"0 LINE|8 A|11 9|21 9|0 WIPEOUT|8 B|11 5|22 5|13 1|23 1|0 LINE|8 C|11 9|21 8|"});
        std::vector<double> priorities;
        for (const Item& body : model.bodies()) priorities.push_back(body.look->number(Attribute::Priority));
        QCOMPARE(priorities, std::vector<double>({0, 1, 1}));
        QVERIFY(model.bodies()[1].look->flag(Attribute::Masks));
    }

    void textIsDecodedAndKeepsItsFormatting() {
        const std::string old = "9 $ACADVER|1 AC1015|9 $DWGCODEPAGE|3 ansi_1251|";
        QCOMPARE(textOf({"0 TEXT|40 1|1 \xC2\xE0\xEB %%c5%%p1%%d \\U+03A9\\M+5B2E2|", {}, {}, {}, old}).characters,
                 "Вал ⌀5±1° Ω测");
        QCOMPARE(textOf({"0 TEXT|40 1|1 Größe {a}\\P|"}).characters, "Größe {a}\\P");
        const Text text =
            textOf({"0 MTEXT|10 5|20 6|40 2|41 20|71 9|11 0|21 1|3 {\\C1;\\H4;\\La|1 }\\P\\{b\\S+1^ -2;{\\Fgdt;j}|"});
        QCOMPARE(text.characters, "a\n{b+1-2⌖");
        QVERIFY(text.runs[0].color == kRed && text.runs[0].size == 2 && text.runs[0].rules == Text::kUnderline &&
                text.runs[1].size == 1);
        QCOMPARE(std::ranges::count(text.runs, TextRun::Stack::Lower, &TextRun::stack), 1);
        VERIFY_NEAR(text.up * Text::kCapHeight, Vec3(-2, 0, 0), 1e-9);
        VERIFY_NEAR(text.alignment, Vec2(1, 0), 0);
        VERIFY_NEAR(textOf({"0 TEXT|10 0|20 0|11 7|21 8|72 1|40 1|1 a|"}).anchor, Vec3(7, 8, 0), 0);
    }

    void sizesAreExactInTheDeclaredUnitAndFarFromTheOrigin() {
        const OpenedModel model = opened(
            {"0 LINE|11 0.3|0 LINE|10 5400000|20 700000|11 5400000.3|21 700000|0 CIRCLE|10 5400001|20 700000|40 0.05|"
             "0 LINE|10 5400000|20 700000.00001|11 5400000.1|21 700000.00001|",
             {},
             {},
             {},
             "9 $INSUNITS|70 6|"});
        const Vec3 far(5.4e9, 7e8, 0);
        for (const auto& [places, value] : {std::pair(std::vector{far + Vec3(200, -1, 0)}, 300.0),
                                            {{far + Vec3(1050, 0, 0)}, 100},
                                            {{far + Vec3(200, -1, 0), far + Vec3(50, 1, 0)}, 0.01}}) {
            const Quantity found = measured(model, ElementKind::Edge, places);
            VERIFY_NEAR(found.value.x, value, 1e-5);
            QVERIFY(found.exact);
        }
        for (const Item& body : model.bodies()) QCOMPARE_LT(glm::length(body.geometry->lines.points[0]), 10);
    }

    void aLayoutHasItsViewports() {
        const OpenedModel model = opened(drawingWithSheet());
        const std::vector<Layout>& layouts = model.scene.review()->layouts;
        QVERIFY(layouts.size() == 2 && layouts[0].isFlat && !layouts[0].isPaper && layouts[1].name == "Sheet");
        const std::vector<Window>& windows = layouts[1].windows;
        QVERIFY(windows.size() == 2 && windows[0].outline.size() == 4 && windows[1].outline.size() > 32 &&
                windows[1].hiddenNames == NameSet{"Notes"});
        for (const Window& window : windows)
            VERIFY_NEAR(Vec4(window.camera->target, window.camera->height), Vec4(500, 300, 0, 800), 1e-6);
        VERIFY_NEAR(windows[1].camera->up(), Vec3(1, 0, 0), 1e-9);
        QVERIFY(!opened({"0 3DFACE|11 1|12 1|22 1|32 1|"}).scene.review()->layouts[0].isFlat);
    }

    void whatCannotBeShownIsCounted() {
        const OpenedModel model = opened(
            {"0 LINE|11 1|0 3DSOLID|0 3DSOLID|0 CIRCLE|40 nan|0 INSERT|2 Gone|0 IMAGE|11 1|22 1|13 2|23 2|340 A|",
             {},
             {},
             "0 IMAGEDEF|5 A|1 C:\\scans\\plan.png|"});
        VERIFY_CONTAINS(model.warnings(),
                        "Not shown: 2 × 3DSOLID, 1 × damaged CIRCLE, 1 × reference to a missing block.");
        VERIFY_CONTAINS(model.warnings(), "plan.png");
    }

    void aCutFileSaysSo() {
        for (const std::string& whole : {variedDrawing().text(), variedDrawing().binary()}) {
            for (size_t size = 30; size < whole.size() - 20; size += 97) {
                const Result<OpenedModel> model = open(whole.substr(0, size));
                VERIFY_CONTAINS(model ? model->warnings() : errorOf(model), "cut short");
            }
        }
    }

    void whatIsUnsoundIsRefusedWithItsCause() {
        VERIFY_CONTAINS(errorOf(open(DxfParts{"0 INSERT|2 A|",
                                              "0 BLOCK|2 A|0 INSERT|2 B|0 ENDBLK|0 BLOCK|2 B|0 INSERT|2 a|0 ENDBLK|"}
                                         .text())),
                        "its block “A” includes itself");
        VERIFY_CONTAINS(errorOf(open("0\nSECTION\n2\nENTITIES\n0\nLINE\nten\n1\n0\nEOF\n")),
                        "line 7 should hold a group code");
        VERIFY_CONTAINS(errorOf(open("<html>\n<body>\n")), "no DXF file");
        DxfParts bomb{"0 INSERT|2 B0|", "0 BLOCK|2 B9|0 LINE|11 1|0 ENDBLK|"};
        for (int i = 0; i < 9; ++i)
            bomb.blocks += fmt::format("0 BLOCK|2 B{}|0 INSERT|2 B{}|70 20|44 1|0 ENDBLK|", i, i + 1);
        VERIFY_CONTAINS(errorOf(open(bomb.text())), "million");
    }
};

QTEST_APPLESS_MAIN(DxfTest)
#include "dxf_test.moc"
