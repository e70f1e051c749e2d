// What the primitives share.
#pragma once

#include "core/base/refusal.h"
#include "core/geometry/mesh_builder.h"
#include "core/shapes/primitives.h"

namespace trammel::shapes {

inline Geometry blankAround(std::span<const Vec3> points) {
    Box box;
    for (const Vec3& point : points) box.add(point);
    return {.origin = originFor(box)};
}

inline std::vector<Vec3f> relativeTo(const Geometry& geometry, std::span<const Vec3> points) {
    std::vector<Vec3f> near(points.size());
    std::ranges::transform(points, near.begin(), [&](const Vec3& point) { return geometry.relative(point); });
    return near;
}

// Between two points it is known to be straight.
inline Edge& addPath(Geometry& geometry, std::span<const Vec3> points, const Form& form = {}) {
    Edge& edge = addCurve(geometry.lines, relativeTo(geometry, points));
    edge.form = points.size() == 2 && points[0] != points[1] && form.kind == FormKind::None
                    ? Form{FormKind::Line, points[0], glm::normalize(points[1] - points[0])}
                    : form;
    return edge;
}

// Gives the geometry its one face, which is flat. Its lines so far become that face's edges.
void fillFlat(Geometry& geometry, std::span<const std::vector<Vec3>> loops, const Vec3& normal);

}  // namespace trammel::shapes
