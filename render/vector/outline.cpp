// The outline of a flat face or of a section, for a cutter: closed, with true arcs, and at its true size.
#include <ranges>

#include "core/geometry/flat_region.h"
#include "core/query/element_form.h"
#include "core/query/snap.h"
#include "render/vector/plotter.h"

namespace trammel::vector {
namespace {

constexpr double kMargin = 5;
constexpr double kHairline = 0.1;

// From the world to the page, before it is moved into place. The page's x follows the model's nearest axis.
Mat4 flattening(const Plane& plane, const Mat3& upright, const std::optional<Vec3>& along) {
    Camera camera;
    camera.lookFrom(plane.normal, std::abs(glm::dot(plane.normal, upright[2])) < 0.999 ? upright[2] : upright[1]);
    const bool isAskew = along && std::abs(glm::dot(*along, camera.right()) * glm::dot(*along, camera.up())) > 1e-9;
    if (isAskew) camera.lookFrom(plane.normal, glm::cross(plane.normal, *along));
    return scaling({1, -1, 1}) * Mat4(glm::transpose(camera.axes)) * translation(-plane.origin);
}

Run runOfEdge(const Geometry& geometry, uint32_t index, bool onCap, const Mat4& toPage) {
    const Form own = geometry.lines.edges[index].form;
    const Form form = transformForm(toPage, own);
    const EdgeEnds ends = endsOf(geometry, index, onCap);
    const Vec2 start = transformPoint(toPage, ends.start);
    if (form.kind == FormKind::Circle) {
        const double sweep = sweepOf(geometry, index, own, ends) * (form.axis.z * determinant3(toPage) > 0 ? 1 : -1);
        return runAround(form.origin, form.radius, std::atan2(start.y - form.origin.y, start.x - form.origin.x), sweep);
    }
    Run run{{start}};
    const std::span<const Vec3f> points = pointsOf(geometry.lines, index);
    for (size_t i = 1; form.kind != FormKind::Line && i + 1 < points.size(); ++i)
        run.push_back({transformPoint(toPage, geometry.absolute(points[i]))});
    run.push_back({transformPoint(toPage, ends.end)});
    return run;
}

// The longest straight edge of a face, in the world.
std::optional<Vec3> longestSide(const Item& item, Element face) {
    const Geometry& geometry = *item.geometryOf(face);
    Vec3 longest(0);
    for (uint32_t i = 0; const Edge& edge : geometry.lines.edges) {
        const std::span<const Vec3f> points = pointsOf(geometry.lines, i++);
        const Vec3 side =
            transformVector(item.world, edge.form.axis) * double{glm::distance(points.front(), points.back())};
        const bool bounds = edge.leftFace == face.index || edge.rightFace == face.index;
        if (bounds && edge.form.kind == FormKind::Line && squaredLength(side) > squaredLength(longest)) longest = side;
    }
    return longest != Vec3(0) ? std::optional(glm::normalize(longest)) : std::nullopt;
}

}  // namespace

Result<Page> outlineOf(const Snapshot& snapshot, uint32_t root, const std::optional<Target>& face,
                       const Mat3& upright) {
    std::vector<Target> faces;
    if (face) faces.push_back(*face);
    for (uint32_t i = root; !face && i < snapshot[root].end; ++i) {
        for (uint32_t k = 0; snapshot[i].isShown() && snapshot[i].cap && k < snapshot[i].cap->shell.faces.size(); ++k)
            faces.push_back({i, {ElementKind::Face, k, true}});
    }
    if (faces.empty()) return fail("no flat face is selected, and no section cuts a solid");
    const Form plane = placedForm(snapshot[faces[0].item], faces[0].element);
    if (plane.kind != FormKind::Plane) return fail("the selected face is not flat");
    const Mat4 toFlat = flattening({plane.origin, plane.axis}, upright,
                                   face ? longestSide(snapshot[face->item], face->element) : std::nullopt);
    Trace trace{{Purpose::Edge, 0, kHairline}};
    Box box;
    for (const Target& each : faces) {
        const Item& item = snapshot[each.item];
        const Geometry& geometry = *item.geometryOf(each.element);
        if (glm::dot(placedForm(item, each.element).axis, plane.axis) < 1 - 1e-9)
            return fail("the section has more than one plane");
        std::vector<Run> runs;
        for (uint32_t i = 0; i < geometry.lines.edges.size(); ++i) {
            const Edge& edge = geometry.lines.edges[i];
            if ((edge.leftFace == each.element.index) == (edge.rightFace == each.element.index)) continue;
            runs.push_back(runOfEdge(geometry, i, each.element.onCap, toFlat * item.world));
            for (const Vec3f& point : pointsOf(geometry.lines, i))
                box.add(transformPoint(toFlat * item.world, geometry.absolute(point)));
        }
        // On a cap, an arc may end a little off a neighbour that is only known by its triangles.
        const double tolerance = item.bounds.diagonal() * (each.element.onCap ? 1e-4 : 1e-5);
        std::vector<Run> loops = chained(std::move(runs), tolerance);
        trace.runs.append_range(each.element.onCap ? chained(std::move(loops), 20 * tolerance) : std::move(loops));
    }
    for (Bend& bend : std::views::join(trace.runs)) bend.point += kMargin - Vec2(box.min);
    return Page{Vec2(box.size()) + 2 * kMargin, {std::move(trace)}};
}

}  // namespace trammel::vector
