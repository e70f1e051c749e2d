// Studies of generated models whose answers are known, from the command line and from scripts.
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRep_Builder.hxx>
#include <QJsonArray>
#include <TopExp_Explorer.hxx>

#include "tests/plugins/step/oracle.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"

using namespace trammel;
using namespace trammel::test;

namespace {

TopoDS_Shape block(const Vec3& from, const Vec3& to) {
    return BRepPrimAPI_MakeBox(gp_Pnt(from.x, from.y, from.z), gp_Pnt(to.x, to.y, to.z)).Shape();
}

// `seam` turns its facets against those of another.
TopoDS_Shape post(const Vec3& foot, double diameter, double height, double seam = 0) {
    const gp_Ax2 axes({foot.x, foot.y, foot.z}, gp::DZ(), {std::cos(seam), std::sin(seam), 0});
    return BRepPrimAPI_MakeCylinder(axes, diameter / 2, height).Shape();
}

TopoDS_Shape less(const TopoDS_Shape& shape, const TopoDS_Shape& tool) {
    return TopExp_Explorer(BRepAlgoAPI_Cut(shape, tool).Shape(), TopAbs_SOLID).Current();
}

TopoDS_Shape plateWithHoleAt(double x) {
    return less(block({0, 0, 0}, {100, 60, 10}), post({x, 20, -1}, 10, 12));
}

TopoDS_Shape carried(const TopoDS_Shape& shape, double angle, const Vec3& offset) {
    gp_Trsf motion;
    motion.SetRotation(gp_Ax1(gp::Origin(), gp_Dir(1, 2, 3)), angle);
    motion.SetTranslationPart({offset.x, offset.y, offset.z});
    return BRepBuilderAPI_Transform(shape, motion, true).Shape();
}

std::string kindsOf(const QJsonArray& findings) {
    QStringList kinds;
    for (const auto& finding : findings) kinds << finding.toObject()["kind"].toString();
    return kinds.join(' ').toStdString();
}

double numberIn(const QJsonArray& findings, const char* key, int row = 0) {
    return findings[row].toObject()[key].toDouble(std::nan(""));
}

Vec3 pointIn(const QJsonArray& findings, const char* key, int row = 0) {
    const QJsonArray list = findings[row].toObject()[key].toArray();
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

}  // namespace

class StudyTest : public QObject {
    Q_OBJECT

    void write(const char* name, std::initializer_list<TopoDS_Shape> parts) const {
        TopoDS_Compound all;
        BRep_Builder().MakeCompound(all);
        for (const TopoDS_Shape& part : parts) BRep_Builder().Add(all, part);
        writeStep(all, folder_ / name);
    }

    QJsonArray findings(const QString& arguments) const {
        const Outcome outcome = runTrammel(folder_, arguments);
        return outcome.status == 0 ? outcome.json()["findings"].toArray()
                                   : QJsonArray{QJsonObject{{"kind", outcome.err.c_str()}}};
    }

    QJsonArray clashes(const TopoDS_Shape& a, const TopoDS_Shape& b, const QString& more = {}) const {
        write("a.step", {a, b});
        return findings("clash a.step --json " + more);
    }

    QJsonArray studied(const std::string& arguments, const QString& file = "a.step") const {
        folder_.write("study.js", "print(JSON.stringify(trammel.study(" + arguments + ")))");
        return findings("script study.js " + file);
    }

    ScratchFolder folder_;

private slots:
    void interferenceContactAndGapAreToldApart() {
        const TopoDS_Shape base = block({0, 0, 0}, {100, 60, 10});
        QCOMPARE(kindsOf(clashes(base, block({10, 10, 9.95}, {30, 30, 30}))), "interference");
        QCOMPARE(kindsOf(clashes(base, block({10, 10, 10}, {30, 30, 30}))), "contact");
        QCOMPARE(kindsOf(clashes(base, post({104, 30, 0}, 10, 30))), "interference");
        QCOMPARE(kindsOf(clashes(base, block({10, 10, 2}, {30, 30, 8}))), "interference");
        QCOMPARE(kindsOf(clashes(base, block({0, 0, 0}, {100, 60, 10}))), "interference");
        QCOMPARE(kindsOf(clashes(base, block({10, 10, 10.2}, {30, 30, 30}), "--clearance 0.19")), "");
        const QJsonArray gap = findings("clash a.step --json --clearance 0.5");
        QCOMPARE(kindsOf(gap), "gap");
        VERIFY_NEAR(numberIn(gap, "gap"), 0.2, 1e-4);
        VERIFY_CONTAINS(runTrammel(folder_, "clash a.step --clearance 0.5").out, "0.2 mm");
        VERIFY_CONTAINS(runTrammel(folder_, "clash a.step --of nothing").err, "“nothing”");
    }

