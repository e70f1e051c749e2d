#include "plugins/occt/forms.h"

#include <gp_Circ.hxx>
#include <gp_Cone.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Elips.hxx>
#include <gp_Lin.hxx>
#include <gp_Pln.hxx>
#include <gp_Sphere.hxx>
#include <gp_Torus.hxx>

namespace trammel::occt {
namespace {

template <class Frame>
Form framed(FormKind kind, const Frame& frame, double radius = 0, double second = 0) {
    return {kind, toVec(frame.Location()), toVec(frame.Direction()), toVec(frame.XDirection()), radius, second};
}

}  // namespace

Mat4 toMatrix(const gp_Trsf& transform) {
    Mat4 matrix(1);
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 3; ++row) matrix[column][row] = transform.Value(row + 1, column + 1);
    }
    return matrix;
}

Form formOf(const BRepAdaptor_Surface& surface) {
    switch (surface.GetType()) {
        case GeomAbs_Plane: {
            const gp_Pln plane = surface.Plane();
            Form form = framed(FormKind::Plane, plane.Position());
            if (plane.Direct() == (surface.Face().Orientation() == TopAbs_REVERSED)) form.axis = -form.axis;
            return form;
        }
        case GeomAbs_Cylinder:
            return framed(FormKind::Cylinder, surface.Cylinder().Position(), surface.Cylinder().Radius());
        case GeomAbs_Cone:
            return framed(FormKind::Cone, surface.Cone().Position(), surface.Cone().RefRadius(),
                          surface.Cone().SemiAngle());
        case GeomAbs_Sphere:
            return framed(FormKind::Sphere, surface.Sphere().Position(), surface.Sphere().Radius());
        case GeomAbs_Torus:
            return framed(FormKind::Torus, surface.Torus().Position(), surface.Torus().MajorRadius(),
                          surface.Torus().MinorRadius());
        default:
            return {FormKind::Freeform};
    }
}

Form formOf(const BRepAdaptor_Curve& curve) {
    switch (curve.GetType()) {
        case GeomAbs_Line:
            return framed(FormKind::Line, gp_Ax2(curve.Line().Location(), curve.Line().Direction()));
        case GeomAbs_Circle:
            return framed(FormKind::Circle, curve.Circle().Position(), curve.Circle().Radius());
        case GeomAbs_Ellipse:
            return framed(FormKind::Ellipse, curve.Ellipse().Position(), curve.Ellipse().MajorRadius(),
                          curve.Ellipse().MinorRadius());
        default:
            return {FormKind::Freeform};
    }
}

}  // namespace trammel::occt
