// IGES and BREP files, written here by OpenCASCADE and checked against the formulas of their shapes.
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <IGESCAFControl_Writer.hxx>
#include <IGESControl_Controller.hxx>
#include <Interface_Static.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Compound.hxx>
#include <XCAFApp_Application.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <gp_Circ.hxx>
#include <sstream>

#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

namespace {

TopoDS_Shape cube(double side) {
    return BRepPrimAPI_MakeBox(side, side, side).Shape();
}

TopoDS_Shape moved(const TopoDS_Shape& shape, double x) {
    gp_Trsf transform;
    transform.SetTranslation(gp_Vec(x, 0, 0));
    return shape.Moved(transform);
}

TopoDS_Shape compoundOf(std::initializer_list<TopoDS_Shape> shapes) {
    TopoDS_Compound compound;
    BRep_Builder().MakeCompound(compound);
    for (const TopoDS_Shape& shape : shapes) BRep_Builder().Add(compound, shape);
    return compound;
}

std::string brepOf(const TopoDS_Shape& shape) {
    std::ostringstream stream;
    BRepTools::Write(shape, stream);
    return stream.str();
}

struct Entry {
    TopoDS_Shape shape;
    const char* name = nullptr;
    Color color = kNoColor;
    Color firstFaceColor = kNoColor;
};

void writeIges(const std::filesystem::path& file, const std::vector<Entry>& entries, const char* unit = "MM") {
    IGESControl_Controller::Init();
    Interface_Static::SetCVal("write.iges.unit", unit);
    Interface_Static::SetIVal("write.iges.brep.mode", 1);
    Handle(TDocStd_Document) document;
    XCAFApp_Application::GetApplication()->NewDocument("BinXCAF", document);
    const auto shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    const auto paint = [&](const TDF_Label& label, Color color) {
        const Quantity_Color rgb(color.r / 255.0, color.g / 255.0, color.b / 255.0, Quantity_TOC_sRGB);
        XCAFDoc_DocumentTool::ColorTool(document->Main())->SetColor(label, rgb, XCAFDoc_ColorSurf);
    };
    for (const Entry& entry : entries) {
        const TDF_Label label = shapes->AddShape(entry.shape, false);
        if (entry.name != nullptr) TDataStd_Name::Set(label, entry.name);
        if (entry.color.isSet()) paint(label, entry.color);
        if (entry.firstFaceColor.isSet())
            paint(shapes->AddSubShape(label, TopExp_Explorer(entry.shape, TopAbs_FACE).Current()),
                  entry.firstFaceColor);
    }
    IGESCAFControl_Writer writer;
    if (!writer.Transfer(document) || !writer.Write(file.c_str())) throw std::runtime_error("IGES was not written");
}

size_t facesShownIn(const Item& item, Color color) {
    return std::ranges::count(item.geometry->shell.faces, color, [&](const Face& face) {
        return face.color.isSet() && !item.look->beatsFaces(Attribute::Color) ? face.color
                                                                              : item.look->color(Attribute::Color);
    });
}

struct Primitive {
    TopoDS_Shape shape;
    FormKind kind;
    double radius;
    Integrals integrals;
};

}  // namespace

class ExactFormatsTest : public QObject {
    Q_OBJECT

    Result<OpenedModel> openBrep(const TopoDS_Shape& shape) const {
        return openModel(folder_.write("a.brep", brepOf(shape)));
    }

    Result<OpenedModel> openIges(const std::vector<Entry>& entries, const char* unit = "MM") const {
        writeIges(folder_ / "a.igs", entries, unit);
        return openModel(folder_ / "a.igs");
    }

    ScratchFolder folder_;

private slots:
    void aPrimitiveHasItsFormAndItsExactAreaAndVolume() {
        for (const auto& [shape, kind, radius, expected] : std::vector<Primitive>{
                 {BRepPrimAPI_MakeCylinder(5, 20).Shape(), FormKind::Cylinder, 5, {250 * kPi, 500 * kPi}},
                 {BRepPrimAPI_MakeCone(3, 0, 4).Shape(), FormKind::Cone, 3, {24 * kPi, 12 * kPi}},
                 {BRepPrimAPI_MakeSphere(15).Shape(), FormKind::Sphere, 15, {900 * kPi, 4500 * kPi}},
                 {BRepPrimAPI_MakeTorus(30, 8).Shape(), FormKind::Torus, 30, {960 * kPi * kPi, 3840 * kPi * kPi}},
             }) {
            const auto model = openBrep(shape);
            VERIFY_OK(model);
            const Shell& shell = model->bodies().at(0).geometry->shell;
            QVERIFY(isClosed(shell) && shell.faces.at(0).form.kind == kind);
            QCOMPARE(shell.faces.at(0).form.radius, radius);
            VERIFY_NEAR(model->extent.mesh.area / expected.area, 1, 0.005);
            VERIFY_NEAR(model->extent.mesh.volume / expected.volume, 1, 0.015);
            const auto exact = exactIntegrals({folder_ / "a.brep"}, *model);
            VERIFY_OK(exact);
            VERIFY_NEAR(exact->area / expected.area, 1, 1e-7);
            VERIFY_NEAR(exact->volume / expected.volume, 1, 1e-7);
        }
    }

    void aCylinderHasTwoCirclesAndNoSeam() {
        const GeometryPtr cylinder = openBrep(BRepPrimAPI_MakeCylinder(5, 20).Shape()).value().bodies().at(0).geometry;
        QCOMPARE(cylinder->lines.edges.size(), 2U);
        for (const Edge& edge : cylinder->lines.edges) {
            QVERIFY(edge.form.kind == FormKind::Circle && edge.form.radius == 5);
            QVERIFY(edge.leftFace == 0 && edge.rightFace != 0 && edge.rightFace < 3);
        }
    }

