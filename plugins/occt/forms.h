// OpenCASCADE's points, placements and analytic shapes as Trammel's.
#pragma once

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>

#include "core/geometry/form.h"

namespace trammel::occt {

template <class Xyz>
Vec3 toVec(const Xyz& v) {
    return {v.X(), v.Y(), v.Z()};
}

Mat4 toMatrix(const gp_Trsf& transform);
Form formOf(const BRepAdaptor_Surface& surface);
Form formOf(const BRepAdaptor_Curve& curve);

}  // namespace trammel::occt
