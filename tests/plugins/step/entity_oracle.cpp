#include "tests/plugins/step/entity_oracle.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp.hxx>
#include <Bnd_Box.hxx>
#include <GCPnts_AbscissaPoint.hxx>
#include <GProp_GProps.hxx>
#include <STEPControl_Reader.hxx>
#include <StepData_StepModel.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_DataMapOfShapeShape.hxx>
#include <TopoDS.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>
#include <map>

namespace trammel::test {
namespace {

constexpr double kPrecision = 1e-10;

TopoDS_Shape placed(const TopoDS_Shape& shape, const Mat4& m) {
    gp_Trsf transform;
    transform.SetValues(m[0].x, m[1].x, m[2].x, m[3].x, m[0].y, m[1].y, m[2].y, m[3].y, m[0].z, m[1].z, m[2].z, m[3].z);
    return BRepBuilderAPI_Transform(shape, transform, true).Shape();
}

}  // namespace

struct EntityOracle::Shapes {
    std::map<SourceNumber, TopoDS_Shape> byNumber;
    TopTools_DataMapOfShapeShape solidOfFace;

    const TopoDS_Shape* find(SourceNumber number) const {
        const auto found = byNumber.find(number);
        return found != byNumber.end() ? &found->second : nullptr;
    }

    const TopoDS_Shape* solidAround(SourceNumber face) const {
        const TopoDS_Shape* shape = find(face);
        const TopExp_Explorer first(shape != nullptr ? *shape : TopoDS_Shape(), TopAbs_FACE);
        return first.More() ? solidOfFace.Seek(first.Current()) : nullptr;
    }
};

EntityOracle::EntityOracle(const std::filesystem::path& file) : shapes_(std::make_unique<Shapes>()) {
    STEPControl_Reader reader;
    if (reader.ReadFile(file.c_str()) != IFSelect_RetDone) return;
    reader.TransferRoots();
    const Handle(StepData_StepModel) model = reader.StepModel();
    for (int i = 1; i <= model->NbEntities(); ++i) {
        const TopoDS_Shape shape =
            TransferBRep::ShapeResult(reader.WS()->TransferReader()->TransientProcess(), model->Value(i));
        if (shape.IsNull()) continue;
        shapes_->byNumber[model->IdentLabel(model->Value(i))] = shape;
        if (!model->Value(i)->IsKind("StepShape_ManifoldSolidBrep")) continue;
        for (TopExp_Explorer it(shape, TopAbs_FACE); it.More(); it.Next())
            shapes_->solidOfFace.Bind(it.Current(), shape);
    }
}

EntityOracle::~EntityOracle() = default;

std::optional<double> EntityOracle::lengthOf(SourceNumber edge) const {
    const TopoDS_Shape* shape = shapes_->find(edge);
    if (shape == nullptr) return std::nullopt;
    double length = 0;
    for (TopExp_Explorer it(*shape, TopAbs_EDGE); it.More(); it.Next())
        length += GCPnts_AbscissaPoint::Length(BRepAdaptor_Curve(TopoDS::Edge(it.Current())), kPrecision);
    return length;
}

std::optional<double> EntityOracle::areaOf(SourceNumber face) const {
    const TopoDS_Shape* shape = shapes_->find(face);
    if (shape == nullptr) return std::nullopt;
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(*shape, properties, kPrecision);
    return std::abs(properties.Mass());
}

std::optional<double> EntityOracle::radiusOf(SourceNumber entity) const {
    const TopoDS_Shape* shape = shapes_->find(entity);
    if (shape == nullptr) return std::nullopt;
    if (const TopExp_Explorer face(*shape, TopAbs_FACE); face.More()) {
        const BRepAdaptor_Surface surface(TopoDS::Face(face.Current()));
        if (surface.GetType() == GeomAbs_Sphere) return surface.Sphere().Radius();
        return surface.GetType() == GeomAbs_Cylinder ? std::optional(surface.Cylinder().Radius()) : std::nullopt;
    }
    const BRepAdaptor_Curve curve(TopoDS::Edge(TopExp_Explorer(*shape, TopAbs_EDGE).Current()));
    return curve.GetType() == GeomAbs_Circle ? std::optional(curve.Circle().Radius()) : std::nullopt;
}

std::optional<Moments> EntityOracle::momentsAround(SourceNumber face) const {
    const TopoDS_Shape* solid = shapes_->solidAround(face);
    if (solid == nullptr) return std::nullopt;
    GProp_GProps properties;
    BRepGProp::VolumeProperties(*solid, properties, kPrecision);
    const gp_Pnt center = properties.CentreOfMass();
    return Moments{std::abs(properties.Mass()), {center.X(), center.Y(), center.Z()}};
}

std::optional<Vec3> EntityOracle::sizeAround(SourceNumber face, const Mat4& placement) const {
    const TopoDS_Shape* solid = shapes_->solidAround(face);
    if (solid == nullptr) return std::nullopt;
    Bnd_Box box;
    BRepBndLib::AddOptimal(placed(*solid, placement), box, false, false);
    const gp_XYZ size = box.CornerMax().XYZ() - box.CornerMin().XYZ();
    return Vec3(size.X(), size.Y(), size.Z());
}

std::optional<double> EntityOracle::distance(SourceNumber first, const Mat4& firstPlacement, SourceNumber second,
                                             const Mat4& secondPlacement) const {
    const TopoDS_Shape* a = shapes_->find(first);
    const TopoDS_Shape* b = shapes_->find(second);
    if (a == nullptr || b == nullptr) return std::nullopt;
    const BRepExtrema_DistShapeShape distance(placed(*a, firstPlacement), placed(*b, secondPlacement));
    return distance.IsDone() ? std::optional(distance.Value()) : std::nullopt;
}

}  // namespace trammel::test
