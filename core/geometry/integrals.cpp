#include "core/geometry/integrals.h"

#include <numeric>

#include "core/base/parallel.h"

namespace trammel {

double meshArea(const Shell& shell, Range triangles, const Mat4& placement) {
    const double scale = uniformScale(placement);
    double twice = 0;
    for (uint32_t t = triangles.first; t < triangles.end(); ++t) {
        const Triangle& triangle = shell.triangles[t];
        const Vec3 a(shell.positions[triangle.x]);
        const Vec3 ab = Vec3(shell.positions[triangle.y]) - a;
        const Vec3 ac = Vec3(shell.positions[triangle.z]) - a;
        twice += scale > 0 ? glm::length(glm::cross(ab, ac)) * scale * scale
                           : glm::length(glm::cross(transformVector(placement, ab), transformVector(placement, ac)));
    }
    return twice / 2;
}

double signedVolume(const Shell& shell, Range faces) {
    if (faces.count == 0) return 0;
    const uint32_t first = shell.faces[faces.first].triangles.first;
    const uint32_t end = shell.faces[faces.end() - 1].triangles.end();
    // Seen from its own middle, a solid that lacks a face still gets nearly its volume.
    const std::span<const Triangle> triangles = std::span(shell.triangles).subspan(first, end - first);
    Boxf box;
    for (size_t t = 0; t < triangles.size(); t += runCount(triangles.size())) box.add(shell.positions[triangles[t].x]);
    const Vec3 apex(box.center());
    std::vector<double> sixfolds(runCount(triangles.size()));
    forEachRun(triangles.size(), [&](uint32_t from, uint32_t to) {
        double sum = 0;
        for (const Triangle& t : triangles.subspan(from, to - from)) {
            const auto corner = [&](uint32_t i) { return Vec3(shell.positions[i]) - apex; };
            sum += glm::dot(corner(t.x), glm::cross(corner(t.y), corner(t.z)));
        }
        sixfolds[from / kRunLength] = sum;
    });
    return std::accumulate(sixfolds.begin(), sixfolds.end(), 0.0) / 6;
}

Integrals meshIntegrals(const Shell& shell, const Mat4& placement) {
    Integrals sums{meshArea(shell, {0, static_cast<uint32_t>(shell.triangles.size())}, placement), 0};
    for (const Solid& solid : shell.solids)
        sums.volume += std::abs(signedVolume(shell, solid.faces) * determinant3(placement));
    return sums;
}

bool agreesWithMesh(const Integrals& exact, const Geometry& geometry) {
    constexpr double kShare = 0.05;
    constexpr double kSkin = 0.002;
    const Integrals mesh = meshIntegrals(geometry.shell);
    return std::abs(exact.area - mesh.area) <= kShare * mesh.area &&
           std::abs(exact.volume - mesh.volume) <=
               kShare * mesh.volume + kSkin * geometry.bounds.diagonal() * mesh.area;
}

Box placedBounds(const Geometry& geometry, const std::vector<Vec3f>& positions, const Mat4& placement) {
    const Mat4 toWorld = placement * translation(geometry.origin);
    Box box;
    for (const Vec3f& position : positions) box.add(transformPoint(toWorld, Vec3(position)));
    return box;
}

}  // namespace trammel
