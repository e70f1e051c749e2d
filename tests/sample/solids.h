// The few ways in which the sample's solids are made and placed. Lengths are in millimetres and angles in degrees.
// Every function throws if the kernel fails.
#pragma once

#include <TopoDS_Shape.hxx>
#include <gp_Trsf.hxx>
#include <gp_XY.hxx>
#include <vector>

namespace trammel::sample {

// A corner of a polygon, rounded if it has a radius. The function that takes it says which axes u and v are.
struct Corner {
    double u = 0;
    double v = 0;
    double radius = 0;
};
using Outline = std::vector<Corner>;

struct Span {
    double from = 0;
    double to = 0;
};

constexpr Span centred(double width) {
    return {-width / 2, width / 2};
}
Outline rectangle(Span u, Span v, double radius = 0);

gp_Trsf at(double x, double y, double z);
// The origin goes to a point (x, z) of the side view.
gp_Trsf at(const gp_XY& point, double y = 0);
// About Y, so that X rises towards Z.
gp_Trsf pitched(double angle);
gp_Trsf aboutX(double angle);
gp_Trsf aboutZ(double angle);
// The origin goes to one point of the side view, and X points at another.
gp_Trsf aimed(const gp_XY& from, const gp_XY& to, double y = 0);
gp_XY carried(const gp_XY& point, const gp_Trsf& placement);

// From outlines in (x, z), (x, y) and (y, z).
TopoDS_Shape sidePrism(const Outline& outline, Span y);
TopoDS_Shape planPrism(const Outline& outline, Span z);
TopoDS_Shape frontPrism(const Outline& outline, Span x);
// A cylinder along Y through a point of the side view.
TopoDS_Shape disc(const gp_XY& centre, double radius, Span y);
// Revolved about Y, from an outline in (radius, y).
TopoDS_Shape turned(const Outline& outline);
// The same, from the half with y > 0, listed from y = 0 outwards.
TopoDS_Shape turnedSymmetric(const Outline& half);
// A round bar bent along an open path in (x, z).
TopoDS_Shape bentBar(const Outline& path, double radius);

TopoDS_Shape moved(const TopoDS_Shape& shape, const gp_Trsf& placement);
TopoDS_Shape fused(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& additions);
TopoDS_Shape cut(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& removals);
// Fillets the edges that lie in the planes with the given y or z.
TopoDS_Shape filletedAtY(const TopoDS_Shape& shape, const std::vector<double>& levels, double radius);
TopoDS_Shape filletedAtZ(const TopoDS_Shape& shape, const std::vector<double>& levels, double radius);
// A side prism with the edges of both ends filleted.
TopoDS_Shape softPrism(const Outline& outline, Span y, double radius);

}  // namespace trammel::sample
