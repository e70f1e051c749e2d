// Solids of every kind of surface, made by OpenCASCADE from a seed.
#pragma once

#include <TopoDS_Shape.hxx>
#include <string>
#include <vector>

namespace trammel::test {

// The same solid as other systems would write it.
enum class Dialect : uint8_t {
    Plain,
    Seamless,  // a face that goes round its surface has no seam edge
    Splines,   // every curve and surface is a spline
};

std::vector<std::string> shapeNames();

struct TestShape {
    TopoDS_Shape exact;
    TopoDS_Shape written;  // with the same faces in the same order
};

// Null if OpenCASCADE makes no valid solid from this seed.
TestShape makeShape(const std::string& name, Dialect dialect, unsigned seed);

}  // namespace trammel::test
