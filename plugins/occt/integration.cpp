#include "plugins/occt/integration.h"

#include <BRepBndLib.hxx>
#include <BRepTools.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Geom2dAdaptor_Curve.hxx>
#include <OSD_Parallel.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>

#include "core/math/box.h"
#include "core/measure/moment_sums.h"
#include "plugins/occt/forms.h"
#include "plugins/occt/guarded.h"
#include "plugins/occt/spans.h"

namespace trammel::occt {
namespace {

// Volume moments are in units of the shape's size, so that all fields are about as large as `size`.
struct Sums {
    double size = 0;
    MomentSums cones;

    void add(const Sums& other, double weight) {
        size += other.size * weight;
        cones.add(other.cones, weight);
    }

    double magnitude() const {
        return std::abs(size) + std::abs(cones.volume) + glm::length(cones.first) + std::abs(cones.second[0][0]) +
               std::abs(cones.second[1][1]) + std::abs(cones.second[2][2]);
    }
};

// Kronrod's rule of 15 points, and Gauss's of 7 within it. Their difference bounds the error, by a wide margin.
struct Node {
    double offset;
    double kronrod;
    double gauss;
};

constexpr std::array kNodes{
    Node{0.991455371120812639, 0.022935322010529225, 0},
    Node{0.949107912342758525, 0.063092092629978553, 0.129484966168869693},
    Node{0.864864423359769073, 0.104790010322250184, 0},
    Node{0.741531185599394440, 0.140653259715525919, 0.279705391489276668},
    Node{0.586087235467691130, 0.169004726639267903, 0},
    Node{0.405845151377397167, 0.190350578064785410, 0.381830050505118945},
    Node{0.207784955007898468, 0.204432940075298892, 0},
    Node{0, 0.209482141084727828, 0.417959183673469388},
};

constexpr double kRelativeError = 1e-7;
constexpr int kMostHalvings = 7;

template <class Integrand>
Sums quadrature(const Integrand& integrand, double from, double to, double negligible, int halvings = kMostHalvings) {
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    Sums sums;
    Sums error;
    for (const Node& node : kNodes) {
        Sums value = integrand(middle + half * node.offset);
        if (node.offset > 0) value.add(integrand(middle - half * node.offset), 1);
        sums.add(value, half * node.kronrod);
        error.add(value, half * (node.kronrod - node.gauss));
    }
    if (halvings == 0 || !(error.magnitude() > kRelativeError * std::abs(sums.size) + negligible)) return sums;
    sums = quadrature(integrand, from, middle, negligible, halvings - 1);
    sums.add(quadrature(integrand, middle, to, negligible, halvings - 1), 1);
    return sums;
}

// By Green's theorem, the integral of f over a face is that of F dv round its outline, where F integrates f along u.
class FaceIntegral {
public:
    FaceIntegral(const TopoDS_Face& face, const Vec3& apex, double unit)
        : face_(TopoDS::Face(face.Oriented(TopAbs_FORWARD))),
          surface_(face_, false),
          apex_(apex),
          unit_(unit),
          side_(face.Orientation() == TopAbs_REVERSED ? -1 : 1) {
        Box2 range;
        BRepTools::UVBounds(face_, range.min.x, range.max.x, range.min.y, range.max.y);
        TopLoc_Location location;
        const Handle(Geom_Surface) & basis = BRep_Tool::Surface(face_, location);
        breaks_ = {breaksOf(basis, Along::U, range.min.x, range.max.x),
                   breaksOf(basis, Along::V, range.min.y, range.max.y)};
        constexpr double kShare = 1e-11;
        negligible_ = kShare * alongU({range.max.x, range.center().y}).size * range.size().y;
    }

