#include "core/scene/section_cap.h"

#include <algorithm>
#include <optional>

#include "core/geometry/triangulation.h"

namespace trammel {
namespace {

// Where the plane goes through one triangle.
struct Stretch {
    Vec3 from;
    Vec3 to;
    uint32_t face;
};

auto keyOf(const Vec3& p) {
    return std::tuple(p.x, p.y, p.z);
}

// Two triangles that share a side get the very same point on it, so stretches join up exactly.
std::vector<Stretch> slice(const Shell& shell, const Plane& plane) {
    std::vector<uint8_t> above(shell.positions.size());
    for (size_t i = 0; i < above.size(); ++i) above[i] = plane.heightOf(shell.positions[i]) > 0 ? 1 : 0;
    const auto crossing = [&](uint32_t low, uint32_t high) {
        const Vec3 a = shell.positions[low];
        const Vec3 b = shell.positions[high];
        return glm::mix(a, b, plane.heightOf(a) / (plane.heightOf(a) - plane.heightOf(b)));
    };
    std::vector<Stretch> stretches;
    for (uint32_t f = 0; f < shell.faces.size(); ++f) {
        for (const Triangle& t : trianglesOf(shell, f)) {
            if (above[t.x] == above[t.y] && above[t.y] == above[t.z]) continue;
            Stretch stretch{.face = f};
            for (int i = 0; i < 3; ++i) {
                const uint32_t a = t[i];
                const uint32_t b = t[(i + 1) % 3];
                if (above[a] > above[b]) stretch.from = crossing(b, a);
                if (above[a] < above[b]) stretch.to = crossing(a, b);
            }
            if (stretch.from != stretch.to) stretches.push_back(stretch);
        }
    }
    return stretches;
}

// Puts stretches end to end.
std::vector<std::vector<Stretch>> chain(std::vector<Stretch> stretches) {
    const auto startOf = [](const Stretch& stretch) { return keyOf(stretch.from); };
    std::ranges::sort(stretches, {}, startOf);
    std::vector<bool> taken(stretches.size());
    std::vector<std::vector<Stretch>> chains;
    for (size_t first = 0; first < stretches.size(); ++first) {
        if (!taken[first]) chains.emplace_back();
        for (size_t i = first; i < stretches.size() && !taken[i];) {
            taken[i] = true;
            chains.back().push_back(stretches[i]);
            const Vec3 end = stretches[i].to;
            i = std::ranges::lower_bound(stretches, keyOf(end), {}, startOf) - stretches.begin();
            while (i < stretches.size() && taken[i] && stretches[i].from == end) ++i;
            if (i < stretches.size() && stretches[i].from != end) break;
        }
    }
    return chains;
}

bool isLoop(const std::vector<Stretch>& stretches) {
    return stretches.front().from == stretches.back().to;
}

// Planes are relative to the geometry's origin here.
class CapMaker {
public:
    CapMaker(const Geometry& geometry, std::vector<Plane> planes) : geometry_(geometry), planes_(std::move(planes)) {
        cap_.origin = geometry.origin;
    }

    void cut(size_t index, const Plane& clipPlane) {
        index_ = index;
        plane_ = {planes_[index].origin, glm::normalize(planes_[index].normal)};
        std::vector<std::vector<Stretch>> chains = chain(slice(geometry_.shell, clipPlane));
        const auto face = static_cast<uint32_t>(cap_.shell.faces.size());
        if (!geometry_.shell.solids.empty()) fill(chains);
        for (std::vector<Stretch>& each : chains)
            outline(each, cap_.shell.faces.size() > face && isLoop(each) ? face : kNoIndex);
    }

    GeometryPtr take() {
        return cap_.lines.edges.empty() && cap_.shell.faces.empty() ? nullptr : share(std::move(cap_));
    }

private:
    void clipToOthers(std::vector<Vec3>& corners) const {
        for (size_t i = 0; i < planes_.size(); ++i) {
            if (i != index_) clip(corners, planes_[i]);
        }
    }

