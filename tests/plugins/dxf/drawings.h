// DXF files for tests. Tags are written as "0 LINE|10 0|20 0|".
#pragma once

#include <string>

namespace trammel::test {

struct DxfParts {
    std::string entities;
    std::string blocks;
    std::string tables;
    std::string objects;
    std::string header = "9 $ACADVER|1 AC1027|9 $INSUNITS|70 4|";

    std::string text() const;

    // With group codes of one byte, as R12 has them, or of two.
    std::string binary(int codeSize = 2) const;
};

// One of most kinds of entity, with blocks, layers and line types.
DxfParts variedDrawing();

// A plate of 1000 by 600 mm with a hole of radius 100 at its middle, and a line on the layer "Notes". The layout
// "Sheet" has a line of 80 mm, and two viewports at 1:10: a plain one about (70, 50), and one about (200, 50) that is
// round, twisted by 90°, and has "Notes" frozen.
DxfParts drawingWithSheet();

}  // namespace trammel::test
