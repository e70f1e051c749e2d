// Two picks: how far apart they are, and at what angle.
#include "core/measure/gauge.h"

namespace trammel {
namespace {

using Name = Quantity::Name;

// What a pick is built around, taken as endless: a circle's centre, a cylinder's axis, a face's plane.
struct Core {
    enum class Rank : uint8_t { Point, Line, Plane };

    Rank rank = Rank::Point;
    Vec3 point{0};
    std::optional<Vec3> axis;  // a line's direction, or the normal of a plane or a circle
    double radius = 0;
    bool isCenter = false;
};

using Rank = Core::Rank;

std::optional<Core> coreOf(const Subject& subject) {
    const Form& form = subject.form;
    if (subject.kind() == ElementKind::Point) return Core{Rank::Point, subject.at};
    const Vec3 onAxis = form.origin + form.axis * glm::dot(subject.at - form.origin, form.axis);
    switch (form.kind) {
        case FormKind::Line:
            return Core{Rank::Line, onAxis, form.axis};
        case FormKind::Plane:
            return Core{Rank::Plane, subject.at, form.axis};
        case FormKind::Circle:
            return Core{Rank::Point, form.origin, form.axis, form.radius, true};
        case FormKind::Ellipse:
        case FormKind::Torus:
            return Core{Rank::Point, form.origin, form.axis, 0, true};
        case FormKind::Sphere:
            return Core{Rank::Point, form.origin, {}, form.radius, true};
        case FormKind::Cylinder:
            return Core{Rank::Line, onAxis, form.axis, form.radius, true};
        case FormKind::Cone:
            return Core{Rank::Line, onAxis, form.axis, 0, true};
        default:
            return std::nullopt;
    }
}

class CorePair {
public:
    // Files round their directions, and fitted forms are rougher still.
    CorePair(const Core& a, const Core& b, bool exact) : a_(a), b_(b), tolerance_(exact ? 1e-7 : 1e-3) {}

    // The nearest points of the two; none if a plane is met at a slant.
    std::optional<std::array<Vec3, 2>> gap() const {
        if (a_.rank > b_.rank) {
            const auto turned = CorePair(b_, a_, tolerance_).gap();
            return turned ? std::optional(std::array{(*turned)[1], (*turned)[0]}) : std::nullopt;
        }
        if (b_.rank == Rank::Point) return std::array{a_.point, b_.point};
        if (b_.rank == Rank::Plane) {
            if ((a_.rank == Rank::Line && !areSquare()) || (a_.rank == Rank::Plane && !areParallel()))
                return std::nullopt;
            return std::array{a_.point, Plane{b_.point, *b_.axis}.project(a_.point)};
        }
        const Vec3 from = a_.rank == Rank::Line && !areParallel() ? nearestOnFirstLine() : a_.point;
        return std::array{from, b_.point + *b_.axis * glm::dot(from - b_.point, *b_.axis)};
    }

    // The least and the greatest distance between the rounds as wholes, given the gap between their cores.
    std::optional<Vec2> rimDistances(const Vec3& gap) const {
        if (a_.radius + b_.radius == 0 || (a_.isCenter && a_.radius == 0) || (b_.isCenter && b_.radius == 0))
            return std::nullopt;
        double rise = 0;
        for (const auto& [circle, other] : {std::pair(&a_, &b_), std::pair(&b_, &a_)}) {
            if (circle->rank != Rank::Point || !circle->axis) continue;
            const bool fits = !other->axis                 ? other->radius == 0
                              : other->rank == Rank::Plane ? areSquare()
                                                           : areParallel() || (!other->isCenter && areSquare());
            if (!fits) return std::nullopt;
            rise = glm::dot(gap, *circle->axis);
        }
        const double across = std::sqrt(std::max(squaredLength(gap) - rise * rise, 0.0));
        const bool canNest =
            a_.rank != Rank::Plane && b_.rank != Rank::Plane && (!a_.axis || !b_.axis || areParallel());
        const double least =
            std::max({across - a_.radius - b_.radius, canNest ? std::abs(a_.radius - b_.radius) - across : 0, 0.0});
        return Vec2(std::hypot(least, rise), std::hypot(across + a_.radius + b_.radius, rise));
    }

    bool hasAngle() const { return a_.axis && b_.axis; }
    bool areAligned() const {
        return (a_.rank == Rank::Plane) == (b_.rank == Rank::Plane) ? areParallel() : areSquare();
    }

    // The vertex, and from there along each towards where it was picked. They must not be aligned.
    std::array<Vec3, 3> arms() const {
        if (a_.rank == Rank::Plane && b_.rank != Rank::Plane) return CorePair(b_, a_, tolerance_).arms();
        const auto towards = [](const Vec3& way, const Vec3& target) {
            return glm::normalize(glm::dot(way, target) < 0 ? -way : way);
        };
        const Vec3 hinge = normalizedOr(glm::cross(*a_.axis, *b_.axis), perpendicular(*b_.axis));
        const bool toPlane = b_.rank == Rank::Plane;
        const Vec3 first = a_.rank == Rank::Plane ? glm::cross(hinge, *a_.axis) : *a_.axis;
        const Vec3 second = toPlane ? glm::cross(hinge, *b_.axis) : *b_.axis;
        const Vec3 vertex =
            toPlane ? a_.point - first * (Plane{b_.point, *b_.axis}.heightOf(a_.point) / glm::dot(first, *b_.axis))
                    : nearestOnFirstLine();
        const Vec3 arm = towards(first, a_.point - vertex);
        // A line and a plane, and the axes of rounds, have no sides, so theirs is the acute angle.
        const bool isAcute = a_.rank != b_.rank || a_.isCenter || b_.isCenter;
        return {vertex, arm, towards(second, isAcute ? arm : b_.point - vertex)};
    }

private:
    CorePair(const Core& a, const Core& b, double tolerance) : a_(a), b_(b), tolerance_(tolerance) {}

