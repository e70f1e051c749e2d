#include "core/plugin/mesh_parts.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "core/base/parallel.h"

namespace trammel {
namespace {

Color takeUniformColor(std::vector<Color>& colors) {
    if (colors.empty() || std::ranges::adjacent_find(colors, std::not_equal_to()) != colors.end()) return kNoColor;
    return std::exchange(colors, std::vector<Color>()).front();
}

// A position that nothing uses does no harm, whatever it is.
Result<> check(BareMesh& mesh) {
    constexpr size_t kMostTriangles = 700'000'000;  // corners are numbered in 31 bits
    if (mesh.triangles.size() > kMostTriangles) return fail("one of its meshes has more than 700 million triangles");
    const size_t count = mesh.positions.size();
    const auto fits = [](const auto& channel, size_t size) { return channel.empty() || channel.size() == size; };
    if (!fits(mesh.normals, count) || !fits(mesh.colors, count) || !fits(mesh.uvs, count) ||
        !fits(mesh.triangleColors, mesh.triangles.size()) || !fits(mesh.triangleSources, mesh.triangles.size()) ||
        !fits(mesh.triangleFinishes, mesh.triangles.size()) ||
        std::ranges::any_of(mesh.scalars, [&](const Scalars& each) { return each.values.size() != count; }))
        return fail("the lists of a mesh differ in length");
    Triangle highest(0);
    for (const Triangle& triangle : mesh.triangles) highest = glm::max(highest, triangle);
    if (!mesh.triangles.empty() && std::max({highest.x, highest.y, highest.z}) >= count)
        return fail("it is damaged: a face refers to a vertex that does not exist");
    if (std::ranges::all_of(mesh.positions, isFinite<Vec3f>)) return {};
    for (const Triangle& t : mesh.triangles) {
        if (!isFinite(mesh.positions[t.x]) || !isFinite(mesh.positions[t.y]) || !isFinite(mesh.positions[t.z]))
            return fail("it has a coordinate that is not a number");
    }
    std::ranges::replace_if(mesh.positions, std::not_fn(isFinite<Vec3f>), Vec3f(0));
    return {};
}

}  // namespace

SegmentNumber MeshParts::add(SegmentPacket segment, BareMesh mesh) {
    if (segment.role == Role::Assembly) segment.role = Role::Part;
    if (mesh.triangles.empty()) {
        segment.attributes.setColor(takeUniformColor(mesh.points.colors));
    } else {
        const Color ofFaces = takeUniformColor(mesh.triangleColors);
        const Color ofCorners = takeUniformColor(mesh.colors);
        segment.attributes.setColor(ofCorners.isSet() && ofFaces.isSet() ? ofCorners.withAlpha(ofFaces.a)
                                    : ofCorners.isSet()                  ? ofCorners
                                                                         : ofFaces);
        if (ofCorners.isSet()) mesh.triangleColors = {};
    }
    return meshes_.emplace_back(sink_.addSegment(std::move(segment)), std::move(mesh)).first;
}

Result<> MeshParts::send() {
    for (auto& [segment, mesh] : meshes_) {
        if (auto checked = check(mesh); !checked) return checked;
    }
    constexpr double kShareOfReading = 0.5;
    sink_.progress(kShareOfReading);
    std::atomic<size_t> done = 0;
    forEachIndex(meshes_.size(), 1, [&](size_t i) {
        sink_.send(GeometryPacket{meshes_[i].first, geometryFromMesh(std::move(meshes_[i].second))});
        sink_.progress(
            std::lerp(kShareOfReading, 1, static_cast<double>(++done) / static_cast<double>(meshes_.size())));
    });
    meshes_.clear();
    return {};
}

Result<> emitObjects(std::vector<MeshObject> objects, const ImportRequest& request, ImportSink& sink) {
    std::erase_if(objects, [](const MeshObject& object) {
        return object.mesh.triangles.empty() && object.mesh.curves.edges.empty() &&
               object.mesh.points.positions.empty();
    });
    const std::string stem = request.file.stem().string();
    const SegmentNumber parent = objects.size() > 1 ? sink.addSegment({.name = stem}) : kModelSegment;
    MeshParts parts(sink);
    for (size_t i = 0; i < objects.size(); ++i) {
        auto& [name, mesh, properties] = objects[i];
        if (name.empty()) name = fmt::format("Object {}", i + 1);
        parts.add({.parent = parent, .name = objects.size() > 1 ? name : stem, .properties = std::move(properties)},
                  std::move(mesh));
    }
    return parts.send();
}

}  // namespace trammel
