#include "core/query/placing.h"

#include <glm/gtc/quaternion.hpp>

namespace trammel {
namespace {

using Kind = Datum::Kind;

Mat4 turnOnto(const Vec3& pivot, const Vec3& from, const Vec3& to) {
    const Vec3 axis = glm::cross(from, to);
    const double sine = glm::length(axis);
    return rotationAbout(pivot, sine > 1e-12 ? axis / sine : perpendicular(from), std::atan2(sine, glm::dot(from, to)));
}

// Of a disc or a ring, such as the end of a pin.
std::optional<Vec3> hubOf(const Item& item, Element face) {
    const std::vector<Edge>& edges = item.geometryOf(face)->lines.edges;
    std::optional<Vec3> hub;
    for (uint32_t i = 0; i < edges.size(); ++i) {
        if (edges[i].leftFace != face.index && edges[i].rightFace != face.index) continue;
        const Form rim = placedForm(item, {ElementKind::Edge, i, face.onCap});
        if (rim.kind != FormKind::Circle || glm::distance(hub.value_or(rim.origin), rim.origin) > 1e-3 * rim.radius)
            return std::nullopt;
        hub = rim.origin;
    }
    return hub;
}

}  // namespace

std::optional<Datum> datumOf(const Item& item, const Target& target, const Vec3& near) {
    if (target.point) return Datum{Kind::Point, transformPoint(item.world, *target.point)};
    if (target.element.kind == ElementKind::Whole) return std::nullopt;
    if (target.element.kind >= ElementKind::Point)
        return Datum{Kind::Point,
                     transformPoint(item.world, positionOf(*item.geometryOf(target.element), target.element))};
    const Form form = placedForm(item, target.element);
    switch (form.kind) {
        case FormKind::Plane:
            return Datum{Kind::Plane, ontoForm(form, hubOf(item, target.element).value_or(near)), form.axis};
        case FormKind::Sphere:
            return Datum{Kind::Point, form.origin};
        case FormKind::Circle:
        case FormKind::Ellipse:
        case FormKind::Torus:
            return Datum{Kind::Circle, form.origin, form.axis};
        case FormKind::Line:
        case FormKind::Cylinder:
        case FormKind::Cone:
            return Datum{Kind::Axis, form.origin + form.axis * glm::dot(near - form.origin, form.axis), form.axis};
        default:
            return std::nullopt;
    }
}

Result<Mat4> mate(const Datum& moving, const Datum& fixed, bool flipped) {
    const Vec3 gap = fixed.point - moving.point;
    const Vec3 along = fixed.direction * glm::dot(gap, fixed.direction);
    if (moving.kind == Kind::Plane && fixed.kind == Kind::Plane)
        return translation(along) *
               turnOnto(moving.point, moving.direction, flipped ? fixed.direction : -fixed.direction);
    if (moving.hasAxis() && fixed.hasAxis()) {
        const bool opposed = (glm::dot(moving.direction, fixed.direction) < 0) != flipped;
        const bool centered = moving.kind == Kind::Circle && fixed.kind == Kind::Circle;
        return translation(centered ? gap : gap - along) *
               turnOnto(moving.point, moving.direction, opposed ? -fixed.direction : fixed.direction);
    }
    const auto isPoint = [](const Datum& datum) { return datum.kind == Kind::Point || datum.kind == Kind::Circle; };
    if (isPoint(moving) && isPoint(fixed)) return translation(gap);
    return fail("these two do not mate");
}

Result<std::optional<Plane>> planeThrough(std::span<const Datum> datums, const Vec3& toward) {
    const Datum& last = datums.back();
    if (last.kind == Kind::Plane) return Plane{last.point, last.direction};
    if (last.hasAxis()) {
        const Vec3 square = glm::cross(last.direction, glm::cross(toward, last.direction));
        return Plane{last.point,
                     squaredLength(square) > 1e-12 ? glm::normalize(square) : perpendicular(last.direction)};
    }
    if (datums.size() < 3) return std::nullopt;
    const Vec3 a = datums[1].point - datums[0].point;
    const Vec3 b = datums[2].point - datums[0].point;
    const Vec3 normal = glm::cross(a, b);
    if (squaredLength(normal) <= 1e-18 * squaredLength(a) * squaredLength(b)) return fail("the points lie in a line");
    return Plane{datums[0].point + (a + b) / 3.0, glm::normalize(glm::dot(normal, toward) < 0 ? -normal : normal)};
}

Result<Mat4> frameFrom(std::span<const Datum> datums) {
    const Vec3 origin = datums[0].point;
    std::vector<Vec3> directions;
    for (const Datum& datum : datums) {
        if (datum.kind != Kind::Point) {
            directions.push_back(datum.direction);
        } else if (&datum != datums.data()) {
            directions.push_back(normalizedOr(datum.point - origin, Vec3(0)));
        }
    }
    const Vec3 z = directions.empty() ? Vec3(0, 0, 1) : directions[0];
    const Vec3 x = directions.size() > 1 ? directions[1] : std::abs(z.x) < 0.9 ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
    if (squaredLength(glm::cross(z, x)) < 1e-12) return fail("the directions are parallel");
    const Vec3 y = glm::normalize(glm::cross(z, x));
    return fromAxes(glm::cross(y, z), y, z, origin);
}

void moveItems(const Snapshot& snapshot, std::span<const uint32_t> items, const Mat4& motion,
               Arrangement& arrangement) {
    std::vector<uint32_t> sorted(items.begin(), items.end());
    std::ranges::sort(sorted);
    uint32_t doneUpTo = 1;
    for (const uint32_t index : sorted) {
        if (index < doneUpTo) continue;
        doneUpTo = snapshot[index].end;
        // The motion was made where the item is drawn, so it turns about the same place of the item once assembled.
        const Mat4 parent = translation(snapshot[index].explosion) * snapshot[snapshot[index].parent].assembled();
        Mat4& move = arrangement.moves.try_emplace(snapshot.pathOf(index), 1).first->second;
        move = glm::inverse(parent) * motion * parent * move;
        move = fromAxes(move[0], move[1], move[2], move[3]);
    }
}

Mat4 blendMotions(const Mat4& from, const Mat4& to, double t) {
    const Mat4 change = to * glm::inverse(from);
    glm::dquat turn = glm::normalize(glm::quat_cast(Mat3(change)));
    if (turn.w < 0) turn = -turn;
    const Vec3 shift(change[3]);
    const double sine = glm::length(Vec3(turn.x, turn.y, turn.z));
    if (sine < 1e-6) return translation(shift * t) * from;
    const Vec3 axis = Vec3(turn.x, turn.y, turn.z) / sine;
    const Vec3 slide = axis * glm::dot(shift, axis);
    const Vec3 pivot = (shift - slide + glm::cross(axis, shift) * (turn.w / sine)) / 2.0;
    return translation(slide * t) * rotationAbout(pivot, axis, 2 * std::atan2(sine, turn.w) * t) * from;
}

Arrangement blend(const Arrangement& from, const Arrangement& to, double t) {
    if (t >= 1) return to;
    Arrangement between = to;
    for (const auto& [path, move] : from.moves) between.moves.try_emplace(path, 1);
    for (auto& [path, move] : between.moves)
        move = blendMotions(from.moves.contains(path) ? from.moves.at(path) : Mat4(1), move, t);
    if (to.explosion.amount == 0) between.explosion = from.explosion;
    between.explosion.amount = std::lerp(from.explosion.amount, to.explosion.amount, t);
    for (size_t i = 0; i < std::min(from.section.planes.size(), to.section.planes.size()); ++i) {
        const Plane& start = from.section.planes[i];
        Plane& plane = between.section.planes[i];
        plane = {glm::mix(start.origin, plane.origin, t),
                 normalizedOr(glm::mix(start.normal, plane.normal, t), plane.normal)};
    }
    return between;
}

}  // namespace trammel
