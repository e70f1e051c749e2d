#include "core/measure/mark.h"

#include "core/query/proximity.h"

namespace trammel {
namespace {

Vec3 pointOf(const Geometry& geometry, Element element) {
    if (element.kind == ElementKind::Edge) {
        const std::span<const Vec3f> points = pointsOf(geometry.lines, element.index);
        return geometry.absolute((points[points.size() / 2] + points[(points.size() - 1) / 2]) / 2.0F);
    }
    if (element.kind != ElementKind::Face) return positionOf(geometry, element);
    const std::span<const Triangle> triangles = trianglesOf(geometry.shell, element.index);
    if (triangles.empty()) return geometry.origin;
    const Triangle& t = triangles[triangles.size() / 2];
    const std::vector<Vec3f>& p = geometry.shell.positions;
    return geometry.absolute((p[t.x] + p[t.y] + p[t.z]) / 3.0F);
}

}  // namespace

Mark markOf(const Snapshot& snapshot, uint32_t item, Element element, const std::optional<Vec3>& point) {
    const Item& picked = snapshot[item];
    Mark mark{.path = snapshot.pathOf(item), .element = element, .cap = element.onCap ? picked.cap : nullptr};
    if (point) {
        mark.at = transformPoint(glm::inverse(picked.world), *point);
    } else if (element.kind != ElementKind::Whole) {
        mark.at = pointOf(*picked.geometryOf(element), element);
    }
    return mark;
}

std::optional<Mark> nearestMark(const Snapshot& snapshot, ElementKind kind, const Vec3& point, uint32_t top) {
    const std::optional<Target> found = nearestElement(snapshot, kind, point, top);
    if (!found) return std::nullopt;
    if (kind == ElementKind::Whole) return markOf(snapshot, snapshot.partOf(found->item), {});
    Mark mark = markOf(snapshot, found->item, found->element);
    mark.at = *found->point;
    return mark;
}

bool isFound(const Snapshot& snapshot, const Mark& mark) {
    const uint32_t item = snapshot.find(mark.path);
    if (item == kNoIndex || mark.element.kind == ElementKind::Whole) return item != kNoIndex;
    const GeometryPtr& geometry = mark.element.onCap ? mark.cap : snapshot[item].geometry;
    return geometry && mark.element.index < countOf(*geometry, mark.element.kind);
}

}  // namespace trammel
