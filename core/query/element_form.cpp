#include "core/query/element_form.h"

#include <utility>

#include "core/geometry/recognition.h"

namespace trammel {
namespace {

bool isExact(const Geometry& geometry, const Vertex& vertex) {
    return geometry.source != 0 || vertex.source != 0;
}

Corner vertexAt(const Geometry& geometry, const Vec3f& end) {
    Corner nearest{geometry.absolute(end)};
    double limit = 1e-6 * (geometry.bounds.diagonal() + glm::length(Vec3(end)));
    for (const Vertex& vertex : geometry.vertices) {
        const double gap = glm::distance(vertex.position, geometry.absolute(end));
        if (gap > limit) continue;
        limit = gap;
        nearest = {vertex.position, isExact(geometry, vertex)};
    }
    return nearest;
}

// Lines and circles of one plane, near where they cross or touch.
Corner meetingOf(const Form& a, const Form& b, const Vec3& near) {
    const auto tangentOf = [](const Form& form, const Vec3& point) {
        return form.kind == FormKind::Line ? form.axis : glm::normalize(glm::cross(form.axis, point - form.origin));
    };
    Vec3 point = near;
    if (a.kind == FormKind::Circle || b.kind == FormKind::Circle) {
        const Form& circle = a.kind == FormKind::Circle ? a : b;
        const Form& other = a.kind == FormKind::Circle ? b : a;
        const Vec3 foot = ontoForm(other, circle.origin);
        for (const Vec3& touch : {foot, other.kind == FormKind::Circle ? 2.0 * other.origin - foot : foot}) {
            if (glm::distance(ontoForm(circle, touch), touch) < 1e-7 * circle.radius &&
                glm::distance(touch, near) < 0.05 * circle.radius)
                return {touch, true};
        }
    }
    for (int i = 0; i < 6; ++i) {
        const Vec3 onA = ontoForm(a, point);
        const Vec3 onB = ontoForm(b, point);
        const Vec3 alongA = tangentOf(a, onA);
        const Vec3 alongB = tangentOf(b, onB);
        const Vec3 across = alongA - alongB * glm::dot(alongA, alongB);
        if (!(squaredLength(across) > 1e-4)) return {near};
        point = onA + alongA * (glm::dot(onB - onA, across) / squaredLength(across));
    }
    return {point, true};
}

Corner capCornerAt(const Geometry& cap, const Vec3f& end) {
    std::vector<const Form*> forms;
    for (uint32_t i = 0; i < cap.lines.edges.size(); ++i) {
        const std::span<const Vec3f> points = pointsOf(cap.lines, i);
        if (points.front() == end || points.back() == end) forms.push_back(&cap.lines.edges[i].form);
    }
    if (forms.size() != 2 || !isAnalytic(*forms[0]) || !isAnalytic(*forms[1])) return {cap.absolute(end)};
    const Corner corner = meetingOf(*forms[0], *forms[1], cap.absolute(end));
    // Forms that meet far from the triangles' corner meet somewhere else.
    return glm::distance(corner.position, cap.absolute(end)) < 0.02 * cap.bounds.diagonal() ? corner
                                                                                            : Corner{cap.absolute(end)};
}

}  // namespace

Form storedForm(const Geometry& geometry, Element element) {
    if (element.kind == ElementKind::Face) return geometry.shell.faces[element.index].form;
    return element.kind == ElementKind::Edge ? geometry.lines.edges[element.index].form : Form();
}

Form recognizedForm(const Geometry& geometry, Element element) {
    if (element.kind == ElementKind::Face) return recognizedFace(geometry, element.index);
    return element.kind == ElementKind::Edge ? recognizedEdge(geometry, element.index) : Form();
}

Corner cornerOf(const Geometry& geometry, Element element) {
    const Vec3 position = positionOf(geometry, element);
    if (element.onCap) return capCornerAt(geometry, geometry.relative(position));
    return {position, element.kind == ElementKind::Vertex && isExact(geometry, geometry.vertices[element.index])};
}

EdgeEnds endsOf(const Geometry& geometry, uint32_t edge, bool onCap) {
    const std::span<const Vec3f> points = pointsOf(geometry.lines, edge);
    const Form& form = geometry.lines.edges[edge].form;
    const auto cornerAt = onCap ? capCornerAt : vertexAt;
    const Corner start = cornerAt(geometry, points.front());
    const Corner end = cornerAt(geometry, points.back());
    const bool isRing = form.kind == FormKind::Circle && points.front() == points.back();
    return {ontoForm(form, start.position), ontoForm(form, end.position), (start.exact && end.exact) || isRing};
}

double sweepOf(const Geometry& geometry, uint32_t edge, const Form& circle, const EdgeEnds& ends) {
    const auto angleBetween = [&](const Vec3& from, const Vec3& to) {
        const Vec3 a = glm::cross(circle.axis, from - circle.origin);
        const Vec3 b = glm::cross(circle.axis, to - circle.origin);
        return std::atan2(glm::dot(glm::cross(a, b), circle.axis), glm::dot(a, b));
    };
    const std::span<const Vec3f> points = pointsOf(geometry.lines, edge);
    double sweep = 0;
    Vec3 last = ends.start;
    for (const Vec3f& point : points.subspan(1, points.size() - 2))
        sweep += angleBetween(std::exchange(last, geometry.absolute(point)), geometry.absolute(point));
    return sweep + angleBetween(last, ends.end);
}

}  // namespace trammel
