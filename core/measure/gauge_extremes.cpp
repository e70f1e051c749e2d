// Extents and least distances. The triangles say which few faces and edges can matter, and only those are asked about.
#include "core/measure/gauge.h"
#include "core/query/element_form.h"

namespace trammel {
namespace {

// The height of a geometry's float positions along a direction of the world.
struct Heights {
    Heights(const Shape& shape, const Vec3& direction)
        : slope(glm::transpose(Mat3(shape.placement)) * direction),
          base(glm::dot(transformPoint(shape.placement, shape.geometry->origin), direction)),
          geometry(*shape.geometry) {}

    double of(std::span<const Vec3f> points) const {
        double top = -kInfinity;
        for (const Vec3f& point : points) top = std::max(top, glm::dot(Vec3(point), slope));
        return top + base;
    }

    double of(Element element) const {
        if (element.kind == ElementKind::Edge) return of(pointsOf(geometry.lines, element.index));
        if (element.kind == ElementKind::Whole)
            return std::max({of(geometry.shell.positions), of(geometry.lines.points), of(geometry.points.positions)});
        double top = -kInfinity;
        const std::vector<Vec3f>& p = geometry.shell.positions;
        for (const Triangle& t : trianglesOf(geometry.shell, element.index))
            top = std::max(top, of(std::array{p[t.x], p[t.y], p[t.z]}));
        return top;
    }