    Result<Sums> run() const {
        Sums sums;
        TopExp_Explorer it(face_, TopAbs_EDGE);
        for (size_t i = 1; !it.More() && i < breaks_[1].size(); ++i) {  // with no outline, it is the whole surface
            const auto strip = [&](double v) { return alongU({breaks_[0].back(), v}); };
            sums.add(quadrature(strip, breaks_[1][i - 1], breaks_[1][i], negligible_), 1);
        }
        for (; it.More(); it.Next()) {
            const TopAbs_Orientation sense = it.Current().Orientation();
            if (sense != TopAbs_FORWARD && sense != TopAbs_REVERSED) continue;
            double first = 0;
            double last = 0;
            const Handle(Geom2d_Curve) curve =
                BRep_Tool::CurveOnSurface(TopoDS::Edge(it.Current()), face_, first, last);
            if (curve.IsNull()) return fail("the geometry kernel cannot outline one of its faces");
            sums.add(alongOutline(curve, first, last), sense == TopAbs_FORWARD ? 1 : -1);
        }
        Sums outward;
        outward.add(sums, sums.size < 0 ? -1 : 1);
        return outward;
    }

private:
    // A cone on the area dA at r has the volume r·n dA / 3, and its moments follow with 1/4 and 1/5.
    Sums density(double u, double v) const {
        gp_Pnt point;
        gp_Vec du;
        gp_Vec dv;
        surface_.D1(u, v, point, du, dv);
        const Vec3 normal = toVec(du ^ dv);
        const Vec3 r = (toVec(point) - apex_) / unit_;
        const double flux = side_ * glm::dot(r, normal);
        return {glm::length(normal), {flux / 3, r * (flux / 4), glm::outerProduct(r, r) * (flux / 5)}};
    }

    Sums alongU(const Vec2& end) const {
        const std::vector<double>& breaks = breaks_[0];
        const auto integrand = [&](double u) { return density(u, end.y); };
        Sums sums;
        for (size_t i = 1; i < breaks.size(); ++i) {
            const bool isLast = end.x <= breaks[i] || i + 1 == breaks.size();
            sums.add(quadrature(integrand, breaks[i - 1], isLast ? end.x : breaks[i], 0, kMostHalvings / 2), 1);
            if (isLast) break;
        }
        return sums;
    }

    Sums alongOutline(const Handle(Geom2d_Curve) & basis, double first, double last) const {
        const Geom2dAdaptor_Curve curve(basis);
        const auto integrand = [&](double t) {
            gp_Pnt2d point;
            gp_Vec2d tangent;
            curve.D1(t, point, tangent);
            Sums sums;
            if (tangent.Y() != 0) sums.add(alongU({point.X(), point.Y()}), tangent.Y());
            return sums;
        };
        std::vector<double> breaks = breaksOf(basis, first, last);
        addCrossings(curve, breaks);
        Sums sums;
        for (size_t i = 1; i < breaks.size(); ++i)
            sums.add(quadrature(integrand, breaks[i - 1], breaks[i], negligible_), 1);
        return sums;
    }

    // Where the outline passes from one span of the surface to the next.
    void addCrossings(const Geom2dAdaptor_Curve& curve, std::vector<double>& breaks) const {
        constexpr int kBisections = 40;
        const std::vector<double> steps = subdivided(breaks, 1, 4);
        for (int axis = 0; axis < 2; ++axis) {
            const std::vector<double>& lines = breaks_[axis];
            const double margin = 1e-9 * (lines.back() - lines.front());
            const auto at = [&](double t) { return curve.Value(t).Coord(axis + 1); };
            for (size_t i = 1; i < steps.size() && lines.size() > 2; ++i) {
                const double start = at(steps[i - 1]);
                const double end = at(steps[i]);
                auto line = std::ranges::upper_bound(lines, std::min(start, end) + margin);
                for (; line != lines.end() && *line < std::max(start, end) - margin; ++line) {
                    std::array range{steps[i - 1], steps[i]};
                    for (int k = 0; k < kBisections; ++k) {
                        const double middle = (range[0] + range[1]) / 2;
                        range[(at(middle) < *line) == (start < end) ? 0 : 1] = middle;
                    }
                    breaks.push_back(range[0]);
                }
            }
        }
        std::ranges::sort(breaks);
    }

