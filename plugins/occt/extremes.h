// Points of exact shapes: the farthest in a direction, and the nearest to another shape.
#pragma once

#include <TopoDS_Shape.hxx>

#include "core/packet/question.h"

namespace trammel::occt {

Result<AnswerPacket> farthestPoint(const TopoDS_Shape& shape, const Vec3& direction);

Result<AnswerPacket> nearestPoints(const TopoDS_Shape& first, const Mat4& firstPlacement, const TopoDS_Shape& second,
                                   const Mat4& secondPlacement);

}  // namespace trammel::occt
