// The viewports of a sheet of paper.
#pragma once

#include "core/packet/packet.h"
#include "plugins/dxf/sketch.h"

namespace trammel::dxf {

struct Viewports {
    std::vector<ViewportRecord> records;
    std::vector<std::pair<Sketch, const Layer*>> borders;
    size_t damaged = 0;
};

// The units are in millimetres.
Viewports viewportsOf(Drawing& drawing, const Block& paper, double paperUnit, SegmentNumber model, double modelUnit);

}  // namespace trammel::dxf