    void aPinIsJudgedByItsFormAndNotItsFacets() {
        for (const char* quality : {"--quality coarse", "--quality normal"}) {
            const auto withPin = [&](double diameter) {
                return clashes(plateWithHoleAt(30), post({30, 20, -5}, diameter, 30, 0.4),
                               QString(quality) + " --clearance 2");
            };
            QCOMPARE(kindsOf(withPin(10)), "contact");
            QCOMPARE(kindsOf(withPin(10.1)), "interference");
            VERIFY_NEAR(numberIn(withPin(9.6), "gap"), 0.2, 1e-3);
            VERIFY_NEAR(numberIn(withPin(7), "gap"), 1.5, 1e-3);
        }
        const TopoDS_Shape spline = BRepBuilderAPI_NurbsConvert(plateWithHoleAt(30)).Shape();
        QCOMPARE(kindsOf(clashes(spline, post({30, 20, -5}, 10, 30, 0.4))), "contact");
        const TopoDS_Shape ball = BRepPrimAPI_MakeSphere(gp_Pnt(60, 30, 29.95), 20).Shape();
        QCOMPARE(kindsOf(clashes(plateWithHoleAt(30), ball)), "interference");
    }

    void aMovedHoleIsAChange() {
        write("a.step", {plateWithHoleAt(30)});
        write("b.step", {plateWithHoleAt(30.5)});
        const QJsonArray found = findings("compare a.step b.step --json");
        QCOMPARE(kindsOf(found), "changed");
        VERIFY_NEAR(numberIn(found, "deviation"), 0.5, 0.01);
        QCOMPARE(numberIn(found, "count"), 3);  // its wall, and the two faces that it pierces
        QCOMPARE(kindsOf(findings("compare a.step b.step --json --tolerance 0.6")), "");
    }

    void theSameShapeShowsNoChangeHoweverItIsWritten() {
        write("a.step", {plateWithHoleAt(30), post({130, 30, 0}, 20, 30)});
        write("b.step", {post({130, 30, 0}, 20, 30, 1), plateWithHoleAt(30)});
        QCOMPARE(kindsOf(findings("compare a.step b.step --json")), "");
        for (const QString conversion : {"c.step --output-unit inch", "c.stl --quality fine", "c.glb --quality fine"}) {
            QCOMPARE(runTrammel(folder_, "convert b.step " + conversion).status, 0);
            QCOMPARE(kindsOf(findings("compare a.step --json " + conversion.section(' ', 0, 0))), "");
        }
    }

    void partsAreAddedRemovedAndMoved() {
        write("a.step", {plateWithHoleAt(30), post({130, 30, 0}, 20, 30), block({0, 80, 0}, {5, 90, 40})});
        write("b.step", {plateWithHoleAt(30), post({133, 34, 0}, 20, 30)});
        const QJsonArray found = findings("compare a.step b.step --json");
        QCOMPARE(kindsOf(found), "moved removed");
        VERIFY_NEAR(numberIn(found, "shift"), 5.0, 0.01);
        QCOMPARE(kindsOf(findings("compare b.step a.step --json")), "moved added");
        write("a.step", {plateWithHoleAt(30)});
        write("b.step", {carried(plateWithHoleAt(30), 2, {40, -70, 5})});
        QCOMPARE(kindsOf(findings("compare a.step b.step --json")), "moved");
        QCOMPARE(kindsOf(findings("compare a.step b.step --json --align")), "");
    }

    void wallsAreAsThickAsTheyWereMade() {
        write("a.step", {less(post({0, 0, 0}, 40, 30), post({0, 0, 3}, 37, 30, 0.3))});
        const QJsonArray cup = studied("'thickness', {limit: 2}");
        QCOMPARE(kindsOf(cup), "thin thin");
        VERIFY_NEAR(numberIn(cup, "thickness"), 1.5, 2e-3);
        QCOMPARE(kindsOf(studied("'thickness', {limit: 1.4}")), "thinnest");
        write("a.step", {less(block({0, 0, 0}, {400, 300, 5}), post({210, 140, 0.4}, 3, 9))});
        const QJsonArray sheet = studied("'thickness'");
        VERIFY_NEAR(numberIn(sheet, "thickness"), 0.4, 1e-3);
        VERIFY_NEAR(pointIn(sheet, "point"), Vec3(210, 140, 0), 3);
    }

