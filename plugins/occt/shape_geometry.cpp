#include "plugins/occt/shape_geometry.h"

#include <BRepBndLib.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Tool.hxx>
#include <GCPnts_TangentialDeflection.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>

#include "plugins/occt/forms.h"

namespace trammel::occt {
namespace {

constexpr double kLeastChord = 1e-6;

Box boundsOf(const TopoDS_Shape& shape) {
    Bnd_Box box;
    BRepBndLib::Add(shape, box, false);
    box = box.FinitePart();
    return box.IsVoid() ? Box() : Box{toVec(box.CornerMin()), toVec(box.CornerMax())};
}

class ShapeConverter {
public:
    ShapeConverter(const TopoDS_Shape& shape, double chord, double angle, const ShapeNotes& notes)
        : shape_(shape), chord_(chord), angle_(angle), notes_(notes) {
        TopExp::MapShapes(shape, TopAbs_FACE, faces_);
        TopExp::MapShapes(shape, TopAbs_EDGE, edges_);
        TopExp::MapShapes(shape, TopAbs_VERTEX, vertices_);
        edgeIndex_.resize(edges_.Extent() + 1, kNoIndex);
        vertexDone_.resize(vertices_.Extent() + 1);
    }

    Geometry run() {
        const Box bounds = boundsOf(shape_);
        if (!bounds.empty()) out_.origin = bounds.center();
        for (TopExp_Explorer solid(shape_, TopAbs_SOLID); solid.More(); solid.Next()) {
            const auto first = static_cast<uint32_t>(out_.shell.faces.size());
            bool watertight = true;
            for (TopExp_Explorer it(solid.Current(), TopAbs_SHELL); it.More(); it.Next())
                watertight &= BRep_Tool::IsClosed(it.Current());
            for (TopExp_Explorer it(solid.Current(), TopAbs_FACE); it.More(); it.Next())
                watertight &= addFace(TopoDS::Face(it.Current()));
            addSolid(out_.shell, first, watertight);
        }
        for (TopExp_Explorer it(shape_, TopAbs_FACE, TopAbs_SOLID); it.More(); it.Next())
            addFace(TopoDS::Face(it.Current()));
        for (TopExp_Explorer it(shape_, TopAbs_EDGE, TopAbs_FACE); it.More(); it.Next())
            addEdge(TopoDS::Edge(it.Current()), kNoIndex, {});
        for (TopExp_Explorer it(shape_, TopAbs_VERTEX, TopAbs_EDGE); it.More(); it.Next()) {
            out_.points.positions.push_back(out_.relative(toVec(BRep_Tool::Pnt(TopoDS::Vertex(it.Current())))));
        }
        return std::move(out_);
    }

private:
    SourceNumber numberOf(const TopoDS_Shape& shape, const TopTools_IndexedMapOfShape& order) const {
        if (notes_.numbers.IsEmpty()) return order.FindIndex(shape);
        const SourceNumber* number = notes_.numbers.Seek(shape);
        return number != nullptr ? *number : 0;
    }

    Color colorOf(const TopoDS_Shape& shape) const {
        const Color* color = notes_.colors.Seek(shape);
        return color != nullptr ? *color : kNoColor;
    }

    // False if it has no triangles.
    bool addFace(const TopoDS_Face& face) {
        Shell& shell = out_.shell;
        const auto index = static_cast<uint32_t>(shell.faces.size());
        const auto base = static_cast<uint32_t>(shell.positions.size());
        Face added{.triangles = {static_cast<uint32_t>(shell.triangles.size()), 0},
                   .color = colorOf(face),
                   .source = numberOf(face, faces_)};
        TopLoc_Location location;
        const Handle(Poly_Triangulation) mesh = BRep_Tool::Triangulation(face, location);
        if (!mesh.IsNull()) {
            addTriangles(*mesh, location, face.Orientation() == TopAbs_REVERSED);
            added.triangles.count = mesh->NbTriangles();
        }
        if (BRep_Tool::IsGeometric(face)) {
            const BRepAdaptor_Surface surface(face, false);
            added.form = formOf(surface);
            if (!mesh.IsNull() && mesh->HasUVNodes()) takeNormalsFrom(surface, *mesh, base);
        }
        shell.faces.push_back(added);
        for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
            const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
            if (BRep_Tool::IsClosed(edge, face)) continue;  // a seam is no edge of the part
            std::vector<Vec3f> points;
            const auto polygon = mesh.IsNull() ? nullptr : BRep_Tool::PolygonOnTriangulation(edge, mesh, location);
            for (int i = 1; !polygon.IsNull() && i <= polygon->NbNodes(); ++i)
                points.push_back(shell.positions[base + polygon->Node(i) - 1]);
            addEdge(edge, index, std::move(points));
        }
        return added.triangles.count > 0;
    }

