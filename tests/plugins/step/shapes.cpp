#include "tests/plugins/step/shapes.h"

#include <BRepAlgoAPI_Common.hxx>
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepAlgoAPI_Fuse.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepLib.hxx>
#include <BRepOffsetAPI_MakePipeShell.hxx>
#include <BRepOffsetAPI_MakeThickSolid.hxx>
#include <BRepOffsetAPI_ThruSections.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>
#include <BRep_Builder.hxx>
#include <GC_MakeArcOfCircle.hxx>
#include <Geom2d_Line.hxx>
#include <GeomAPI_Interpolate.hxx>
#include <GeomAPI_PointsToBSplineSurface.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <TColgp_Array2OfPnt.hxx>
#include <TColgp_HArray1OfPnt.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <gp_Circ.hxx>
#include <map>
#include <random>

#include "core/math/vector.h"

namespace trammel::test {
namespace {

using Shape = TopoDS_Shape;

class Maker {
public:
    explicit Maker(unsigned seed) : random_(seed) {}

    // Standard distributions differ between libraries.
    double between(double low, double high) { return std::lerp(low, high, static_cast<double>(random_()) / 0x1p32); }
    gp_Pnt point(double reach) {
        return gp_XYZ{between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }
    gp_Dir direction() { return point(1).XYZ(); }

    Shape drilled(Shape shape, int holes, double reach) {
        for (int i = 0; i < holes; ++i) {
            const gp_Dir along = direction();
            const gp_Pnt start = point(reach).Translated(gp_Vec(along) * -100);
            shape = BRepAlgoAPI_Cut(shape, BRepPrimAPI_MakeCylinder({start, along}, between(0.5, 3), 200)).Shape();
        }
        return shape;
    }

    // What lies on one side of a plane.
    static Shape sliced(const Shape& shape, const gp_Pnt& through, const gp_Dir& normal) {
        return BRepAlgoAPI_Common(shape, BRepPrimAPI_MakeCylinder({through, normal}, 500, 500)).Shape();
    }

    static TopoDS_Edge spline(const std::vector<gp_Pnt>& points, bool closed) {
        const Handle(TColgp_HArray1OfPnt) array = new TColgp_HArray1OfPnt(1, static_cast<int>(points.size()));
        for (size_t i = 0; i < points.size(); ++i) array->SetValue(static_cast<int>(i) + 1, points[i]);
        GeomAPI_Interpolate fit(array, closed, 1e-7);
        fit.Perform();
        return BRepBuilderAPI_MakeEdge(fit.Curve());
    }

    TopoDS_Wire blob(double radius, double height) {
        std::vector<gp_Pnt> points;
        for (int i = 0; i < 7; ++i) {
            const double r = radius * between(0.8, 1.2);
            points.emplace_back(r * std::cos(i * kTau / 7), r * std::sin(i * kTau / 7), height);
        }
        return BRepBuilderAPI_MakeWire(spline(points, true));
    }

    Shape loft(bool pointed) {
        BRepOffsetAPI_ThruSections sections(true);
        for (const double height : {-15.0, 0.0, 12.0}) sections.AddWire(blob(between(8, 14), height));
        if (pointed) sections.AddVertex(BRepBuilderAPI_MakeVertex({0, 0, 25}));
        return sections.Shape();
    }

    // The profile starts and ends on the z axis.
    static Shape turned(const TopoDS_Edge& profile, double angle) {
        const TopoDS_Edge axis = BRepBuilderAPI_MakeEdge(TopExp::LastVertex(profile), TopExp::FirstVertex(profile));
        const Shape face = BRepBuilderAPI_MakeFace(BRepBuilderAPI_MakeWire(profile, axis).Wire());
        return BRepPrimAPI_MakeRevol(face, gp::OZ(), angle);
    }

    // One end of a torus that crosses its axis.
    Shape spindle(double radius) {
        const GC_MakeArcOfCircle arc(gp_Pnt(0, 0, -9), gp_Pnt(radius, 0, 0), gp_Pnt(0, 0, 9));
        return sliced(turned(BRepBuilderAPI_MakeEdge(arc.Value()), kTau), point(2), {0.1, 0, 1});
    }

    static Shape rounded(const Shape& shape, double radius) {
        BRepFilletAPI_MakeFillet fillet(shape);
        for (TopExp_Explorer it(shape, TopAbs_EDGE); it.More(); it.Next())
            fillet.Add(radius, TopoDS::Edge(it.Current()));
        return fillet.Shape();
    }

    static Shape spring(double turns, double wire) {
        const Handle(Geom_Surface) cylinder = new Geom_CylindricalSurface(gp::XOY(), 10);
        const Handle(Geom2d_Curve) slope = new Geom2d_Line(gp_Pnt2d(0, 0), gp_Dir2d(kTau, 5));
        const TopoDS_Edge helix = BRepBuilderAPI_MakeEdge(slope, cylinder, 0, turns * std::hypot(kTau, 5));
        BRepLib::BuildCurves3d(helix, 1e-5, GeomAbs_C1, 14, 200);
        BRepOffsetAPI_MakePipeShell pipe{BRepBuilderAPI_MakeWire(helix)};
        pipe.SetMode(true);
        pipe.Add(BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(gp_Circ({{10, 0, 0}, gp::DY()}, wire))));
        pipe.Build();
        pipe.MakeSolid();
        return pipe.Shape();
    }