    void draftUndercutsOverhangsAndRadiiAreFound() {
        const TopoDS_Shape cone = BRepPrimAPI_MakeCone(20, 20 - 30 * std::tan(glm::radians(2.0)), 30).Shape();
        write("a.step", {cone});
        QCOMPARE(kindsOf(studied("'draft', {limit: 2}")), "");
        VERIFY_NEAR(numberIn(studied("'draft', {limit: 3}"), "angle"), 2.0, 1e-3);
        write("a.step", {less(cone, block({15, -30, 10}, {30, 30, 15}))});
        VERIFY_CONTAINS(kindsOf(studied("'draft'")), "undercut undercut");
        const QJsonArray overhangs = studied("'overhang'");
        QCOMPARE(kindsOf(overhangs), "overhang");
        VERIFY_NEAR(pointIn(overhangs, "point").z, 15.0, 1e-4);
        write("a.step", {plateWithHoleAt(30)});
        VERIFY_NEAR(numberIn(studied("'curvature', {limit: 6}"), "radius"), 5.0, 1e-4);
    }

    void flawsOfAMeshAreCounted() {
        const std::string corners = "v 0 0 0\nv 9 0 0\nv 0 9 0\nv 0 0 9\nv 9 9 -9\nf 1 3 2\nf 1 2 4\nf 1 4 3\n";
        const auto flawsWith = [&](const char* faces) {
            folder_.write("a.obj", corners + faces);
            return studied("'health'", "a.obj");
        };
        QCOMPARE(kindsOf(flawsWith("f 2 3 4\n")), "");
        QCOMPARE(numberIn(flawsWith(""), "count"), 3);
        QCOMPARE(kindsOf(flawsWith("f 2 4 3\n")), "flipped_faces");
        QCOMPARE(kindsOf(flawsWith("f 2 3 4\nf 2 3 5\n")), "open_edges non_manifold_edges");
    }

    void holesAndPartsAreListed() {
        write("a.step", {less(plateWithHoleAt(30), post({70, 40, 4}, 6, 9))});
        const QJsonArray holes = studied("'holes'");
        QCOMPARE(kindsOf(holes), "blind_hole through_hole");
        VERIFY_NEAR(Vec2(numberIn(holes, "diameter"), numberIn(holes, "depth")), Vec2(6, 6), 1e-5);
        VERIFY_NEAR(pointIn(holes, "position", 1), Vec3(30, 20, 10), 1e-5);
        const QJsonArray parts = studied("'parts'");
        VERIFY_NEAR(numberIn(parts, "volume"), 60000 - 304 * kPi, 1e-4);
        VERIFY_NEAR(pointIn(parts, "size"), Vec3(100, 60, 10), 1e-5);
        double count = 0;
        const QString sample = SOURCE_FOLDER "/resources/excavator.step";
        for (const auto& row : studied("'parts'", sample)) count += row.toObject()["count"].toDouble();
        QCOMPARE(count, runTrammel(folder_, "info --json " + sample).json()["instances"].toDouble());
    }

    void aSavedReviewGivesItsReportAndTables() {
        write("a.step", {plateWithHoleAt(30), post({30, 20, -5}, 10.1, 30)});
        folder_.write("a.step", QByteArray::fromStdString(contentOf(folder_ / "a.step"))
                                    .replace("Open CASCADE STEP", "=1+1")
                                    .toStdString());
        folder_.write("make.js", R"(
            trammel.note(trammel.nearest("face", [60, 30, 10]), "Ream <b>this</b>");
            trammel.pin([trammel.nearest("edge", [50, 0, 10])]);
            trammel.markup("From above", "cloud", [[20, 10, 10], [40, 30, 10]]);
            trammel.study("clash", {keep: true});
            trammel.run("file.save_as", {file: "a.trammel"});)");
        folder_.write("report.js", R"(
            trammel.run("file.export_report", {file: "a.pdf"});
            trammel.run("study.parts");
            trammel.run("file.export_table", {file: "a.csv"});)");
        QCOMPARE(runTrammel(folder_, "script make.js a.step").err, "");
        QCOMPARE(runTrammel(folder_, "script report.js a.trammel").err, "");
        const std::string text = runIn(folder_, "pdftotext", "a.pdf -").out;
        for (const char* part :
             {"From above", "Ream <b>this</b>", "100 mm", "Interference", "Parts List", "100 × 60 × 10 mm"})
            VERIFY_CONTAINS(text, part);
        VERIFY_CONTAINS(contentOf(folder_ / "a.csv"), "\"'=1+1");
        VERIFY_CONTAINS(contentOf(folder_ / "a.csv"), ",100,60,10,");
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
