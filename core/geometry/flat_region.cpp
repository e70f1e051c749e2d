#include "core/geometry/flat_region.h"

#include "core/geometry/triangulation.h"

namespace trammel {

FlatMesh fillRegion(std::span<const std::vector<Vec2>> loops, std::span<const Vec2> inner) {
    FlatMesh mesh;
    for (const std::vector<Vec2>& loop : loops) mesh.points.append_range(loop);
    mesh.points.append_range(inner);
    const Box2 box = boxAround(mesh.points);
    const double scale = Triangulation::kExtent / std::max(box.size().x, box.size().y);
    if (!std::isfinite(scale) || scale == 0) return mesh;
    std::vector<Triangulation::Point> lattice(mesh.points.size());
    std::ranges::transform(mesh.points, lattice.begin(),
                           [&](const Vec2& p) { return Triangulation::Point((p - box.min) * scale); });
    try {
        Triangulation triangulation;
        triangulation.start(lattice);
        for (uint32_t first = 0; const std::vector<Vec2>& loop : loops) {
            const auto count = static_cast<uint32_t>(loop.size());
            for (uint32_t i = 0; i < count; ++i)
                triangulation.constrain(triangulation.vertexOf(first + i),
                                        triangulation.vertexOf(first + (i + 1) % count));
            first += count;
        }
        triangulation.markInside();
        triangulation.collect(mesh.triangles);
    } catch (const MeshFailure&) {
        mesh.triangles.clear();
    }
    return mesh;
}

bool encloses(std::span<const Vec2> loop, const Vec2& point) {
    bool isInside = false;
    for (size_t i = 0; i < loop.size(); ++i) {
        const Vec2& a = loop[i];
        const Vec2& b = loop[(i + 1) % loop.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < std::lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            isInside = !isInside;
    }
    return isInside;
}

}  // namespace trammel
