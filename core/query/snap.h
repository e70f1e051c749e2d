// Decides which exact point the user means.
#pragma once

#include <bitset>

#include "core/query/picker.h"

namespace trammel {

// In falling order of priority. Those from Axis on lie anywhere along something, and so are always in reach.
enum class SnapKind : uint8_t { Vertex, Intersection, Center, Midpoint, Quadrant, Axis, Grid, OnEdge, OnFace };

inline constexpr std::array<std::string_view, 9> kSnapNames{"vertex", "intersection", "center",  "midpoint", "quadrant",
                                                            "axis",   "grid",         "on_edge", "on_face"};

using SnapKinds = std::bitset<kSnapNames.size()>;

struct Snap {
    SnapKind kind;
    Target target;  // with its point
    Vec3 point;     // in the world, as drawn
    bool exact;     // otherwise it comes from triangles
};

struct SnapOptions {
    SnapKinds kinds = SnapKinds().set();
    bool anywhere = false;  // also the kinds that are always in reach
    double aperture = 7;    // in pixels
    Mat4 frame{1};          // that the grid follows
};

// `under` is what lies under the pixel. `recent` are edges and faces that the cursor has just passed over: their
// centres, axes and intersections stay in reach, though the cursor has left them.
std::optional<Snap> findSnap(const Snapshot& snapshot, const Camera& camera, const Vec2& pixel,
                             const std::optional<Pick>& under, std::span<const Pick> recent,
                             const SnapOptions& options);

// A round number of millimetres that covers some tens of pixels at a point.
double gridStep(const Camera& camera, const Vec3& point);

// The point of a line that comes nearest to a ray; none if they are parallel.
std::optional<Vec3> nearestToRay(const Vec3& origin, const Vec3& direction, const Ray& ray);

// The form of a picked face or edge in the world, as drawn.
Form placedForm(const Item& item, Element element);

}  // namespace trammel
