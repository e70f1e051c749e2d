#include "core/measure/measure.h"

#include "core/measure/gauge.h"

namespace trammel {
namespace {

using Name = Quantity::Name;

// None if the points lie in a line.
std::optional<Form> circleThrough(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 u = a - b;
    const Vec3 v = c - b;
    const Vec3 normal = glm::cross(u, v);
    if (squaredLength(normal) <= 1e-14 * squaredLength(u) * squaredLength(v)) return std::nullopt;
    const Vec3 toCenter = glm::cross(v * squaredLength(u) - u * squaredLength(v), normal) / (2 * squaredLength(normal));
    return Form{.kind = FormKind::Circle,
                .origin = b + toCenter,
                .axis = glm::normalize(normal),
                .radius = glm::length(toCenter)};
}

Result<Measurement> measureThreePoints(std::span<const Subject> points) {
    const Vec3 u = points[0].at - points[1].at;
    const Vec3 v = points[2].at - points[1].at;
    if (u == Vec3(0) || v == Vec3(0)) return fail("Two of the points are the same.");
    const bool exact = std::ranges::all_of(points, &Subject::hasExactForm);
    Measurement result{.kind = Measurement::Kind::ThreePoints,
                       .figure = {Figure::Kind::Angular, points[1].at, points[0].at, points[2].at}};
    result.add(Name::Angle, glm::degrees(std::atan2(glm::length(glm::cross(u, v)), glm::dot(u, v))), exact);
    if (const std::optional<Form> circle = circleThrough(points[0].at, points[1].at, points[2].at)) {
        result.add(Name::Radius, circle->radius, exact);
        result.add(Name::Diameter, 2 * circle->radius, exact);
        result.add(Name::Center, circle->origin, exact);
    }
    return result;
}

// Holes with parallel axes that all lie on one circle.
void addPitchCircle(std::span<const Subject> holes, Measurement& result) {
    const bool exact = std::ranges::all_of(holes, &Subject::hasExactForm);
    const double tolerance = exact ? 1e-6 : 1e-3;
    const Plane plane{holes[0].at, holes[0].form.axis};
    std::vector<Vec3> centers;
    for (const Subject& hole : holes) {
        const bool isRound = hole.form.kind == FormKind::Circle || hole.form.kind == FormKind::Cylinder;
        if (!isRound || glm::length(glm::cross(hole.form.axis, plane.normal)) > tolerance) return;
        const Vec3 center = plane.project(hole.form.origin);
        if (std::ranges::none_of(
                centers, [&](const Vec3& other) { return glm::distance(center, other) < 1e-2 * hole.form.radius; }))
            centers.push_back(center);
    }
    const std::optional<Form> circle =
        centers.size() >= 3 ? circleThrough(centers[0], centers[1], centers[2]) : std::nullopt;
    const auto liesOnIt = [&](const Vec3& center) {
        return glm::distance(center, ontoForm(*circle, center)) <= tolerance * circle->radius;
    };
    if (!circle || !std::ranges::all_of(centers, liesOnIt)) return;
    result.add(Name::PitchDiameter, 2 * circle->radius, exact);
    result.add(Name::Center, circle->origin, exact);
    result.figure = {.kind = Figure::Kind::Radial,
                     .anchor = circle->origin,
                     .first = centers[0],
                     .axis = plane.normal,
                     .radius = circle->radius};
}

void addSums(Gauge& gauge, std::span<const Subject> subjects, Measurement& result) {
    constexpr size_t kMostFacesOneByOne = 20;
    for (const ElementKind kind : {ElementKind::Edge, ElementKind::Face}) {
        Gauged<double> sum;
        for (const Subject& subject : subjects) {
            if (subject.kind() != kind) continue;
            const Gauged<double> each = kind == ElementKind::Edge
                                            ? gauge.lengthOf(subject)
                                            : gauge.areaOf(subject, subjects.size() > kMostFacesOneByOne);
            sum = {sum.value + each.value, sum.exact && each.exact};
        }
        if (std::ranges::count(subjects, kind, &Subject::kind) > 0)
            result.add(kind == ElementKind::Edge ? Name::Length : Name::Area, sum.value, sum.exact);
    }
}

Result<Measurement> measureSubjects(Gauge& gauge, std::span<const Subject> subjects) {
    const auto count = [&](ElementKind kind) {
        return static_cast<size_t>(std::ranges::count(subjects, kind, &Subject::kind));
    };
    if (gauge.options().isSizeOnly) return measureBodies(gauge, subjects);
    if (subjects.size() == 2) {
        Result<Measurement> pair = measurePair(gauge, subjects[0], subjects[1]);
        if (pair && subjects[0].kind() == subjects[1].kind()) addSums(gauge, subjects, *pair);
        return pair;
    }
    if (count(ElementKind::Whole) == subjects.size()) return measureBodies(gauge, subjects);
    if (subjects.size() == 1) return measureOne(gauge, subjects[0]);
    if (subjects.size() == 3 && count(ElementKind::Point) == 3) return measureThreePoints(subjects);
    if (count(ElementKind::Point) + count(ElementKind::Whole) > 0)
        return fail("More than two picks must be three points, or edges and faces, or whole parts.");
    Measurement result{.kind = Measurement::Kind::Sum, .figure = {.anchor = subjects.back().at}};
    addPitchCircle(subjects, result);
    addSums(gauge, subjects, result);
    return result;
}

}  // namespace

Result<Measurement> measure(const Snapshot& snapshot, std::span<const Mark> marks, const MeasureOptions& options,
                            Answers& answers) {
    if (marks.empty()) return fail("Nothing is picked.");
    Gauge gauge(snapshot, options, answers);
    std::vector<Subject> subjects;
    bool moved = false;
    for (const Mark& mark : marks) {
        if (!isFound(snapshot, mark)) return fail("One of the picks is not in the model.");
        subjects.push_back(gauge.subjectOf(mark));
        moved = moved || snapshot[snapshot.find(mark.path)].moved;
        for (const GaugedShape& shape : subjects.back().shapes) moved = moved || snapshot[shape.item].moved;
    }
    Result<Measurement> result = measureSubjects(gauge, subjects);
    if (!result) return result;
    result->moved = moved;
    result->shortfall = answers.failure();
    const Mat4 toFrame = glm::inverse(options.frame);
    for (Quantity& quantity : result->quantities) {
        const Dimension dimension = dimensionOf(quantity.name);
        if (dimension == Dimension::Point) quantity.value = transformPoint(toFrame, quantity.value);
        if (dimension == Dimension::Vector || dimension == Dimension::Direction)
            quantity.value = transformVector(toFrame, quantity.value);
        if (!isFinite(quantity.value)) return fail("The shape is too flat or too large to measure.");
    }
    return result;
}

}  // namespace trammel
