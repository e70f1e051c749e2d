#include "core/geometry/mesh_builder.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/bytes.h"
#include "core/base/refusal.h"

namespace trammel {
namespace {

// A channel stays empty until something has a value in it.
template <class T>
void setIn(std::vector<T>& channel, size_t start, size_t end, const T& value, const T& none) {
    if (start == end || (channel.empty() && value == none)) return;
    if (channel.size() == start && end == start + 1) return channel.push_back(value);
    channel.resize(start, none);
    channel.resize(end, value);
}

bool isSame(const Finish& a, const Finish& b) {
    return bytesOf(a.colorMap) == bytesOf(b.colorMap) && bytesOf(a.normalMap) == bytesOf(b.normalMap) &&
           a.metallic == b.metallic && a.roughness == b.roughness;
}

[[noreturn]] void refuseCorner() {
    refuse("it is damaged: a face refers to a vertex that does not exist");
}

}  // namespace

void MeshBuilder::reserve(size_t corners, size_t triangles) {
    positions_.reserve(corners);
    mesh_.triangles.reserve(triangles);
}

uint32_t MeshBuilder::addCorner(const Corner& corner) {
    const uint32_t index = cornerCount();
    positions_.push_back(corner.position);
    if (corner.normal != Vec3f(0) || !mesh_.normals.empty())
        setIn(mesh_.normals, index, index + 1, isFinite(corner.normal) ? corner.normal : Vec3f(0), Vec3f(0));
    if (corner.color.isSet() || !mesh_.colors.empty()) setIn(mesh_.colors, index, index + 1, corner.color, kNoColor);
    if (corner.uv || !mesh_.uvs.empty()) {
        mesh_.uvs.resize(index, Vec2f(0));
        mesh_.uvs.push_back(corner.uv && isFinite(*corner.uv) ? *corner.uv : Vec2f(0));
    }
    return index;
}

void MeshBuilder::closeSurface(Color color, uint32_t finish) {
    setIn(mesh_.triangleColors, closed_, mesh_.triangles.size(), color, kNoColor);
    setIn(mesh_.triangleFinishes, closed_, mesh_.triangles.size(), finish, 0U);
    closed_ = mesh_.triangles.size();
}

void MeshBuilder::setSurface(Color color, const std::optional<Finish>& finish) {
    closeSurface(color_, finish_);
    color_ = color;
    finish_ = 0;
    if (!finish) return;
    std::vector<Finish>& known = mesh_.finishes;
    finish_ =
        1 + (std::ranges::find_if(known, [&](const Finish& each) { return isSame(each, *finish); }) - known.begin());
    if (finish_ > known.size()) known.push_back(*finish);
}

void MeshBuilder::addTriangle(const Triangle& triangle) {
    if (std::max({triangle.x, triangle.y, triangle.z}) >= cornerCount()) refuseCorner();
    mesh_.triangles.push_back(triangle);
}

void MeshBuilder::addTriangles(std::span<const uint32_t> corners) {
    if (corners.size() < 3) return;
    if (std::ranges::max(corners) >= cornerCount()) refuseCorner();
    const auto* first = reinterpret_cast<const Triangle*>(corners.data());
    mesh_.triangles.insert(mesh_.triangles.end(), first, first + corners.size() / 3);
}

void MeshBuilder::defer(Kind kind, std::span<const uint32_t> corners) {
    if (std::ranges::max(corners) >= cornerCount()) refuseCorner();
    elements_.push_back({kind, color_, finish_, static_cast<uint32_t>(corners.size())});
    waiting_.insert(waiting_.end(), corners.begin(), corners.end());
}

void MeshBuilder::addPolygon(std::span<const uint32_t> corners) {
    if (corners.size() == 3) addTriangle({corners[0], corners[1], corners[2]});
    if (corners.size() > 3) defer(Kind::Polygon, corners);
}

void MeshBuilder::addCurve(std::span<const uint32_t> corners) {
    if (corners.size() > 1) defer(Kind::Curve, corners);
}

void MeshBuilder::addPoint(uint32_t corner) {
    defer(Kind::Point, {&corner, 1});
}

BareMesh MeshBuilder::finish() && {
    closeSurface(color_, finish_);
    Box box;
    for (const Vec3& position : positions_) {
        if (isFinite(position)) box.add(position);
    }
    mesh_.origin = originFor(box);
    mesh_.positions.reserve(positions_.size());
    for (const Vec3& position : std::exchange(positions_, {})) mesh_.positions.emplace_back(position - mesh_.origin);

    std::span<const uint32_t> rest = waiting_;
    std::vector<Vec3f> points;
    for (const auto& [kind, color, finish, count] : std::exchange(elements_, {})) {
        const std::span corners = rest.first(count);
        rest = rest.subspan(count);
        if (kind == Kind::Polygon) {
            trammel::addPolygon(mesh_, corners);
            closeSurface(color, finish);
            continue;
        }
        const Color own = mesh_.colors.empty() || !mesh_.colors[corners[0]].isSet() ? color : mesh_.colors[corners[0]];
        points.clear();
        for (const uint32_t corner : corners) points.push_back(mesh_.positions[corner]);
        if (kind == Kind::Curve) {
            trammel::addCurve(mesh_.curves, points).color = own;
        } else if (isFinite(points[0])) {  // scanners write "nan" where a ray hit nothing
            const size_t index = mesh_.points.positions.size();
            mesh_.points.positions.push_back(points[0]);
            setIn(mesh_.points.colors, index, index + 1, own, kNoColor);
        }
    }
    waiting_ = {};
    return std::move(mesh_);
}

Vec3 originFor(const Box& box) {
    constexpr double kFarInDiagonals = 16;
    return !box.empty() && glm::length(box.center()) > kFarInDiagonals * box.diagonal() ? box.center() : Vec3(0);
}

Welding::Welding(std::span<const Vec3f> positions, std::span<const Color> colors) : numberOf(positions.size()) {
    if (positions.empty()) return;
    const std::array streams{meshopt_Stream{positions.data(), sizeof(Vec3f), sizeof(Vec3f)},
                             meshopt_Stream{colors.data(), sizeof(Color), sizeof(Color)}};
    // It takes whole triangles only.
    std::vector<uint32_t> corners((positions.size() + 2) / 3 * 3);
    std::iota(corners.begin(), corners.begin() + std::ssize(positions), 0U);
    firstOf.resize(meshopt_generateVertexRemapMulti(numberOf.data(), corners.data(), corners.size(), positions.size(),
                                                    streams.data(), colors.empty() ? 1 : 2));
    for (size_t i = positions.size(); i-- > 0;) firstOf[numberOf[i]] = static_cast<uint32_t>(i);
}

}  // namespace trammel
