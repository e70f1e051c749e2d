// Shells, quad meshes and tubes.
#include "core/shapes/drafting.h"

namespace trammel::shapes {
namespace {

constexpr uint32_t kTubeSides = 48;

void checkCount(size_t count, size_t wanted, std::string_view what) {
    if (count != wanted) refuse("it has {} {}, and needs {}", count, what, wanted);
}

void check(const Polygons& polygons) {
    const size_t faces = polygons.faces.size();
    if (!polygons.pointColors.empty())
        checkCount(polygons.pointColors.size(), polygons.points.size(), "vertex colours");
    if (!polygons.faceColors.empty()) checkCount(polygons.faceColors.size(), faces, "face colours");
    if (!polygons.regions.empty()) checkCount(polygons.regions.size(), faces, "regions");
    for (const Scalars& each : polygons.pointValues)
        checkCount(each.values.size(), polygons.points.size(), "vertex values");
    for (const Scalars& each : polygons.faceValues) checkCount(each.values.size(), faces, "face values");
    const auto exists = [&](uint32_t point) { return point < polygons.points.size(); };
    for (const std::vector<uint32_t>& face : polygons.faces) {
        if (face.size() < 3 || !std::ranges::all_of(face, exists)) refuse("a face needs three or more of the points");
    }
    for (const auto& edge : polygons.edges) {
        if (!exists(edge.from) || !exists(edge.to)) refuse("an edge refers to a point that does not exist");
    }
}

}  // namespace

Geometry shell(const Polygons& polygons) {
    check(polygons);
    const Geometry blank = blankAround(polygons.points);
    BareMesh mesh{.origin = blank.origin,
                  .positions = relativeTo(blank, polygons.points),
                  .colors = polygons.pointColors,
                  .scalars = polygons.pointValues};
    for (size_t f = 0; f < polygons.faces.size(); ++f) {
        addPolygon(mesh, polygons.faces[f]);
        if (!polygons.faceColors.empty()) mesh.triangleColors.resize(mesh.triangles.size(), polygons.faceColors[f]);
        if (!polygons.faceValues.empty() || !polygons.regions.empty())
            mesh.triangleSources.resize(mesh.triangles.size(),
                                        1 + (polygons.faceValues.empty() ? polygons.regions[f] : f));
    }
    for (const auto& [from, to, color] : polygons.edges)
        addCurve(mesh.curves, std::array{mesh.positions[from], mesh.positions[to]}).color = color;
    Geometry geometry = geometryFromMesh(std::move(mesh));
    for (const Scalars& each : polygons.faceValues) {
        Scalars& spread = geometry.shell.scalars.emplace_back(each.name, std::vector<float>(), true);
        for (const Face& face : geometry.shell.faces)
            spread.values.resize(face.triangles.end(), each.values[face.source - 1]);
    }
    return geometry;
}

std::vector<std::vector<uint32_t>> quadsOf(size_t pointCount, uint32_t columns) {
    if (columns < 2 || pointCount % columns != 0 || pointCount == columns)
        refuse("its points must make at least two whole rows of two");
    std::vector<std::vector<uint32_t>> quads;
    for (uint32_t i = 0; i + columns < pointCount; ++i) {
        if ((i + 1) % columns != 0) quads.push_back({i, i + 1, i + 1 + columns, i + columns});
    }
    return quads;
}

// Each ring lies in the plane that halves its bend, and is carried on along the tube without a twist.
Geometry polycylinder(std::span<const Vec3> points, std::span<const double> radii, bool isCapped) {
    if (points.size() < 2 || points.size() > kMaxPieces / kTubeSides) refuse("it needs two points or more");
    if (radii.size() != 1) checkCount(radii.size(), points.size(), "radii");
    if (std::ranges::min(radii) < 0 || std::ranges::max(radii) <= 0) refuse("a radius must be above zero");
    const auto wayFrom = [&](size_t i) {
        if (points[i] == points[i + 1]) refuse("two of its points in a row are the same");
        return glm::normalize(points[i + 1] - points[i]);
    };
    Polygons tube;
    Vec3 way = wayFrom(0);
    Vec3 across = perpendicular(way);
    for (uint32_t i = 0; i < points.size(); ++i) {
        const Vec3 next = i + 1 < points.size() ? wayFrom(i) : way;
        if (glm::dot(way, next) < -0.99) refuse("it turns back on itself");
        const Vec3 mitre = glm::normalize(way + next);
        for (uint32_t side = 0; side < kTubeSides; ++side) {
            const double angle = kTau * side / kTubeSides;
            const Vec3 out =
                (across * std::cos(angle) + glm::cross(way, across) * std::sin(angle)) * radii[i % radii.size()];
            tube.points.push_back(points[i] + out - way * (glm::dot(out, mitre) / glm::dot(way, mitre)));
            const uint32_t here = i * kTubeSides + side;
            const uint32_t beside = i * kTubeSides + (side + 1) % kTubeSides;
            if (i > 0) tube.faces.push_back({here - kTubeSides, beside - kTubeSides, beside, here});
        }
        across = glm::reflect(across, mitre);
        way = next;
    }
    for (int end = 0; end < 2 && isCapped; ++end) {
        std::vector<uint32_t>& cap = tube.faces.emplace_back();
        for (uint32_t side = 0; side < kTubeSides; ++side)
            cap.push_back(end == 0 ? kTubeSides - 1 - side
                                   : static_cast<uint32_t>(tube.points.size()) - kTubeSides + side);
    }
    return shell(tube);
}

}  // namespace trammel::shapes
