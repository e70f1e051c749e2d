// Finds where triangles hide a stretch. Points are a camera's pixels, with a third number that grows towards the eye
// and keeps planes flat.
#pragma once

#include "core/query/bvh.h"
#include "core/view/camera.h"

namespace trammel::vector {

using Facet = std::array<Vec3, 3>;

inline Vec3 onScreen(const Camera& camera, const Vec3& point) {
    const double ahead = glm::dot(point - camera.target, camera.back());
    return {camera.project(point), ahead / camera.pixelSize(camera.eyeDistance() - ahead)};
}

class Occluders {
public:
    // What is less than `slack` behind a facet's plane is not hidden by it.
    Occluders(std::vector<Facet> facets, double slack);

    // From 0 to 1, apart and in order.
    std::vector<Vec2> hiddenSpans(const Vec3& from, const Vec3& to) const;

private:
    std::vector<Facet> facets_;
    double slack_;
    Bvh tree_;
};

// Adds a span to some that are apart and in order, and keeps them so. Those less than `gap` apart become one.
void unite(std::vector<Vec2>& spans, Vec2 span, double gap);

}  // namespace trammel::vector
