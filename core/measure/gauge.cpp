// Lengths, areas and volumes.
#include "core/measure/gauge.h"

#include "core/geometry/integrals.h"
#include "core/measure/moment_sums.h"
#include "core/query/element_form.h"

namespace trammel {
namespace {

// Triangles are off by less than this share, so a kernel that is further off has read another shape.
constexpr double kLargestCorrection = 0.1;

// By Green's theorem, round its outline. Nothing unless that is closed and made of lines and circles.
std::optional<double> capArea(const Geometry& cap, uint32_t face) {
    const Form& plane = cap.shell.faces[face].form;
    double twice = 0;
    for (uint32_t i = 0; i < cap.lines.edges.size(); ++i) {
        const Edge& edge = cap.lines.edges[i];
        if (edge.leftFace != face) continue;
        const EdgeEnds ends = endsOf(cap, i, true);
        if (!ends.exact) return std::nullopt;
        twice += glm::dot(glm::cross(ends.start - plane.origin, ends.end - plane.origin), plane.axis);
        if (edge.form.kind != FormKind::Circle) continue;
        const double sweep = sweepOf(cap, i, edge.form, ends) * glm::dot(edge.form.axis, plane.axis);
        twice += edge.form.radius * edge.form.radius * (sweep - std::sin(sweep));
    }
    return std::abs(twice) / 2;
}

Moments meshMoments(const Geometry& geometry) {
    const Shell& shell = geometry.shell;
    const Vec3 apex = geometry.bounds.center();
    MomentSums all;
    for (const Solid& solid : shell.solids) {
        MomentSums sums;
        const auto at = [&](uint32_t i) { return geometry.absolute(shell.positions[i]) - apex; };
        for (uint32_t face = solid.faces.first; face < solid.faces.end(); ++face) {
            for (const Triangle& t : trianglesOf(shell, face)) sums.addTriangle(at(t.x), at(t.y), at(t.z));
        }
        all.addSolid(sums);
    }
    return all.moments(apex);
}

Moments placed(const Moments& moments, const Mat4& placement) {
    const Mat3 linear(placement);
    const double growth = std::abs(determinant3(placement));
    return {moments.volume * growth, transformPoint(placement, moments.centroid),
            linear * moments.spread * glm::transpose(linear) * growth};
}

}  // namespace

Operand operandOf(const Shape& shape) {
    if (shape.geometry == nullptr) return {};
    const Geometry& geometry = *shape.geometry;
    const auto faceNumber = [&](uint32_t face) { return face != kNoIndex ? geometry.shell.faces[face].source : 0; };
    if (shape.element.kind == ElementKind::Face) return {{geometry.source, faceNumber(shape.element.index)}};
    if (shape.element.kind != ElementKind::Edge) return {{geometry.source}};
    const Edge& edge = geometry.lines.edges[shape.element.index];
    return {{geometry.source, faceNumber(edge.leftFace)}, edge.source};
}

bool isKnownToKernel(const Shape& shape) {
    if (shape.geometry == nullptr) return true;
    const Operand operand = operandOf(shape);
    const ElementKind kind = shape.element.kind;
    const bool isNumbered =
        kind == ElementKind::Whole || (kind == ElementKind::Face ? operand.shape.face : operand.edge) != 0;
    return operand.shape.body != 0 && isNumbered && uniformScale(shape.placement) > 0;
}

Gauged<std::array<Vec3, 2>> stretchOf(const Shape& edge) {
    const EdgeEnds ends = endsOf(*edge.geometry, edge.element.index, edge.element.onCap);
    return {{transformPoint(edge.placement, ends.start), transformPoint(edge.placement, ends.end)},
            ends.exact && storedForm(*edge.geometry, edge.element).kind == FormKind::Line};
}

Subject Gauge::subjectOf(const Mark& mark) const {
    const uint32_t top = snapshot_.find(mark.path);
    const auto shapeOf = [&](uint32_t index, const Geometry& geometry) {
        const Item& item = snapshot_[index];
        // The chord is a share of the whole part's size, however small this body of it is.
        const double size = std::max(item.bounds.diagonal(), snapshot_.shownBounds(snapshot_.partOf(index)).diagonal());
        return GaugedShape{
            {&geometry, item.assembled(), mark.element}, geometry.source != 0 ? 2 * options_.chord * size : 0, index};
    };
    const Mat4 placement = snapshot_[top].assembled();
    Subject subject{.mark = &mark, .at = transformPoint(placement, mark.at)};
    if (mark.isWhole()) {
        for (uint32_t i = top; i < snapshot_[top].end; ++i) {
            if (snapshot_[i].isMatter() && !snapshot_[i].bounds.empty())
                subject.shapes.push_back(shapeOf(i, *snapshot_[i].geometry));
        }
        return subject;
    }
    const Geometry& geometry = mark.element.onCap ? *mark.cap : *snapshot_[top].geometry;
    if (mark.isPoint()) {
        const Corner corner = mark.kind == Mark::Kind::Element ? cornerOf(geometry, mark.element)
                                                               : Corner{mark.at, mark.kind == Mark::Kind::ExactPoint};
        subject.at = subject.form.origin = transformPoint(placement, corner.position);
        subject.hasExactForm = corner.exact;
        subject.shapes.push_back({{nullptr, translation(subject.at)}});
        return subject;
    }
    subject.shapes.push_back(shapeOf(top, geometry));
    subject.form = transformForm(placement, recognizedForm(geometry, mark.element));
    subject.hasExactForm = isAnalytic(subject.form) && isAnalytic(storedForm(geometry, mark.element));
    subject.at = ontoForm(subject.form, subject.at);
    return subject;
}

Gauged<double> Gauge::lengthOf(const Subject& edge) {
    const Shape& shape = edge.shapes[0];
    const Geometry& geometry = *shape.geometry;
    const std::span<const Vec3f> points = pointsOf(geometry.lines, shape.element.index);
    Gauged<double> length{0, false};
    for (size_t i = 1; i < points.size(); ++i)
        length.value += glm::length(transformVector(shape.placement, Vec3(points[i]) - Vec3(points[i - 1])));
    if (edge.form.kind == FormKind::Line) {
        const auto [ends, exact] = stretchOf(shape);
        length = {glm::distance(ends[0], ends[1]), exact};
    } else if (edge.form.kind == FormKind::Circle) {
        const EdgeEnds ends = endsOf(geometry, shape.element.index, shape.element.onCap);
        const double sweep = sweepOf(geometry, shape.element.index, recognizedForm(geometry, shape.element), ends);
        length = {edge.form.radius * std::abs(sweep), ends.exact && edge.hasExactForm};
    }
    if (length.exact || !isKnownToKernel(shape)) return length;
    const AnswerPacket* answer = answers_.find({Question::Kind::Integrate, operandOf(shape)});
    if (answer == nullptr) return length;
    const double exact = answer->size * uniformScale(shape.placement);
    if (std::abs(exact - length.value) <= kLargestCorrection * length.value) return {exact};
    answers_.doubt();
    return length;
}

Gauged<double> Gauge::areaOf(const Subject& face, bool wholeBody) {
    const GaugedShape& shape = face.shapes[0];
    const Shell& shell = shape.geometry->shell;
    const Face& stored = shell.faces[shape.element.index];
    const double rough = meshArea(shell, stored.triangles, shape.placement);
    const double scale = uniformScale(shape.placement);
    std::optional<double> exact;
    if (shape.element.onCap && scale > 0) {
        exact = capArea(*shape.geometry, shape.element.index);
    } else if (isKnownToKernel(shape)) {
        const Operand operand = wholeBody ? Operand{{shape.geometry->source}} : operandOf(shape);
        if (const AnswerPacket* answer = answers_.find({Question::Kind::Integrate, operand})) {
            exact = 0;
            for (const FaceArea& each : answer->faces)
                *exact += !wholeBody || each.face == stored.source ? each.area : 0;
        }
    }
    if (!exact) return {rough, false};
    // A sliver is as wide as its outline's chords stray.
    double outline = 0;
    for (uint32_t i = 0; i < shape.geometry->lines.edges.size(); ++i) {
        const Edge& edge = shape.geometry->lines.edges[i];
        if (edge.leftFace != shape.element.index && edge.rightFace != shape.element.index) continue;
        const std::span<const Vec3f> points = pointsOf(shape.geometry->lines, i);
        for (size_t k = 1; k < points.size(); ++k) outline += glm::distance(points[k - 1], points[k]) * scale;
    }
    const double area = *exact * scale * scale;
    if (area > 0 && (rough == 0 || std::abs(area - rough) <= kLargestCorrection * rough + outline * shape.slack / 2))
        return {area};
    if (!shape.element.onCap) answers_.doubt();
    return {rough, false};
}

Gauged<BodySums> Gauge::sumsOf(const Shape& body) {
    const Geometry& geometry = *body.geometry;
    if (geometry.shell.faces.empty()) return {};
    if (const AnswerPacket* answer =
            isKnownToKernel(body) ? answers_.find({Question::Kind::Integrate, operandOf(body)}) : nullptr) {
        if (agreesWithMesh({answer->size, answer->moments.volume}, geometry))
            return {
                {answer->size * std::pow(uniformScale(body.placement), 2), placed(answer->moments, body.placement)}};
        answers_.doubt();
    }
    const Range all{0, static_cast<uint32_t>(geometry.shell.triangles.size())};
    return {{meshArea(geometry.shell, all, body.placement), placed(meshMoments(geometry), body.placement)}, false};
}

}  // namespace trammel