    void planesAndNormalsPointOutOfASolidAndItsMirrorImage() {
        gp_Trsf mirror;
        mirror.SetMirror(gp::YOZ());
        for (const TopoDS_Shape& shape : {cube(10), BRepBuilderAPI_Transform(cube(10), mirror, true).Shape()}) {
            const GeometryPtr box = openBrep(shape).value().bodies().at(0).geometry;
            QVERIFY(box->lines.edges.size() == 12 && box->vertices.size() == 8);
            for (const Face& face : box->shell.faces) {
                VERIFY_NEAR(glm::dot(face.form.origin - box->bounds.center(), face.form.axis), 5, 1e-6);
                VERIFY_NEAR(Vec3(box->shell.normals[box->shell.triangles[face.triangles.first].x]), face.form.axis,
                            1e-6);
            }
        }
    }

    void aPartPlacedThriceIsStoredOnceAndMeasuredThrice() {
        const TopoDS_Shape pin = cube(2);
        const auto model = openBrep(moved(compoundOf({moved(pin, 10), moved(pin, 20), moved(pin, 30)}), 100));
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "a(Part 1, Part 1, Part 1)");
        QVERIFY(model->census.parts == 1 && model->census.instances == 3 && model->census.uniqueTriangles == 12);
        VERIFY_NEAR(model->extent.bounds.min, Vec3(110, 0, 0), 1e-6);
        VERIFY_NEAR(model->extent.bounds.max, Vec3(132, 2, 2), 1e-6);
        VERIFY_NEAR(exactIntegrals({folder_ / "a.brep"}, *model).value().volume, 24, 1e-9);
    }

    void aSmallPartKeepsItsSizeAHundredKilometresOut() {
        const auto model = openBrep(BRepPrimAPI_MakeBox(gp_Pnt(1e8, 0, 0), 0.01, 1, 1).Shape());
        VERIFY_NEAR(model.value().extent.bounds.size().x, 0.01, 1e-6);
    }

    void aFreeCurveIsShown() {
        const auto model = openBrep(BRepBuilderAPI_MakeEdge(gp_Circ(gp::XOY(), 7)).Shape());
        VERIFY_OK(model);
        const Edge edge = model->bodies().at(0).geometry->lines.edges.at(0);
        QVERIFY(edge.isFree() && edge.form.radius == 7);
        VERIFY_NEAR(model->extent.bounds.size(), Vec3(14, 14, 0), 0.05);
    }

    void anInchCubeIsConvertedFromAnyUnit() {
        for (const char* unit : {"MM", "INCH", "M"}) {
            const auto model = openIges({{cube(25.4)}}, unit);
            VERIFY_OK(model);
            QVERIFY(std::ranges::count(model->scene[Scene::kModel].properties, Property{"Units", unit}) == 1);
            VERIFY_NEAR(model->extent.bounds.size(), Vec3(25.4), 1e-4);
            VERIFY_NEAR(exactIntegrals({folder_ / "a.igs"}, *model).value().volume, 16387.064, 1e-3);
        }
    }

    void igesKeepsNamesAndAFacesColourBeatsItsSolids() {
        const auto model = openIges({{cube(10), "base", kRed, kGreen}, {cube(5), "lid", kBlue}});
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "base, lid");
        QCOMPARE(facesShownIn(model->bodies().at(0), kRed), 5U);
        QCOMPARE(facesShownIn(model->bodies().at(0), kGreen), 1U);
        QCOMPARE(facesShownIn(model->bodies().at(1), kBlue), 6U);
    }

    void aHeapOfIgesFacesIsOnePartInTheirColours() {
        std::vector<Entry> faces;
        for (TopExp_Explorer it(cube(10), TopAbs_FACE); it.More(); it.Next())
            faces.push_back({it.Current(), nullptr, faces.size() < 2 ? kRed : kBlue});
        const auto model = openIges(faces);
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "a");
        QCOMPARE(facesShownIn(model->bodies().at(0), kRed), 2U);
        QCOMPARE(facesShownIn(model->bodies().at(0), kBlue), 4U);
        VERIFY_NEAR(exactIntegrals({folder_ / "a.igs"}, *model).value().area, 600, 1e-6);
    }

    void aFileIsKnownByItsContentUnderAnyName() {
        writeIges(folder_ / "a.igs", {{cube(1)}});
        VERIFY_OK(openModel(folder_.write("pièce 零件.txt", contentOf(folder_ / "a.igs"))));
        VERIFY_OK(openModel(folder_.write("pièce 零件.txt", brepOf(cube(1)))));
    }

    void aCutFileNeverPassesForWhole() {
        writeIges(folder_ / "a.igs", {{cube(1)}});
        for (const auto& [name, whole] :
             {std::pair("cut.igs", contentOf(folder_ / "a.igs")), {"cut.brep", brepOf(moved(cube(1), 5))}}) {
            const size_t size = whole.find_last_not_of(" \n") + 1;
            for (size_t lost = 1; lost < size; lost += 1 + lost)
                VERIFY_CONTAINS(errorOf(openModel(folder_.write(name, whole.substr(0, size - lost)))), "cut short");
        }
    }
};

QTEST_APPLESS_MAIN(ExactFormatsTest)
#include "exact_formats_test.moc"
