#include "tests/plugins/step/oracle.h"

#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <STEPControl_Reader.hxx>
#include <STEPControl_Writer.hxx>
#include <ShapeAnalysis_Surface.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace trammel::test {
namespace {

// OpenCASCADE's projection now and then settles in the wrong place, so a large gap is checked from a grid of starts.
double gapTo(ShapeAnalysis_Surface& surface, const gp_Pnt& point, double suspicious) {
    double gap = surface.Value(surface.ValueOfUV(point, 1e-7)).Distance(point);
    double u0 = 0;
    double u1 = 0;
    double v0 = 0;
    double v1 = 0;
    surface.Bounds(u0, u1, v0, v1);
    for (int i = 0; i < 12 && gap > suspicious && u1 - u0 + v1 - v0 < 1e6; ++i) {
        for (int j = 0; j < 12; ++j) {
            const gp_Pnt2d start(std::lerp(u0, u1, (i + 0.5) / 12), std::lerp(v0, v1, (j + 0.5) / 12));
            gap = std::min(gap, surface.Value(surface.NextValueOfUV(start, point, 1e-7)).Distance(point));
        }
    }
    return gap;
}

}  // namespace

void writeStep(const TopoDS_Shape& shape, const std::filesystem::path& file) {
    Message::DefaultMessenger()->ChangePrinters().Clear();
    STEPControl_Writer writer;
    writer.Transfer(shape, STEPControl_AsIs);
    writer.Write(file.c_str());
}

TopoDS_Shape readStep(const std::filesystem::path& file) {
    STEPControl_Reader reader;
    reader.ReadFile(file.c_str());
    reader.TransferRoots();
    return reader.OneShape();
}

Integrals integralsOf(const TopoDS_Shape& shape) {
    GProp_GProps surface;
    GProp_GProps solid;
    BRepGProp::SurfaceProperties(shape, surface, 1e-7);
    BRepGProp::VolumeProperties(shape, solid, 1e-7);
    return {surface.Mass(), solid.Mass()};
}

size_t countFaces(const TopoDS_Shape& shape) {
    size_t count = 0;
    for (TopExp_Explorer it(shape, TopAbs_FACE); it.More(); it.Next()) ++count;
    return count;
}

double greatestGap(const TopoDS_Shape& shape, const Geometry& geometry) {
    constexpr size_t kSamples = 6;
    const Shell& shell = geometry.shell;
    const auto corner = [&](uint32_t index) { return geometry.absolute(shell.positions[index]); };
    double greatest = 0;
    TopExp_Explorer it(shape, TopAbs_FACE);
    for (const Face& face : shell.faces) {
        ShapeAnalysis_Surface surface(BRep_Tool::Surface(TopoDS::Face(it.Current())));
        it.Next();
        const auto first = shell.triangles.begin() + face.triangles.first;
        std::vector<Triangle> triangles(first, first + face.triangles.count);
        std::ranges::sort(triangles, std::greater(), [&](const Triangle& t) {
            return glm::distance(corner(t.x), corner(t.y)) + glm::distance(corner(t.y), corner(t.z)) +
                   glm::distance(corner(t.z), corner(t.x));
        });
        for (size_t i = 0; i < triangles.size(); i += i < kSamples ? 1 : 1 + triangles.size() / kSamples) {
            const Vec3 a = corner(triangles[i].x);
            const Vec3 b = corner(triangles[i].y);
            const Vec3 c = corner(triangles[i].z);
            for (const Vec3& p : {(a + b + c) / 3.0, (a + b) / 2.0, (b + c) / 2.0, (c + a) / 2.0})
                greatest = std::max(greatest, gapTo(surface, {p.x, p.y, p.z}, 1e-3 * geometry.bounds.diagonal()));
        }
    }
    return greatest;
}

}  // namespace trammel::test
