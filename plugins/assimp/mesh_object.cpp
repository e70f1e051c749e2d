#include "plugins/assimp/mesh_object.h"

#include <algorithm>

namespace trammel::meshes {
namespace {

// One colour all over belongs to the part, where the inspector shows it.
Color takeUniformColor(std::vector<Color>& colors) {
    if (colors.empty() || std::ranges::adjacent_find(colors, std::not_equal_to()) != colors.end()) return kNoColor;
    return std::exchange(colors, {}).front();
}

// Scanners write "nan" where a ray hit nothing.
Geometry cloudOf(const BareMesh& mesh) {
    Geometry geometry{.origin = mesh.origin};
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        if (!isFinite(mesh.positions[i])) continue;
        geometry.points.positions.push_back(mesh.positions[i]);
        if (!mesh.colors.empty()) geometry.points.colors.push_back(mesh.colors[i]);
    }
    return geometry;
}

}  // namespace

void setPositions(BareMesh& mesh, std::span<const Vec3> positions) {
    constexpr double kFarInDiagonals = 16;
    Box box;
    for (const Vec3& position : positions) {
        if (isFinite(position)) box.add(position);
    }
    if (!box.empty() && glm::length(box.center()) > kFarInDiagonals * box.diagonal()) mesh.origin = box.center();
    mesh.positions.reserve(positions.size());
    for (const Vec3& position : positions) mesh.positions.emplace_back(position - mesh.origin);
}

bool addFace(BareMesh& mesh, std::span<const double> corners) {
    const auto count = static_cast<double>(mesh.positions.size());
    if (!std::ranges::all_of(corners, [&](double corner) { return corner >= 0 && corner < count; })) return false;
    if (corners.size() == 3) {
        mesh.triangles.emplace_back(corners[0], corners[1], corners[2]);
    } else {
        addPolygon(mesh, {corners.begin(), corners.end()});
    }
    return true;
}

Result<> emitObjects(MeshObjects objects, const ImportRequest& request, ImportSink& sink) {
    std::erase_if(objects, [](const MeshObject& object) { return object.mesh.positions.empty(); });
    sink.send(ModelPacket{{{"Format", request.format}, {"Units", kUnitless}}});
    const std::string stem = request.file.stem().string();
    const SegmentNumber parent = objects.size() > 1 ? sink.addSegment({.name = stem}) : kModelSegment;
    std::vector<SegmentNumber> parts;
    for (auto& [name, mesh] : objects) {
        if (name.empty()) name = fmt::format("Object {}", parts.size() + 1);
        SegmentPacket part{.parent = parent, .role = Role::Part, .name = objects.size() > 1 ? name : stem};
        part.attributes.setColor(takeUniformColor(mesh.colors));
        part.attributes.setColor(takeUniformColor(mesh.triangleColors));
        parts.push_back(sink.addSegment(std::move(part)));
    }
    for (size_t i = 0; i < objects.size(); ++i) {
        BareMesh& mesh = objects[i].mesh;
        if (!mesh.triangles.empty() && !std::ranges::all_of(mesh.positions, isFinite<Vec3f>))
            return fail("it has a coordinate that is not a number");
        sink.send(GeometryPacket{parts[i], mesh.triangles.empty() ? cloudOf(mesh) : geometryFromMesh(std::move(mesh))});
        sink.progress(static_cast<double>(i + 1) / static_cast<double>(objects.size()));
    }
    return {};
}

}  // namespace trammel::meshes
