#include "solids.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepAlgoAPI_Fuse.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepOffsetAPI_MakePipe.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <GC_MakeArcOfCircle.hxx>
#include <NCollection_List.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <cmath>
#include <gp_Circ.hxx>
#include <numbers>
#include <stdexcept>

namespace trammel::sample {
namespace {

constexpr double kDegree = std::numbers::pi / 180;
constexpr double kTolerance = 1e-3;

gp_Trsf rotation(const gp_Ax1& axis, double angle) {
    gp_Trsf result;
    result.SetRotation(axis, angle * kDegree);
    return result;
}

// Where a path leaves the straight before a corner, its heading there, and where it joins the next straight.
struct Bend {
    gp_Pnt entry;
    gp_Vec heading;
    gp_Pnt exit;
};

Bend bendAt(const std::vector<gp_Pnt>& points, size_t index, double radius) {
    const size_t count = points.size();
    const gp_Pnt& corner = points[index];
    const gp_Vec in = gp_Vec(points[(index + count - 1) % count], corner).Normalized();
    const gp_Vec out = gp_Vec(corner, points[(index + 1) % count]).Normalized();
    const double setback = radius > 0 ? radius * std::tan(in.Angle(out) / 2) : 0;
    return {corner.Translated(-setback * in), in, corner.Translated(setback * out)};
}

enum class Ends : bool { Open, Closed };

TopoDS_Wire wireOf(const Outline& outline, const gp_Pnt& origin, const gp_Vec& u, const gp_Vec& v, Ends ends) {
    std::vector<gp_Pnt> points;
    for (const Corner& corner : outline) points.push_back(origin.Translated(corner.u * u + corner.v * v));

    BRepBuilderAPI_MakeWire wire;
    const size_t sides = ends == Ends::Closed ? points.size() : points.size() - 1;
    for (size_t i = 0; i < sides; ++i) {
        const size_t following = (i + 1) % points.size();
        const Bend bend = bendAt(points, i, outline[i].radius);
        const Bend next = bendAt(points, following, outline[following].radius);
        if (outline[i].radius > 0) {
            wire.Add(BRepBuilderAPI_MakeEdge(GC_MakeArcOfCircle(bend.entry, bend.heading, bend.exit).Value()).Edge());
        }
        const double straight = gp_Vec(bend.exit, next.entry).Dot(next.heading);
        if (straight < -kTolerance) throw std::runtime_error("the radii of two corners overlap");
        if (straight > kTolerance) wire.Add(BRepBuilderAPI_MakeEdge(bend.exit, next.entry).Edge());
    }
    return wire.Wire();
}

TopoDS_Shape faceOf(const TopoDS_Wire& wire) {
    return BRepBuilderAPI_MakeFace(wire, true).Shape();
}

TopoDS_Shape prism(const Outline& outline, const gp_Vec& u, const gp_Vec& v, const gp_Vec& along, Span span) {
    const TopoDS_Wire wire = wireOf(outline, gp_Pnt(along.XYZ() * span.from), u, v, Ends::Closed);
    return BRepPrimAPI_MakePrism(faceOf(wire), along * (span.to - span.from), true).Shape();
}

// The kernel wraps results in compounds, which STEP would hold as one more level of assembly.
TopoDS_Shape onlySolid(const TopoDS_Shape& shape) {
    std::vector<TopoDS_Shape> solids;
    for (TopExp_Explorer it(shape, TopAbs_SOLID); it.More(); it.Next()) solids.push_back(it.Current());
    if (solids.size() != 1) throw std::runtime_error("an operation did not leave exactly one solid");
    return solids.front();
}

template <class Operation>
TopoDS_Shape combined(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& others) {
    NCollection_List<TopoDS_Shape> arguments;
    NCollection_List<TopoDS_Shape> operands;
    arguments.Append(shape);
    for (const TopoDS_Shape& other : others) operands.Append(other);
    Operation operation;
    operation.SetArguments(arguments);
    operation.SetTools(operands);
    operation.SetNonDestructive(true);
    operation.Build();
    if (operation.HasErrors()) throw std::runtime_error("a Boolean operation failed");
    operation.SimplifyResult();
    return onlySolid(operation.Shape());
}

bool liesAt(const TopoDS_Edge& edge, const gp_Dir& axis, double level) {
    const BRepAdaptor_Curve curve(edge);
    return std::ranges::all_of(std::initializer_list<double>{0, 0.5, 1}, [&](double share) {
        const gp_Pnt point = curve.Value(std::lerp(curve.FirstParameter(), curve.LastParameter(), share));
        return std::abs(point.XYZ().Dot(axis.XYZ()) - level) < kTolerance;
    });
}

TopoDS_Shape filleted(const TopoDS_Shape& shape, const gp_Dir& axis, const std::vector<double>& levels, double radius) {
    BRepFilletAPI_MakeFillet fillet(shape);
    for (TopExp_Explorer it(shape, TopAbs_EDGE); it.More(); it.Next()) {
        const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
        if (std::ranges::any_of(levels, [&](double level) { return liesAt(edge, axis, level); })) {
            fillet.Add(radius, edge);
        }
    }
    return onlySolid(fillet.Shape());
}

}  // namespace

Outline rectangle(Span u, Span v, double radius) {
    return {{u.from, v.from, radius}, {u.to, v.from, radius}, {u.to, v.to, radius}, {u.from, v.to, radius}};
}

gp_Trsf at(double x, double y, double z) {
    gp_Trsf result;
    result.SetTranslation(gp_Vec(x, y, z));
    return result;
}

gp_Trsf at(const gp_XY& point, double y) {
    return at(point.X(), y, point.Y());
}
gp_Trsf pitched(double angle) {
    return rotation(gp::OY(), -angle);
}
gp_Trsf aboutX(double angle) {
    return rotation(gp::OX(), angle);
}
gp_Trsf aboutZ(double angle) {
    return rotation(gp::OZ(), angle);
}

gp_Trsf aimed(const gp_XY& from, const gp_XY& to, double y) {
    const gp_XY direction = to - from;
    return at(from, y) * pitched(std::atan2(direction.Y(), direction.X()) / kDegree);
}

gp_XY carried(const gp_XY& point, const gp_Trsf& placement) {
    const gp_Pnt result = gp_Pnt(point.X(), 0, point.Y()).Transformed(placement);
    return {result.X(), result.Z()};
}

TopoDS_Shape sidePrism(const Outline& outline, Span y) {
    return prism(outline, gp::DX(), gp::DZ(), gp::DY(), y);
}
TopoDS_Shape planPrism(const Outline& outline, Span z) {
    return prism(outline, gp::DX(), gp::DY(), gp::DZ(), z);
}
TopoDS_Shape frontPrism(const Outline& outline, Span x) {
    return prism(outline, gp::DY(), gp::DZ(), gp::DX(), x);
}

TopoDS_Shape disc(const gp_XY& centre, double radius, Span y) {
    const gp_Ax2 axes(gp_Pnt(centre.X(), y.from, centre.Y()), gp::DY(), -gp::DZ());
    return BRepPrimAPI_MakeCylinder(axes, radius, y.to - y.from).Shape();
}

TopoDS_Shape turned(const Outline& outline) {
    const TopoDS_Wire wire = wireOf(outline, gp::Origin(), -gp::DZ(), gp::DY(), Ends::Closed);
    return BRepPrimAPI_MakeRevol(faceOf(wire), gp::OY()).Shape();
}

TopoDS_Shape turnedSymmetric(const Outline& half) {
    Outline whole(half.rbegin(), half.rend());
    for (Corner& corner : whole) corner.v = -corner.v;
    whole.insert(whole.end(), half.begin(), half.end());
    return turned(whole);
}

TopoDS_Shape bentBar(const Outline& path, double radius) {
    const gp_Pnt start(path[0].u, 0, path[0].v);
    const gp_Vec heading(start, gp_Pnt(path[1].u, 0, path[1].v));
    const TopoDS_Edge section = BRepBuilderAPI_MakeEdge(gp_Circ(gp_Ax2(start, heading, gp::DY()), radius));
    const TopoDS_Wire spine = wireOf(path, gp::Origin(), gp::DX(), gp::DZ(), Ends::Open);
    return onlySolid(BRepOffsetAPI_MakePipe(spine, faceOf(BRepBuilderAPI_MakeWire(section))).Shape());
}

TopoDS_Shape moved(const TopoDS_Shape& shape, const gp_Trsf& placement) {
    return BRepBuilderAPI_Transform(shape, placement, true).Shape();
}

TopoDS_Shape fused(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& additions) {
    return combined<BRepAlgoAPI_Fuse>(shape, additions);
}

TopoDS_Shape cut(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& removals) {
    return combined<BRepAlgoAPI_Cut>(shape, removals);
}

TopoDS_Shape filletedAtY(const TopoDS_Shape& shape, const std::vector<double>& levels, double radius) {
    return filleted(shape, gp::DY(), levels, radius);
}

TopoDS_Shape filletedAtZ(const TopoDS_Shape& shape, const std::vector<double>& levels, double radius) {
    return filleted(shape, gp::DZ(), levels, radius);
}

TopoDS_Shape softPrism(const Outline& outline, Span y, double radius) {
    return filletedAtY(sidePrism(outline, y), {y.from, y.to}, radius);
}

}  // namespace trammel::sample
