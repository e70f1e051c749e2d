#include "tests/plugins/step/workpiece.h"

#include <BRepAlgoAPI_Cut.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <BRep_Builder.hxx>
#include <IGESControl_Controller.hxx>
#include <IGESControl_Writer.hxx>
#include <TopExp_Explorer.hxx>

#include "tests/plugins/step/oracle.h"

namespace trammel::test {
namespace {

TopoDS_Shape rod(const Vec3& top, double diameter, double height) {
    return BRepPrimAPI_MakeCylinder(gp_Ax2({top.x, top.y, top.z - height}, gp::DZ()), diameter / 2, height).Shape();
}

TopoDS_Shape drilled(const TopoDS_Shape& shape, const TopoDS_Shape& drill) {
    return TopExp_Explorer(BRepAlgoAPI_Cut(shape, drill).Shape(), TopAbs_SOLID).Current();
}

TopoDS_Shape plate() {
    TopoDS_Shape shape = BRepPrimAPI_MakeBox(100, 60, 10).Shape();
    for (const Vec3& hole : kHoles) shape = drilled(shape, rod(hole, 10, 10));
    return shape;
}

}  // namespace

void writeWorkpiece(const std::filesystem::path& file) {
    TopoDS_Compound all;
    BRep_Builder().MakeCompound(all);
    for (const TopoDS_Shape& part :
         {plate(), drilled(rod(kTubeTop, 16, 20), rod(kTubeTop, 12, 20)), rod(kPinTop, 10, 30)})
        BRep_Builder().Add(all, part);
    if (file.extension() != ".igs") return writeStep(all, file);
    IGESControl_Controller::Init();
    IGESControl_Writer writer("MM", 1);
    for (TopExp_Explorer it(all, TopAbs_SOLID); it.More(); it.Next()) writer.AddShape(it.Current());
    writer.Write(file.c_str());
}

void writeTorus(const std::filesystem::path& file, const Mat4& placement) {
    const gp_Ax2 axes({placement[3].x, placement[3].y, placement[3].z},
                      {placement[2].x, placement[2].y, placement[2].z});
    writeStep(BRepPrimAPI_MakeTorus(axes, 10, 2).Shape(), file);
}

void writeSplinePlate(const std::filesystem::path& file) {
    writeStep(BRepBuilderAPI_NurbsConvert(plate()).Shape(), file);
}

}  // namespace trammel::test