    // The even-odd rule leaves hollows open, however they nest.
    std::vector<Triangle> triangulate(std::span<const Vec3> points, std::span<const Range> loops) const {
        const Vec3 x = perpendicular(plane_.normal);
        const Vec3 y = glm::cross(plane_.normal, x);
        Box2 box;
        for (const Vec3& p : points) box.add(Vec2(glm::dot(p, x), glm::dot(p, y)));
        if (!(box.diagonal() > 0)) return {};
        std::vector<Triangulation::Point> lattice;
        for (const Vec3& p : points)
            lattice.emplace_back((Vec2(glm::dot(p, x), glm::dot(p, y)) - box.min) *
                                 (Triangulation::kExtent / box.diagonal()));
        std::vector<Triangle> triangles;
        try {
            Triangulation mesh;
            mesh.start(lattice);
            for (const Range& loop : loops) {
                for (uint32_t i = 0; i < loop.count; ++i)
                    mesh.constrain(mesh.vertexOf(loop.first + i), mesh.vertexOf(loop.first + (i + 1) % loop.count));
            }
            mesh.markInside();
            mesh.collect(triangles);
        } catch (const MeshFailure&) {
            triangles.clear();  // the outline alone is shown
        }
        return triangles;
    }

    void fill(const std::vector<std::vector<Stretch>>& chains) {
        std::vector<Vec3> points;
        std::vector<Range> loops;
        for (const std::vector<Stretch>& each : chains) {
            if (!isLoop(each)) continue;
            loops.push_back({static_cast<uint32_t>(points.size()), static_cast<uint32_t>(each.size())});
            for (const Stretch& stretch : each) points.push_back(plane_.project(stretch.from));
        }
        Shell& shell = cap_.shell;
        const auto first = static_cast<uint32_t>(shell.triangles.size());
        std::vector<Vec3> corners;
        for (const Triangle& t : triangulate(points, loops)) {
            corners.assign({points[t.x], points[t.y], points[t.z]});
            clipToOthers(corners);
            const auto base = static_cast<uint32_t>(shell.positions.size());
            shell.positions.insert(shell.positions.end(), corners.begin(), corners.end());
            for (uint32_t i = 2; i < corners.size(); ++i) shell.triangles.emplace_back(base, base + i - 1, base + i);
        }
        shell.normals.resize(shell.positions.size(), plane_.normal);
        if (shell.triangles.size() == first) return;
        shell.faces.push_back(
            {.triangles = {first, static_cast<uint32_t>(shell.triangles.size()) - first},
             .color = mainColor(chains),
             .form = {FormKind::Plane, plane_.origin + cap_.origin, plane_.normal, perpendicular(plane_.normal)}});
    }

    // Many files colour a part face by face, so the cap takes the colour of most of its outline.
    Color mainColor(const std::vector<std::vector<Stretch>>& chains) const {
        std::vector<std::pair<double, Color>> lengths;
        for (const std::vector<Stretch>& each : chains) {
            for (const Stretch& stretch : each) {
                const Color color = geometry_.shell.faces[stretch.face].color;
                auto entry = std::ranges::find(lengths, color, &std::pair<double, Color>::second);
                if (entry == lengths.end() && lengths.size() < 64) entry = lengths.insert(entry, {0, color});
                if (entry != lengths.end()) entry->first += glm::distance(stretch.from, stretch.to);
            }
        }
        return std::ranges::max(lengths, {}, &std::pair<double, Color>::first).second;
    }

    void outline(std::vector<Stretch>& stretches, uint32_t capFace) {
        // A loop starts where its face changes, so that no face's curve is parted.
        const auto change = std::ranges::adjacent_find(stretches, std::not_equal_to(), &Stretch::face);
        if (isLoop(stretches) && change != stretches.end()) std::ranges::rotate(stretches, change + 1);
        Polylines& lines = cap_.lines;
        std::optional<std::pair<uint32_t, Vec3>> last;
        std::vector<Vec3> ends;
        for (const Stretch& stretch : stretches) {
            ends.assign({plane_.project(stretch.from), plane_.project(stretch.to)});
            clipToOthers(ends);
            if (ends.size() < 2) continue;
            if (last != std::pair(stretch.face, ends[0])) {
                const Form form = sectionForm(geometry_.shell.faces[stretch.face].form,
                                              {plane_.origin + cap_.origin, plane_.normal}, ends[0] + cap_.origin);
                lines.edges.push_back(
                    {.points = {static_cast<uint32_t>(lines.points.size()), 1}, .leftFace = capFace, .form = form});
                lines.points.emplace_back(ends[0]);
                if (change != stretches.end() || !isLoop(stretches)) cap_.vertices.push_back({ends[0] + cap_.origin});
            }
            lines.points.emplace_back(ends[1]);
            ++lines.edges.back().points.count;
            last = {stretch.face, ends[1]};
        }
    }