    bool areParallel() const { return glm::length(glm::cross(*a_.axis, *b_.axis)) <= tolerance_; }
    bool areSquare() const { return std::abs(glm::dot(*a_.axis, *b_.axis)) <= tolerance_; }

    Vec3 nearestOnFirstLine() const {
        const Vec3 across = glm::cross(glm::cross(*a_.axis, *b_.axis), *b_.axis);
        return a_.point + *a_.axis * (glm::dot(b_.point - a_.point, across) / glm::dot(*a_.axis, across));
    }

    const Core& a_;
    const Core& b_;
    double tolerance_;
};

Figure linear(const Vec3& from, const Vec3& to) {
    return {Figure::Kind::Linear, (from + to) / 2.0, from, to};
}

void leadWith(Measurement& result, Name name, const Figure& figure) {
    const auto found = std::ranges::find(result.quantities, name, &Quantity::name);
    std::rotate(result.quantities.begin(), found, found + 1);
    result.figure = figure;
}

void relateCores(const Core& a, const Core& b, bool exact, Measurement& result) {
    const CorePair pair(a, b, exact);
    const bool isRound = a.isCenter || b.isCenter;
    const auto gap = pair.gap();
    const double least = result.quantities[0].value.x;
    const double negligible = (exact ? 1e-7 : 1e-3) * (glm::distance(a.point, b.point) + a.radius + b.radius);
    if (pair.hasAngle() && pair.areAligned()) {
        result.add(Name::Angle, 0, exact);
    } else if (pair.hasAngle()) {
        const auto [vertex, first, second] = pair.arms();
        result.add(Name::Angle,
                   glm::degrees(std::atan2(glm::length(glm::cross(first, second)), glm::dot(first, second))), exact);
        const double reach = std::max(glm::distance(vertex, a.point), glm::distance(vertex, b.point));
        const bool meet = !gap || glm::distance((*gap)[0], (*gap)[1]) <= negligible;
        if (meet && (!isRound || least <= negligible))
            leadWith(result, Name::Angle,
                     {Figure::Kind::Angular, vertex, vertex + first * reach, vertex + second * reach});
    }
    if (!gap || (!isRound && a.rank == Rank::Point && b.rank == Rank::Point)) return;
    const auto [from, to] = *gap;
    const double apart = glm::distance(from, to);
    const Name name = isRound ? Name::CenterDistance : Name::NormalDistance;
    if (!isRound && apart <= negligible && result.quantities[0].name == Name::Angle) return;
    result.add(name, apart, exact);
    if (isRound) result.add(Name::CenterDelta, to - from, exact);
    const std::optional<Vec2> rims = pair.rimDistances(to - from);
    if (rims) {
        result.add(Name::LeastDistance, rims->x, exact);
        result.add(Name::GreatestDistance, rims->y, exact);
    }
    // What concerns the rounds as wholes says more than what concerns the picked pieces of them.
    if (isRound && result.quantities[0].name == Name::Distance)
        std::ranges::rotate(result.quantities, std::ranges::find(result.quantities, name, &Quantity::name));
    if (apart > negligible) {
        leadWith(result, name, linear(from, to));
    } else if (rims && a.radius > 0 && b.radius > 0 && a.axis && rims->x > negligible) {
        const Vec3 outward =
            normalizedOr(Plane{from, *a.axis}.project(result.figure.first) - from, perpendicular(*a.axis));
        leadWith(result, Name::LeastDistance, linear(from + outward * a.radius, from + outward * b.radius));
    } else if (result.quantities[0].name != Name::Angle) {
        leadWith(result, Name::Distance, result.figure);
    }
}

}  // namespace

Result<Measurement> measurePair(Gauge& gauge, const Subject& first, const Subject& second) {
    const auto holds = [](const Mark& outer, const Mark& inner) {
        return outer.isWhole() && !inner.isPoint() && startsWith(inner.path, outer.path);
    };
    if (holds(*first.mark, *second.mark) || holds(*second.mark, *first.mark))
        return fail("One pick is the other, or a part of it.");
    const auto [approach, exact] = gauge.approachOf(first, second);
    if (approach.distance == kInfinity) return fail("One of the picks has nothing in it to measure to.");
    Measurement result{.kind = Measurement::Kind::Pair, .figure = linear(approach.first, approach.second)};
    result.add(Name::Distance, approach.distance, exact);
    result.add(Name::Delta, approach.second - approach.first, exact);
    if (const auto a = coreOf(first), b = coreOf(second); a && b)
        relateCores(*a, *b, first.hasExactForm && second.hasExactForm, result);
    return result;
}

}  // namespace trammel
