// One point, edge or face, and whole parts.
#include "core/math/symmetric.h"
#include "core/measure/gauge.h"

namespace trammel {
namespace {

using Name = Quantity::Name;
using Kind = Measurement::Kind;

constexpr double kGramsPerCubicMillimetre = 1e-3;  // at a density of 1 g/cm³

// Holes and shafts go by their diameter, and fillets by their radius.
void addRound(Measurement& result, const Subject& subject, double radius, const Vec3& center, const Vec3& axis,
              bool isHole) {
    result.add(isHole ? Name::Diameter : Name::Radius, isHole ? 2 * radius : radius, subject.hasExactForm);
    result.add(isHole ? Name::Radius : Name::Diameter, isHole ? radius : 2 * radius, subject.hasExactForm);
    result.figure = {
        .kind = Figure::Kind::Radial, .anchor = center, .first = subject.at, .axis = axis, .radius = radius};
}

// Many files cut a hole into two halves.
constexpr double kLeastTurnOfHole = 0.97 * kPi;

double turnOfCylinder(const Subject& face) {
    const Shape& shape = face.shapes[0];
    const Geometry& geometry = *shape.geometry;
    constexpr int kSectors = 72;
    std::array<bool, kSectors> covered{};
    const auto angleOf = [&](uint32_t corner) {
        const Vec3 p =
            transformPoint(shape.placement, geometry.absolute(geometry.shell.positions[corner])) - face.form.origin;
        return std::atan2(glm::dot(p, glm::cross(face.form.axis, face.form.reference)),
                          glm::dot(p, face.form.reference));
    };
    for (const Triangle& t : trianglesOf(geometry.shell, shape.element.index)) {
        const double a = angleOf(t.x);
        const auto [low, high] =
            std::minmax({a, a + std::remainder(angleOf(t.y) - a, kTau), a + std::remainder(angleOf(t.z) - a, kTau)});
        for (long i = std::lround(low / kTau * kSectors); i < std::lround(high / kTau * kSectors); ++i)
            covered[(i + 2 * kSectors) % kSectors] = true;
    }
    return kTau * static_cast<double>(std::ranges::count(covered, true)) / kSectors;
}

void describeEdge(Gauge& gauge, const Subject& edge, Measurement& result) {
    const Form& form = edge.form;
    const auto [length, exact] = gauge.lengthOf(edge);
    result.kind = Kind::Curve;
    if (form.kind == FormKind::Circle) {
        result.kind = Kind::Circle;
        addRound(result, edge, form.radius, form.origin, form.axis, length > kLeastTurnOfHole * form.radius);
    }
    result.add(Name::Length, length, exact);
    if (form.kind == FormKind::Line) {
        const std::array<Vec3, 2> ends = stretchOf(edge.shapes[0]).value;
        result.kind = Kind::Line;
        result.figure = {Figure::Kind::Linear, (ends[0] + ends[1]) / 2.0, ends[0], ends[1]};
    } else if (form.kind == FormKind::Ellipse) {
        result.kind = Kind::Ellipse;
        result.add(Name::MajorRadius, std::max(form.radius, form.second), edge.hasExactForm);
        result.add(Name::MinorRadius, std::min(form.radius, form.second), edge.hasExactForm);
    }
    if (form.kind == FormKind::Circle || form.kind == FormKind::Ellipse)
        result.add(Name::Center, form.origin, edge.hasExactForm);
    if (isAnalytic(form)) result.add(Name::Direction, form.axis, edge.hasExactForm);
}

void describeFace(Gauge& gauge, const Subject& face, Measurement& result) {
    const Form& form = face.form;
    const bool exact = face.hasExactForm;
    const Vec3 onAxis = form.origin + form.axis * glm::dot(face.at - form.origin, form.axis);
    const Vec3 outward = normalizedOr(face.at - onAxis, form.reference);
    result.kind = form.kind == FormKind::Plane ? Kind::Plane : Kind::Surface;
    if (form.kind == FormKind::Cylinder) {
        result.kind = Kind::Cylinder;
        addRound(result, face, form.radius, onAxis, form.axis, turnOfCylinder(face) > kLeastTurnOfHole);
        const Gauged<double> height = gauge.extentOf(face.shapes, form.axis);
        result.add(Name::Height, height.value, height.exact && exact);
    } else if (form.kind == FormKind::Cone) {
        result.kind = Kind::Cone;
        result.add(Name::Angle, glm::degrees(2 * std::abs(form.second)), exact);
    } else if (form.kind == FormKind::Sphere) {
        result.kind = Kind::Sphere;
        addRound(result, face, form.radius, form.origin, glm::cross(form.axis, outward), false);
    } else if (form.kind == FormKind::Torus) {
        result.kind = Kind::Torus;
        addRound(result, face, form.second, form.origin + outward * form.radius, glm::cross(form.axis, outward), false);
        result.add(Name::MajorRadius, form.radius, exact);
    }
    const Gauged<double> area = gauge.areaOf(face);
    result.add(Name::Area, area.value, area.exact);
    if (form.kind == FormKind::Sphere || form.kind == FormKind::Torus) result.add(Name::Center, form.origin, exact);
    if (isAnalytic(form) && form.kind != FormKind::Sphere)
        result.add(form.kind == FormKind::Plane ? Name::Normal : Name::Direction, form.axis, exact);
}

// Of bodies with weights, about their common centre.
Moments combined(std::span<const std::pair<Moments, double>> bodies) {
    Moments all;
    for (const auto& [body, weight] : bodies) all.volume += body.volume * weight;
    for (const auto& [body, weight] : bodies) all.centroid += body.centroid * (body.volume * weight / all.volume);
    for (const auto& [body, weight] : bodies) {
        const Vec3 offset = body.centroid - all.centroid;
        all.spread += (body.spread + glm::outerProduct(offset, offset) * body.volume) * weight;
    }
    return all;
}

// Sketches and datum points are no part of a solid's size, and are taken out.
void addSize(Gauge& gauge, std::vector<GaugedShape>& shapes, Measurement& result) {
    const auto isFaceless = [](const Shape& shape) { return shape.geometry->shell.triangles.empty(); };
    if (!std::ranges::all_of(shapes, isFaceless)) std::erase_if(shapes, isFaceless);
    Gauged<Vec3> size;
    for (int axis = 0; axis < 3; ++axis) {
        const Gauged<double> side = gauge.extentOf(shapes, gauge.options().frame[axis]);
        size.value[axis] = side.value;
        size.exact = size.exact && side.exact;
    }
    result.add(Name::Size, size.value, size.exact);
}

}  // namespace

Measurement measureOne(Gauge& gauge, const Subject& subject) {
    Measurement result{.figure = {.anchor = subject.at}};
    if (subject.kind() == ElementKind::Point) result.add(Name::Position, subject.at, subject.hasExactForm);
    if (subject.kind() == ElementKind::Edge) describeEdge(gauge, subject, result);
    if (subject.kind() == ElementKind::Face) describeFace(gauge, subject, result);
    return result;
}

Result<Measurement> measureBodies(Gauge& gauge, std::span<const Subject> subjects) {
    // A part that is picked by itself and within its assembly counts once.
    std::vector<GaugedShape> shapes;
    std::set<uint32_t> seen;
    for (const Subject& subject : subjects)
        std::ranges::copy_if(subject.shapes, std::back_inserter(shapes),
                             [&](const GaugedShape& shape) { return seen.insert(shape.item).second; });
    if (shapes.empty()) return fail("There is nothing in it to measure.");

    Measurement result{.kind = Kind::Part};
    if (gauge.options().isSizeOnly) return addSize(gauge, shapes, result), result;
    const std::vector<double>& densities = gauge.options().densities;
    std::vector<std::pair<Moments, double>> solids;
    double area = 0;
    double volume = 0;
    bool exact = true;
    Box bounds;
    for (const GaugedShape& shape : shapes) {
        const Gauged<BodySums> sums = gauge.sumsOf(shape);
        area += sums.value.area;
        volume += sums.value.moments.volume;
        exact = exact && sums.exact;
        bounds.add(transformBox(shape.placement, shape.geometry->bounds));
        if (!(sums.value.moments.volume > 0)) continue;
        solids.emplace_back(sums.value.moments,
                            shape.item < densities.size() ? densities[shape.item] * kGramsPerCubicMillimetre : 0);
        result.lacksDensity = result.lacksDensity || solids.back().second == 0;
    }
    result.figure.anchor = bounds.center();
    if (!solids.empty()) {
        result.add(Name::Volume, volume, exact);
        for (auto& [moments, weight] : solids) weight = result.lacksDensity ? 1 : weight;
        const Moments all = combined(solids);
        const Vec3 spread = principalAxes(all.spread).values;
        result.figure.anchor = all.centroid;
        if (!result.lacksDensity) result.add(Name::Mass, all.volume, exact);
        result.add(result.lacksDensity ? Name::Centroid : Name::CenterOfGravity, all.centroid, exact);
        if (!result.lacksDensity)
            result.add(Name::Inertia, Vec3(spread.x + spread.y, spread.x + spread.z, spread.y + spread.z), exact);
    }
    if (area > 0) result.add(Name::Area, area, exact);

    addSize(gauge, shapes, result);
    if (gauge.options().wantsTightestSize) result.add(Name::TightestSize, tightestSize(gauge, shapes), false);
    return result;
}

}  // namespace trammel