    TopoDS_Face face_;
    BRepAdaptor_Surface surface_;
    Vec3 apex_;
    double unit_;
    double side_;
    std::array<std::vector<double>, 2> breaks_;  // along u and v
    double negligible_ = 0;
};

}  // namespace

double lengthOf(const TopoDS_Shape& edges) {
    double length = 0;
    for (TopExp_Explorer it(edges, TopAbs_EDGE); it.More(); it.Next()) {
        double first = 0;
        double last = 0;
        TopLoc_Location location;
        const Handle(Geom_Curve) basis = BRep_Tool::Curve(TopoDS::Edge(it.Current()), location, first, last);
        if (basis.IsNull()) continue;
        const BRepAdaptor_Curve curve(TopoDS::Edge(it.Current()));
        const auto speed = [&](double t) { return Sums{curve.DN(t, 1).Magnitude()}; };
        const std::vector<double> breaks = breaksOf(basis, first, last);
        for (size_t i = 1; i < breaks.size(); ++i) length += quadrature(speed, breaks[i - 1], breaks[i], 0).size;
    }
    return length;
}

Result<AnswerPacket> integrate(const TopoDS_Shape& shape,
                               const std::function<SourceNumber(const TopoDS_Shape& face)>& numberOf) {
    std::vector<TopoDS_Face> faces;
    std::vector<size_t> solidEnds;
    for (TopExp_Explorer solid(shape, TopAbs_SOLID); solid.More(); solid.Next()) {
        for (TopExp_Explorer it(solid.Current(), TopAbs_FACE); it.More(); it.Next())
            faces.push_back(TopoDS::Face(it.Current()));
        solidEnds.push_back(faces.size());
    }
    for (TopExp_Explorer it(shape, TopAbs_FACE, TopAbs_SOLID); it.More(); it.Next())
        faces.push_back(TopoDS::Face(it.Current()));
    Bnd_Box bounds;
    BRepBndLib::Add(shape, bounds, false);
    if (faces.empty() || bounds.IsVoid() || bounds.IsOpen()) return fail("the geometry kernel finds no bounded face");
    const Box box{toVec(bounds.CornerMin()), toVec(bounds.CornerMax())};
    const double unit = box.diagonal();
    // Faces meet only within the file's tolerance, so a volume depends a little on where it is seen from. This is the
    // point that OpenCASCADE's own users get.
    Vec4 sum(0);
    for (TopExp_Explorer it(shape, TopAbs_VERTEX); it.More(); it.Next())
        sum += Vec4(toVec(BRep_Tool::Pnt(TopoDS::Vertex(it.Current()))), 1);
    const Vec3 apex = sum.w > 0 ? Vec3(sum) / sum.w : box.center();

    std::vector<Result<Sums>> sums(faces.size());
    OSD_Parallel::For(0, static_cast<int>(faces.size()), [&](int i) {
        sums[i] = guarded([&]() -> Result<Sums> {
            if (!BRep_Tool::IsGeometric(faces[i])) return fail("one of its faces is only triangles");
            return FaceIntegral(faces[i], apex, unit).run();
        });
    });
    AnswerPacket answer;
    for (size_t i = 0; i < faces.size(); ++i) {
        if (!sums[i]) return fail(sums[i].error());
        answer.size += sums[i]->size;
        answer.faces.push_back({numberOf(faces[i]), sums[i]->size});
    }
    MomentSums all;
    for (size_t i = 0; const size_t end : solidEnds) {
        MomentSums solid;
        for (; i < end; ++i) solid.add(sums[i]->cones, unit);
        all.addSolid({solid.volume, solid.first * unit, solid.second * (unit * unit)});
    }
    answer.moments = all.moments(apex);
    return answer;
}

}  // namespace trammel::occt