    Vec3 slope;
    double base;
    const Geometry& geometry;
};

// The edges of a shape, and those of its faces that can reach further than their edges.
std::vector<Element> outermostElements(const Shape& shape) {
    const Geometry& geometry = *shape.geometry;
    const auto belongs = [&](uint32_t face) {
        return shape.element.kind == ElementKind::Whole || face == shape.element.index;
    };
    std::vector<Element> elements;
    for (uint32_t i = 0; i < geometry.lines.edges.size(); ++i) {
        if (belongs(geometry.lines.edges[i].leftFace) || belongs(geometry.lines.edges[i].rightFace))
            elements.push_back({ElementKind::Edge, i});
    }
    for (uint32_t i = 0; i < geometry.shell.faces.size(); ++i) {
        const FormKind kind = geometry.shell.faces[i].form.kind;
        if (belongs(i) && kind != FormKind::Plane && kind != FormKind::Cylinder)
            elements.push_back({ElementKind::Face, i});
    }
    return elements;
}

std::optional<double> analyticReach(const Shape& edge, const Vec3& slope) {
    const Form form = storedForm(*edge.geometry, edge.element);
    if (form.kind != FormKind::Line && form.kind != FormKind::Circle) return std::nullopt;
    const EdgeEnds ends = endsOf(*edge.geometry, edge.element.index, false);
    if (!ends.exact) return std::nullopt;
    const double atEnds = std::max(glm::dot(ends.start, slope), glm::dot(ends.end, slope));
    if (form.kind == FormKind::Line) return atEnds;
    const double sweep = sweepOf(*edge.geometry, edge.element.index, form, ends);
    const Vec3 x = ends.start - form.origin;
    const Vec3 y = glm::cross(sweep < 0 ? -form.axis : form.axis, x);
    const Vec2 rise(glm::dot(x, slope), glm::dot(y, slope));
    const bool passesTop = std::fmod(std::atan2(rise.y, rise.x) + kTau, kTau) <= std::abs(sweep);
    return passesTop ? glm::dot(form.origin, slope) + glm::length(rise) : atEnds;
}

// Of a point or a straight edge.
std::optional<std::array<Vec3, 2>> exactStretchOf(const Subject& subject) {
    if (subject.kind() == ElementKind::Point) return std::array{subject.at, subject.at};
    if (subject.form.kind != FormKind::Line) return std::nullopt;
    const auto [ends, exact] = stretchOf(subject.shapes[0]);
    return exact ? std::optional(ends) : std::nullopt;
}

using ShapePair = std::pair<Shape, Shape>;

// The pairs of faces or edges among which the nearest points must lie, the likeliest first.
std::vector<ShapePair> candidatePairs(std::span<const Shape> first, std::span<const Shape> second, double limit) {
    constexpr size_t kMostPairs = 300;
    const std::vector<NearElement> ours = elementsWithin(first, second, limit);
    const std::vector<NearElement> theirs = elementsWithin(second, first, limit);
    std::vector<std::pair<double, std::pair<const NearElement*, const NearElement*>>> near;
    std::set<std::pair<size_t, size_t>> bodies;
    for (const NearElement& a : ours) {
        for (const NearElement& b : theirs) {
            const double apart = distanceBetween(a.bounds, b.bounds);
            if (apart >= limit) continue;
            bodies.emplace(a.shape, b.shape);
            if (near.size() <= kMostPairs) near.push_back({std::max({apart, a.distance, b.distance}), {&a, &b}});
        }
    }
    std::vector<ShapePair> pairs;
    if (near.size() > kMostPairs) {
        for (const auto& [a, b] : bodies) pairs.emplace_back(first[a], second[b]);
        return pairs;
    }
    std::ranges::sort(near);
    for (const auto& [distance, both] : near) {
        ShapePair& pair = pairs.emplace_back(first[both.first->shape], second[both.second->shape]);
        pair.first.element = both.first->element;
        pair.second.element = both.second->element;
    }
    return pairs;
}

}  // namespace

Gauged<double> Gauge::reachOf(const Shape& element, const Vec3& direction) {
    const Heights heights(element, direction);
    const double shift = glm::dot(Vec3(element.placement[3]), direction);
    if (const std::optional<double> reach = analyticReach(element, heights.slope)) return {*reach + shift};
    const Question question{Question::Kind::Reach, operandOf(element), {}, glm::normalize(heights.slope)};
    const AnswerPacket* answer = isKnownToKernel(element) ? answers_.find(question) : nullptr;
    if (answer == nullptr || answer->points.empty()) return {heights.of(element.element), false};
    return {glm::dot(answer->points[0], heights.slope) + shift};
}

Gauged<double> Gauge::reachOf(std::span<const GaugedShape> shapes, const Vec3& direction) {
    std::vector<double> tops;
    for (const Shape& shape : shapes) tops.push_back(Heights(shape, direction).of(shape.element));
    const double rough = std::ranges::max(tops);
    Gauged<double> reach{-kInfinity};
    double slack = 0;
    for (size_t i = 0; i < shapes.size(); ++i) {
        const GaugedShape& shape = shapes[i];
        if (tops[i] + shape.slack < rough) continue;
        slack = std::max(slack, shape.slack);
        if (shape.geometry->source == 0) return {rough, false};
        const Heights heights(shape, direction);
        for (const Element element : outermostElements(shape)) {
            if (heights.of(element) + shape.slack < rough) continue;
            const auto [value, exact] = reachOf({shape.geometry, shape.placement, element}, direction);
            reach = {std::max(reach.value, value), reach.exact && exact};
        }
    }
    if (std::abs(reach.value - rough) <= slack) return reach;
    return {rough, false};
}

Gauged<double> Gauge::extentOf(std::span<const GaugedShape> shapes, const Vec3& direction) {
    const Gauged<double> ahead = reachOf(shapes, direction);
    const Gauged<double> behind = reachOf(shapes, -direction);
    return {ahead.value + behind.value, ahead.exact && behind.exact};
}

std::optional<Approach> Gauge::askApproach(const Shape& first, const Shape& second) {
    if (!isKnownToKernel(first) || !isKnownToKernel(second)) return std::nullopt;
    // The kernel's tolerances are absolute, so it is asked near the origin.
    const Vec3 origin(first.placement[3]);
    Question question{Question::Kind::Nearest, operandOf(first), operandOf(second)};
    question.first.placement = translation(-origin) * first.placement;
    question.second.placement = translation(-origin) * second.placement;
    const AnswerPacket* answer = answers_.find(question);
    if (answer == nullptr || answer->points.size() != 2) return std::nullopt;
    const std::vector<Vec3>& p = answer->points;
    return Approach{glm::distance(p[0], p[1]), p[0] + origin, p[1] + origin};
}

Gauged<Approach> Gauge::approachOf(const Subject& first, const Subject& second) {
    // Parts in contact have many near faces, and the first few pairs show that they touch.
    constexpr size_t kFirstPairs = 6;
    constexpr double kTouching = 1e-9;
    const auto isSound = [](const Subject& subject) {
        return subject.kind() != ElementKind::Point || subject.hasExactForm;
    };
    const bool soundPoints = isSound(first) && isSound(second);
    if (const auto a = exactStretchOf(first), b = exactStretchOf(second); a && b)
        return {approachOfStretches((*a)[0], (*a)[1], (*b)[0], (*b)[1]), soundPoints};

    const std::vector<Shape> ours(first.shapes.begin(), first.shapes.end());
    const std::vector<Shape> theirs(second.shapes.begin(), second.shapes.end());
    const Approach rough = nearestApproach(ours, theirs);
    if (rough.distance == kInfinity || std::ranges::none_of(ours, isKnownToKernel) ||
        std::ranges::none_of(theirs, isKnownToKernel))
        return {rough, false};
    const auto slackOf = [](const Subject& subject) {
        return std::ranges::max(subject.shapes, {}, &GaugedShape::slack).slack;
    };
    const double slack = slackOf(first) + slackOf(second);
    const std::vector<ShapePair> pairs = first.mark->isWhole() || second.mark->isWhole()
                                             ? candidatePairs(ours, theirs, rough.distance + slack)
                                             : std::vector{ShapePair(ours[0], theirs[0])};
    Approach best;
    bool complete = true;
    for (size_t i = 0; i < pairs.size() && best.distance > kTouching && (complete || i != kFirstPairs); ++i) {
        const std::optional<Approach> approach = askApproach(pairs[i].first, pairs[i].second);
        complete = complete && approach;
        if (approach && approach->distance < best.distance) best = *approach;
    }
    if (!complete && best.distance > kTouching) return {rough, false};
    if (std::abs(best.distance - rough.distance) <= slack) return {best, soundPoints};
    answers_.doubt();
    return {rough, false};
}

}  // namespace trammel