    const Geometry& geometry_;
    std::vector<Plane> planes_;
    size_t index_ = 0;
    Plane plane_;
    Geometry cap_;
};

// Where the plane holds the axis or runs beside it.
Form alongAxis(const Form& face, const Plane& plane, const Vec3& near) {
    constexpr double kOnAxis = 1e-9;
    const double height = plane.heightOf(face.origin);
    Vec3 sideways = glm::normalize(glm::cross(face.axis, plane.normal));
    if (glm::dot(near - face.origin, sideways) < 0) sideways = -sideways;
    if (face.kind == FormKind::Cylinder && std::abs(height) < face.radius)
        return {FormKind::Line,
                plane.project(face.origin) + sideways * std::sqrt(face.radius * face.radius - height * height),
                face.axis};
    if (std::abs(height) > kOnAxis * (1 + face.radius)) return {FormKind::Freeform};
    if (face.kind == FormKind::Torus)
        return {FormKind::Circle, face.origin + sideways * face.radius, plane.normal, sideways, face.second};
    const double side = face.radius + glm::dot(near - face.origin, face.axis) * std::tan(face.second) < 0 ? -1 : 1;
    return {FormKind::Line, face.origin + sideways * (side * face.radius),
            face.axis * std::cos(face.second) + sideways * (side * std::sin(face.second))};
}

}  // namespace

Form sectionForm(const Form& face, const Plane& plane, const Vec3& near) {
    constexpr double kSquare = 1e-9;
    if (face.kind == FormKind::None || face.kind == FormKind::Freeform) return {face.kind};
    const Vec3 across = glm::cross(face.axis, plane.normal);
    const double height = plane.heightOf(face.origin);
    const auto circle = [&](double radius) {
        return radius > 0 ? Form{FormKind::Circle, plane.project(face.origin), plane.normal,
                                 perpendicular(plane.normal), radius}
                          : Form{FormKind::Freeform};
    };
    if (face.kind == FormKind::Sphere) return circle(std::sqrt(face.radius * face.radius - height * height));
    if (face.kind == FormKind::Plane) {
        if (glm::length(across) < kSquare) return {FormKind::Freeform};
        const Vec3 inPlane = glm::cross(plane.normal, across);
        return {FormKind::Line,
                near + inPlane * (glm::dot(face.origin - near, face.axis) / glm::dot(inPlane, face.axis)),
                glm::normalize(across)};
    }
    if (std::abs(glm::dot(face.axis, plane.normal)) < kSquare) return alongAxis(face, plane, near);
    if (glm::length(across) > kSquare) return {FormKind::Freeform};
    if (face.kind != FormKind::Torus)
        return circle(std::abs(face.radius - height * glm::dot(face.axis, plane.normal) * std::tan(face.second)));
    const double reach = std::sqrt(face.second * face.second - height * height);
    return circle(face.radius + (glm::distance(near, plane.project(face.origin)) > face.radius ? reach : -reach));
}

GeometryPtr sectionCap(const Geometry& geometry, const Mat4& world, std::span<const Plane> planes,
                       std::span<const Plane> clipPlanes) {
    const Box bounds = transformBox(world, geometry.bounds);
    std::vector<size_t> cutting;
    for (size_t i = 0; i < planes.size() && !geometry.shell.triangles.empty(); ++i) {
        const double height = clipPlanes[i].heightOf(bounds.center());
        if (height > clipPlanes[i].reachOf(bounds)) return nullptr;
        if (height >= -clipPlanes[i].reachOf(bounds)) cutting.push_back(i);
    }
    const Mat4 toWorld = world * translation(geometry.origin);
    if (cutting.empty() || determinant3(toWorld) == 0) return nullptr;
    std::vector<Plane> local;
    for (const Plane& plane : planes) local.push_back(plane.inLocal(toWorld));
    CapMaker maker(geometry, std::move(local));
    for (const size_t i : cutting) maker.cut(i, clipPlanes[i].inLocal(toWorld));
    return maker.take();
}

}  // namespace trammel