    Shape offsetSheet() {
        TColgp_Array2OfPnt grid(1, 5, 1, 5);
        for (int i = 1; i <= 5; ++i) {
            for (int j = 1; j <= 5; ++j) grid(i, j) = {10.0 * i, 10.0 * j, between(-0.7, 0.7)};
        }
        BRepOffsetAPI_MakeThickSolid thick;
        thick.MakeThickSolidBySimple(BRepBuilderAPI_MakeFace(GeomAPI_PointsToBSplineSurface(grid).Surface(), 1e-7),
                                     1.5);
        TopoDS_Solid solid = TopoDS::Solid(thick.Shape());
        BRepLib::OrientClosedSolid(solid);
        return solid;
    }

private:
    std::mt19937 random_;
};

Shape box() {
    return BRepPrimAPI_MakeBox(gp_Pnt(-15, -10, -8), gp_Pnt(15, 10, 8));
}

Shape rod(double radius) {
    return BRepPrimAPI_MakeCylinder({{0, 0, -15}, gp::DZ()}, radius, 30);
}

const std::map<std::string, Shape (*)(Maker&)>& recipes() {
    static const std::map<std::string, Shape (*)(Maker&)> kRecipes{
        {"drilled box", [](Maker& m) { return m.drilled(box(), 4, 6); }},
        {"drilled tube", [](Maker& m) { return m.drilled(BRepAlgoAPI_Cut(rod(12), rod(m.between(9, 11.95))), 6, 6); }},
        {"cone", [](Maker& m) -> Shape { return BRepPrimAPI_MakeCone(m.between(3, 20), 0, 20); }},
        {"sliced cone",
         [](Maker& m) {
             return Maker::sliced(BRepPrimAPI_MakeCone(12, 0, 20), m.point(3).Translated({0, 0, 6}), m.direction());
         }},
        {"sphere", [](Maker& m) -> Shape { return BRepPrimAPI_MakeSphere(m.between(1, 20)); }},
        {"sphere wedge", [](Maker& m) -> Shape { return BRepPrimAPI_MakeSphere(15, m.between(0.3, 6)); }},
        {"drilled sphere", [](Maker& m) { return m.drilled(BRepPrimAPI_MakeSphere(15), 3, 7); }},
        {"torus", [](Maker& m) -> Shape { return BRepPrimAPI_MakeTorus(30, m.between(2, 25)); }},
        {"elbow", [](Maker& m) { return m.drilled(BRepPrimAPI_MakeTorus(12, 7, m.between(0.5, 6)), 1, 8); }},
        {"drilled torus", [](Maker& m) { return m.drilled(BRepPrimAPI_MakeTorus(12, 7), 3, 8); }},
        {"apple", [](Maker& m) { return m.spindle(m.between(10, 20)); }},
        {"lemon", [](Maker& m) { return m.spindle(m.between(2, 8)); }},
        {"vase",
         [](Maker& m) {
             const TopoDS_Edge profile = Maker::spline(
                 {{0, 0, -15}, {m.between(8, 14), 0, -8}, {m.between(4, 9), 0, 3}, {7, 0, 11}, {0, 0, 16}}, false);
             return m.drilled(Maker::turned(profile, std::min(kTau, m.between(2, 12))), 1, 4);
         }},
        {"extrusion",
         [](Maker& m) {
             return m.drilled(BRepPrimAPI_MakePrism(BRepBuilderAPI_MakeFace(m.blob(12, -10)), gp_Vec(3, 1, 20)), 2, 5);
         }},
        {"loft", [](Maker& m) { return m.drilled(m.loft(false), 2, 4); }},
        {"pointed loft", [](Maker& m) { return m.loft(true); }},
        {"rounded box",
         [](Maker& m) { return Maker::rounded(Maker::sliced(box(), m.point(4), m.direction()), m.between(0.2, 1.5)); }},
        {"rounded boss",
         [](Maker& m) {
             const Shape boss =
                 BRepPrimAPI_MakeCylinder({m.point(1), gp_Dir(0.2, 1, m.between(-0.4, 0.4))}, m.between(3, 6), 25);
             return Maker::rounded(BRepAlgoAPI_Fuse(rod(10), boss), m.between(0.3, 1.5));
         }},
        {"spring", [](Maker& m) { return Maker::spring(m.between(1, 4), 1.5); }},
        {"offset", [](Maker& m) { return m.offsetSheet(); }},
        {"void", [](Maker& m) -> Shape { return BRepAlgoAPI_Cut(box(), BRepPrimAPI_MakeSphere(m.point(2), 5)); }},
    };
    return kRecipes;
}

// The face's edges, less its seams, chained into as many wires as they make.
TopoDS_Face withoutSeams(const TopoDS_Face& given) {
    const TopoDS_Face face = TopoDS::Face(given.Oriented(TopAbs_FORWARD));
    std::vector<TopoDS_Edge> edges;
    bool hasSeam = false;
    for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
        const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
        hasSeam = hasSeam || BRep_Tool::IsClosed(edge, face);
        if (!BRep_Tool::IsClosed(edge, face) && !BRep_Tool::Degenerated(edge)) edges.push_back(edge);
    }
    if (!hasSeam || edges.empty()) return given;
    const BRep_Builder builder;
    TopoDS_Face result = TopoDS::Face(face.EmptyCopied());
    while (!edges.empty()) {
        TopoDS_Wire wire;
        builder.MakeWire(wire);
        for (auto next = edges.begin(); next != edges.end();) {
            const TopoDS_Vertex end = TopExp::LastVertex(*next, true);
            builder.Add(wire, *next);
            edges.erase(next);
            next = std::ranges::find_if(
                edges, [&](const TopoDS_Edge& edge) { return TopExp::FirstVertex(edge, true).IsSame(end); });
        }
        builder.Add(result, wire);
    }
    return TopoDS::Face(result.Oriented(given.Orientation()));
}

Shape seamless(const Shape& shape) {
    if (shape.ShapeType() == TopAbs_FACE) return withoutSeams(TopoDS::Face(shape));
    Shape copy = shape.EmptyCopied();
    for (TopoDS_Iterator it(shape); it.More(); it.Next()) BRep_Builder().Add(copy, seamless(it.Value()));
    copy.Closed(shape.Closed());
    return copy;
}

}  // namespace

std::vector<std::string> shapeNames() {
    std::vector<std::string> names;
    for (const auto& [name, recipe] : recipes()) names.push_back(name);
    return names;
}

TestShape makeShape(const std::string& name, Dialect dialect, unsigned seed) {
    try {
        Maker maker(seed);
        const TopExp_Explorer solids(recipes().at(name)(maker), TopAbs_SOLID);
        if (!solids.More()) return {};
        gp_Trsf placement;
        placement.SetRotation({maker.point(100), maker.direction()}, 1);
        Shape shape = BRepBuilderAPI_Transform(solids.Current(), placement, true);
        // For some seeds OpenCASCADE takes many minutes to convert an offset.
        if (dialect == Dialect::Splines && name != "offset") shape = BRepBuilderAPI_NurbsConvert(shape);
        if (!BRepCheck_Analyzer(shape).IsValid()) return {};
        return {shape, dialect == Dialect::Seamless ? seamless(shape) : shape};
    } catch (const Standard_Failure&) {
        return {};
    }
}

}  // namespace trammel::test