    void addTriangles(const Poly_Triangulation& mesh, const TopLoc_Location& location, bool reversed) {
        Shell& shell = out_.shell;
        const auto base = static_cast<uint32_t>(shell.positions.size());
        for (int i = 1; i <= mesh.NbNodes(); ++i)
            shell.positions.push_back(out_.relative(toVec(mesh.Node(i).Transformed(location))));
        shell.normals.resize(shell.positions.size(), Vec3f(0));
        const bool turned = reversed != location.Transformation().IsNegative();
        for (int i = 1; i <= mesh.NbTriangles(); ++i) {
            const Poly_Triangle& nodes = mesh.Triangle(i);
            const Triangle t = Triangle(nodes(1), nodes(turned ? 3 : 2), nodes(turned ? 2 : 3)) + (base - 1);
            shell.triangles.push_back(t);
            const Vec3f normal =
                glm::cross(shell.positions[t.y] - shell.positions[t.x], shell.positions[t.z] - shell.positions[t.x]);
            for (const uint32_t corner : {t.x, t.y, t.z}) shell.normals[corner] += normal;
        }
        for (size_t i = base; i < shell.normals.size(); ++i)
            shell.normals[i] = normalizedOr(shell.normals[i], Vec3f(0, 0, 1));
    }

    // The triangles' normals stay at poles, where the surface has none.
    void takeNormalsFrom(const BRepAdaptor_Surface& surface, const Poly_Triangulation& mesh, uint32_t base) {
        constexpr double kDegenerate = 1e-7;
        for (int i = 1; i <= mesh.NbNodes(); ++i) {
            gp_Pnt point;
            gp_Vec du;
            gp_Vec dv;
            surface.D1(mesh.UVNode(i).X(), mesh.UVNode(i).Y(), point, du, dv);
            const Vec3 exact = toVec(du ^ dv);
            if (!(glm::length(exact) > kDegenerate * (du.SquareMagnitude() + dv.SquareMagnitude()))) continue;
            Vec3f& normal = out_.shell.normals[base + i - 1];
            normal = Vec3f(glm::normalize(glm::dot(exact, Vec3(normal)) < 0 ? -exact : exact));
        }
    }

    void addEdge(const TopoDS_Edge& edge, uint32_t face, std::vector<Vec3f> points) {
        uint32_t& index = edgeIndex_[edges_.FindIndex(edge)];
        if (index != kNoIndex) {
            if (face != kNoIndex) out_.lines.edges[index].rightFace = face;
            return;
        }
        if (BRep_Tool::Degenerated(edge) || !BRep_Tool::IsGeometric(edge)) return;
        const BRepAdaptor_Curve curve(edge);
        if (points.size() < 2) points = sample(curve);
        if (points.size() < 2) return;
        index = static_cast<uint32_t>(out_.lines.edges.size());
        Edge& added = addCurve(out_.lines, points);
        added.leftFace = face;
        added.color = colorOf(edge);
        added.source = numberOf(edge, edges_);
        added.form = formOf(curve);
        for (TopExp_Explorer it(edge, TopAbs_VERTEX); it.More(); it.Next()) {
            auto done = vertexDone_[vertices_.FindIndex(it.Current())];
            if (!done)
                out_.vertices.push_back(
                    {toVec(BRep_Tool::Pnt(TopoDS::Vertex(it.Current()))), numberOf(it.Current(), vertices_)});
            done = true;
        }
    }

    std::vector<Vec3f> sample(const BRepAdaptor_Curve& curve) const {
        if (Precision::IsInfinite(curve.FirstParameter()) || Precision::IsInfinite(curve.LastParameter())) return {};
        const GCPnts_TangentialDeflection samples(curve, angle_ / 2, chord_);
        std::vector<Vec3f> points;
        for (int i = 1; i <= samples.NbPoints(); ++i) points.push_back(out_.relative(toVec(samples.Value(i))));
        return points;
    }

    const TopoDS_Shape& shape_;
    double chord_;
    double angle_;
    const ShapeNotes& notes_;
    TopTools_IndexedMapOfShape faces_;
    TopTools_IndexedMapOfShape edges_;
    TopTools_IndexedMapOfShape vertices_;
    std::vector<uint32_t> edgeIndex_;  // in the geometry, by index in edges_
    std::vector<bool> vertexDone_;
    Geometry out_;
};

}  // namespace

double diagonalOf(const TopoDS_Shape& shape) {
    return boundsOf(shape).diagonal();
}

Geometry meshShape(const TopoDS_Shape& shape, double chord, double angle, const ShapeNotes& notes) {
    chord = std::max(chord, kLeastChord);
    const BRepMesh_IncrementalMesh mesher(shape, chord, false, angle, true);
    return ShapeConverter(shape, chord, angle, notes).run();
}

}  // namespace trammel::occt
