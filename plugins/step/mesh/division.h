// Decides where to cut a curve so that straight stretches follow it closely enough.
#pragma once

#include <functional>

#include "plugins/step/geometry/curve.h"

namespace trammel::step {

struct Tolerance {
    double chord;  // in millimetres
    double angle;  // between one stretch and the next
};

using Path = std::function<CurvePoint(double)>;

struct PathSample {
    double t;
    Vec3 position;
    Vec3 direction;  // of unit length, or zero where the path stands still
    double need;     // how many stretches the path needs from the sample before to this one
};

// Looks at a path between its breaks, and more closely where it turns sharply.
std::vector<PathSample> survey(const Path& path, std::span<const double> breaks, const Tolerance& tolerance);

// Cuts a path into at least `fewest` stretches, and returns their ends.
std::vector<PathSample> divide(const Path& path, std::span<const double> breaks, const Tolerance& tolerance,
                               size_t fewest);

// The same for a stretch of a curve: its points from one end to the other.
std::vector<Vec3> sample(const Curve& curve, const Interval& range, const Tolerance& tolerance, size_t fewest);

// The angle that one stretch of a circle may span.
double stepOnCircle(double radius, const Tolerance& tolerance);

}  // namespace trammel::step
