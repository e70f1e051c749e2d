// A sheet of lines, arcs, filled shapes and pictures, in millimetres from its top left corner.
#pragma once

#include "render/frame.h"

namespace trammel::vector {

// A camera's pixel on paper.
inline constexpr double kPaperPixel = 0.25;

struct Bend {
    Vec2 point{0};
    double sweep = 0;  // of the arc to the next, in radians and half a turn at most; positive from x towards y
};

// It is closed if it ends where it starts.
using Run = std::vector<Bend>;

// In the order in which they are drawn.
enum class Purpose : uint8_t { Fill, Hatching, Hidden, Edge, Curve, Text, Note };

inline constexpr std::array kPurposeNames{"Fills", "Hatching", "Hidden", "Edges", "Curves", "Text", "Notes"};

struct Pen {
    Purpose purpose = Purpose::Edge;
    uint32_t rgb = 0;
    double width = 0;  // without one, the runs are filled by their winding
    std::vector<double> dashes;
    double opacity = 1;

    auto operator<=>(const Pen&) const = default;
};

struct Trace {
    Pen pen;
    std::vector<Run> runs;
    std::shared_ptr<const std::vector<Vec2>> clip;  // lines have been cut to it already

    // It fills the runs instead of the colour.
    std::shared_ptr<const Picture> picture;
    Mat3 placement{1};  // from the picture's unit square
};

// A line of text that stays text. Only a painter with fonts writes it.
struct Label {
    std::string text;
    Vec2 start{0};  // of its baseline
    double size = 3;
    double width = kInfinity;  // beyond which it is shortened
    bool isBold = false;
};

struct Page {
    Vec2 size{0};
    std::vector<Trace> traces;  // the later over the earlier
    std::vector<Label> labels;
};

inline uint32_t rgbOf(Color color) {
    return color.r << 16 | color.g << 8 | color.b;
}

Run runThrough(std::span<const Vec2> points, bool isClosed = false);
Run runAround(const Vec2& center, double radius, double from, double sweep);

struct Circle {
    Vec2 center;
    double radius;
};

std::optional<Circle> circleOf(const Run& run);

// Joins the runs whose ends are within `tolerance` of each other.
std::vector<Run> chained(std::vector<Run> runs, double tolerance);

// The outline of some triangles, three corners to each, as loops that turn from x towards y about what they enclose.
std::vector<std::vector<Vec2>> loopsAround(std::span<const Vec2> corners);

// `encode` gives a picture as a PNG file in base 64.
std::string toSvg(const Page& page, const std::function<std::string(const Picture&)>& encode);

// R12, which every cutter reads, in millimetres from the bottom left corner. Fills become their outlines.
std::string toDxf(const Page& page);

}  // namespace trammel::vector
