// Draws each line once. Many edges fall together in a square view, and dashes laid over dashes would look solid.
#pragma once

#include <map>

#include "render/vector/page.h"

namespace trammel::vector {

// Of an edge or a silhouette, in pixels.
struct Stroke {
    std::vector<Vec2> points;
    std::optional<Circle> circle;  // that they lie on
    bool isHidden = false;
};

Run runOf(const Stroke& stroke);

class Tracks {
public:
    void add(const Stroke& stroke);

    // Those in sight, or the hidden ones where none in sight lies over them.
    std::vector<Run> runs(bool hidden) const;

private:
    // A line or a circle, with the spans of it that are drawn: lengths along the line, or angles.
    struct Track {
        Vec2 origin;
        Vec2 way;
        double radius;
        std::array<std::vector<Vec2>, 2> spans;
    };

    std::map<std::array<double, 3>, Track> tracks_;
    std::array<std::vector<Run>, 2> others_;
};

}  // namespace trammel::vector
