#include "plugins/mesh/faces.h"

#include <utility>

namespace trammel::meshes {

void setPositions(BareMesh& mesh, std::span<const Vec3> positions) {
    Box box;
    for (const Vec3& position : positions) {
        if (isFinite(position)) box.add(position);
    }
    mesh.origin = originFor(box);
    mesh.positions.reserve(positions.size());
    for (const Vec3& position : positions) mesh.positions.emplace_back(position - mesh.origin);
}

bool addFace(BareMesh& mesh, std::span<const double> corners) {
    const auto count = static_cast<double>(mesh.positions.size());
    if (!std::ranges::all_of(corners, [&](double corner) { return corner >= 0 && corner < count; })) return false;
    if (corners.size() == 3) {
        mesh.triangles.emplace_back(corners[0], corners[1], corners[2]);
    } else {
        addPolygon(mesh, std::vector<uint32_t>(corners.begin(), corners.end()));
    }
    return true;
}

// Scanners write "nan" where a ray hit nothing.
void keepCloud(BareMesh& mesh) {
    if (!mesh.triangles.empty()) return;
    const auto keep = [&](auto& values) {
        size_t kept = 0;
        for (size_t i = 0; i < values.size(); ++i) {
            if (isFinite(mesh.positions[i])) values[kept++] = values[i];
        }
        values.resize(kept);
        return std::exchange(values, {});
    };
    for (Scalars& each : std::exchange(mesh.scalars, {})) mesh.points.scalars.push_back({each.name, keep(each.values)});
    mesh.points.colors = keep(mesh.colors);
    mesh.points.positions = keep(mesh.positions);
    mesh.normals = {};
    mesh.uvs = {};
}

}  // namespace trammel::meshes
