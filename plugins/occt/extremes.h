// Points of exact shapes: the farthest in a direction, the nearest to another shape, and a spread of them.
#pragma once

#include <TopoDS_Shape.hxx>

#include "core/packet/question.h"

namespace trammel::occt {

Result<AnswerPacket> farthestPoint(const TopoDS_Shape& shape, const Vec3& direction);

Result<AnswerPacket> nearestPoints(const TopoDS_Shape& first, const Mat4& firstPlacement, const TopoDS_Shape& second,
                                   const Mat4& secondPlacement);

// Of the faces, with their normals, or of the edges if there is no face.
AnswerPacket sample(const TopoDS_Shape& shape);

}  // namespace trammel::occt
