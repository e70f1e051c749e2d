// Lengths, areas and moments of exact shapes. OpenCASCADE's own BRepGProp lays one Gauss rule across the knots of swept
// splines, and is off by percents there; this goes span by span, and halves a span until its error is small.
#pragma once

#include <TopoDS_Shape.hxx>
#include <functional>

#include "core/packet/question.h"

namespace trammel::occt {

double lengthOf(const TopoDS_Shape& edges);

// The area of all faces and of each, and the moments of the solids.
Result<AnswerPacket> integrate(const TopoDS_Shape& shape,
                               const std::function<SourceNumber(const TopoDS_Shape& face)>& numberOf);

}  // namespace trammel::occt
