#include "plugins/occt/part_shape.h"

#include <BRepBuilderAPI_GTransform.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRep_Builder.hxx>
#include <Geom_Plane.hxx>
#include <TopExp.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <TopoDS_Wire.hxx>
#include <gp_GTrsf.hxx>

#include "core/geometry/mesh_builder.h"
#include "plugins/occt/exact_shape.h"

namespace trammel::occt {
namespace {

constexpr double kKernelTolerance = 1e-7;

gp_Pnt toPoint(const Vec3& p) {
    return {p.x, p.y, p.z};
}

// Neighbouring triangles share their edges, so that a watertight mesh gives a solid.
class Faceter {
public:
    Faceter(const ExportPart& part, const Mat3& stretch) : part_(part), geometry_(*part.geometry), stretch_(stretch) {}

    PartShape run() {
        TopoDS_Compound all;
        builder_.MakeCompound(all);
        if (!geometry_.shell.triangles.empty()) builder_.Add(all, makeShell());
        for (uint32_t e = 0; e < geometry_.lines.edges.size(); ++e) {
            const std::span points = pointsOf(geometry_.lines, e);
            for (size_t i = 1; geometry_.lines.edges[e].isFree() && i < points.size(); ++i) {
                BRepBuilderAPI_MakeEdge edge(toPoint(at(points[i - 1])), toPoint(at(points[i])));
                if (edge.IsDone()) builder_.Add(all, paint(edge.Edge(), geometry_.lines.edges[e].color));
            }
        }
        made_.shape = all.NbChildren() == 1 ? TopoDS_Iterator(all).Value() : all;
        return std::move(made_);
    }

private:
    Vec3 at(const Vec3f& position) const { return stretch_ * geometry_.absolute(position); }

    TopoDS_Shape paint(const TopoDS_Shape& shape, Color own) {
        if (part_.colorOf(own) != part_.color) made_.colors.emplace_back(shape, part_.colorOf(own));
        return shape;
    }

    TopoDS_Shape makeShell() {
        const Shell& mesh = geometry_.shell;
        const Welding welding(mesh.positions);
        vertices_.resize(welding.firstOf.size());
        for (size_t i = 0; i < vertices_.size(); ++i)
            builder_.MakeVertex(vertices_[i], toPoint(at(mesh.positions[welding.firstOf[i]])), kKernelTolerance);
        TopoDS_Shell shell;
        builder_.MakeShell(shell);
        bool isWhole = isClosed(mesh);
        for (uint32_t f = 0; f < mesh.faces.size(); ++f) {
            for (Triangle t : trianglesOf(mesh, f)) {
                if (glm::determinant(stretch_) < 0) std::swap(t.y, t.z);
                const Triangle v = welding(t);
                const TopoDS_Face face =
                    makeFace(v, {at(mesh.positions[t.x]), at(mesh.positions[t.y]), at(mesh.positions[t.z])});
                if (!face.IsNull()) builder_.Add(shell, paint(face, mesh.faces[f].color));
                isWhole = isWhole && (!face.IsNull() || v.x == v.y || v.y == v.z || v.z == v.x);
            }
        }
        if (!isWhole) return shell;
        shell.Closed(true);
        TopoDS_Solid solid;
        builder_.MakeSolid(solid);
        builder_.Add(solid, shell);
        return solid;
    }

    // Null if it has no area.
    TopoDS_Face makeFace(const Triangle& v, const std::array<Vec3, 3>& p) {
        const Vec3 normal = normalizedOr(glm::cross(p[1] - p[0], p[2] - p[0]), Vec3(0));
        if (normal == Vec3(0)) return {};
        TopoDS_Wire wire;
        builder_.MakeWire(wire);
        for (int i = 0; i < 3; ++i) {
            const std::pair<uint32_t, uint32_t> ends = std::minmax(v[i], v[(i + 1) % 3]);
            TopoDS_Edge& edge = edges_[ends];
            if (edge.IsNull()) {
                BRepBuilderAPI_MakeEdge maker(vertices_[ends.first], vertices_[ends.second]);
                if (!maker.IsDone()) return {};
                edge = maker.Edge();
            }
            builder_.Add(wire, v[i] == ends.first ? edge : edge.Reversed());
        }
        TopoDS_Face face;
        builder_.MakeFace(face, new Geom_Plane(toPoint(p[0]), gp_Dir(normal.x, normal.y, normal.z)), kKernelTolerance);
        builder_.Add(face, wire);
        return face;
    }

    const ExportPart& part_;
    const Geometry& geometry_;
    Mat3 stretch_;
    BRep_Builder builder_;
    std::vector<TopoDS_Vertex> vertices_;
    std::map<std::pair<uint32_t, uint32_t>, TopoDS_Edge> edges_;
    PartShape made_;
};

void applyStretch(const Mat3& m, PartShape& part) {
    const auto take = [&](BRepBuilderAPI_ModifyShape&& change) {
        for (auto& [shape, color] : part.colors) shape = change.ModifiedShape(shape);
        part.shape = change.Shape();
    };
    if (m == Mat3(m[0][0])) {
        gp_Trsf scale;
        scale.SetScale(gp_Pnt(), m[0][0]);
        take(BRepBuilderAPI_Transform(part.shape, scale, true));
    } else {
        const gp_Mat rows(m[0].x, m[1].x, m[2].x, m[0].y, m[1].y, m[2].y, m[0].z, m[1].z, m[2].z);
        take(BRepBuilderAPI_GTransform(part.shape, gp_GTrsf(rows, gp_XYZ()), true));
    }
}

}  // namespace

PartShape shapeOf(const ExportPart& part, const Mat3& stretch) {
    if (part.exact == nullptr) return Faceter(part, stretch).run();
    ShapeNotes notes;
    const Result<TopoDS_Shape> shape = readExact(*part.exact, notes);
    // Such as a body that its file holds only as triangles.
    if (!shape) return Faceter(part, stretch).run();
    PartShape made{*shape, {}, true};
    const auto paint = [&](TopAbs_ShapeEnum kind, const auto& elements) {
        std::map<SourceNumber, Color> colors;
        for (const auto& element : elements) {
            if (part.colorOf(element.color) != part.color) colors[element.source] = part.colorOf(element.color);
        }
        TopTools_IndexedMapOfShape members;
        TopExp::MapShapes(made.shape, kind, members);
        for (int i = 1; i <= members.Extent(); ++i) {
            const SourceNumber* number = notes.numbers.Seek(members(i));
            if (number != nullptr && colors.contains(*number)) made.colors.emplace_back(members(i), colors[*number]);
        }
    };
    paint(TopAbs_FACE, part.geometry->shell.faces);
    paint(TopAbs_EDGE, part.geometry->lines.edges);
    if (stretch != Mat3(1)) applyStretch(stretch, made);
    return made;
}

}  // namespace trammel::occt
