#include "app/processes/dimension_drawing.h"

#include "core/math/plane.h"

namespace trammel {
namespace {

// In pixels.
constexpr double kArrowSize = 10;
constexpr double kClearance = 46;
constexpr double kOvershoot = 6;

struct Strokes {
    std::vector<Vec3> ends;
    std::vector<std::pair<Vec3, Vec3>> arrows;  // each tip, and a point behind it

    void line(const Vec3& a, const Vec3& b) { ends.insert(ends.end(), {a, b}); }

    void arc(const Vec3& center, const Vec3& from, const Vec3& axis, double angle) {
        constexpr int kSides = 40;
        const auto at = [&](int i) { return transformPoint(rotationAbout(center, axis, angle * i / kSides), from); };
        for (int i = 0; i < kSides; ++i) line(at(i), at(i + 1));
        if (angle < kTau) arrows.insert(arrows.end(), {{at(0), at(2)}, {at(kSides), at(kSides - 2)}});
    }
};

// Each returns the point that the label hangs on.
Vec3 strokeLinear(const Figure& figure, const Vec3& offset, double pixel, Strokes& strokes) {
    const Vec3 along = normalizedOr(figure.second - figure.first, Vec3(0));
    const Vec3 aside = offset - along * glm::dot(offset, along);
    const Vec3 a = figure.first + aside;
    const Vec3 b = figure.second + aside;
    const Vec3 beyond = normalizedOr(aside, Vec3(0)) * (kOvershoot * pixel);
    strokes.line(figure.first, a + beyond);
    strokes.line(figure.second, b + beyond);
    strokes.line(a, b);
    // Where the arrows do not fit between the lines, they point at them from outside.
    const bool isTight = glm::distance(a, b) < 3 * kArrowSize * pixel;
    const Vec3 tail = along * ((isTight ? -2 : 2) * kArrowSize * pixel);
    strokes.arrows.insert(strokes.arrows.end(), {{a, a + tail}, {b, b - tail}});
    if (isTight) strokes.line(a + tail, b - tail);
    return glm::mix(a, b, nearestOnStretch(a, b, figure.anchor + offset));
}

Vec3 strokeRadial(const Figure& figure, const Vec3& offset, bool isDiameter, Strokes& strokes) {
    const Vec3 picked = normalizedOr(figure.first - figure.anchor, perpendicular(figure.axis));
    const Vec3 outward =
        isDiameter ? normalizedOr(offset - figure.axis * glm::dot(offset, figure.axis), picked) : picked;
    const Vec3 rim = figure.anchor + outward * figure.radius;
    const Vec3 start = isDiameter ? figure.anchor - outward * figure.radius : figure.anchor;
    strokes.line(start, rim);
    strokes.arrows.emplace_back(rim, start);
    if (isDiameter) {
        strokes.arrows.emplace_back(start, rim);
        strokes.arc(figure.anchor, rim, figure.axis, kTau);
    }
    return rim;
}

Vec3 strokeAngular(const Figure& figure, const Vec3& offset, Strokes& strokes) {
    const Vec3 a = normalizedOr(figure.first - figure.anchor, Vec3(1, 0, 0));
    const Vec3 b = normalizedOr(figure.second - figure.anchor, Vec3(0, 1, 0));
    const Vec3 axis = normalizedOr(glm::cross(a, b), perpendicular(a));
    const double radius = glm::length(glm::cross(offset, axis));
    const double angle = std::acos(std::clamp(glm::dot(a, b), -1.0, 1.0));
    strokes.line(figure.anchor,
                 figure.anchor + a * std::max(1.05 * radius, glm::distance(figure.anchor, figure.first)));
    strokes.line(figure.anchor,
                 figure.anchor + b * std::max(1.05 * radius, glm::distance(figure.anchor, figure.second)));
    strokes.arc(figure.anchor, figure.anchor + a * radius, axis, angle);
    const double towardsLabel =
        std::clamp(std::atan2(glm::dot(glm::cross(a, offset), axis), glm::dot(a, offset)), 0.0, angle);
    return transformPoint(rotationAbout(figure.anchor, axis, towardsLabel), figure.anchor + a * radius);
}

}  // namespace

bool areShown(const Snapshot& snapshot, std::span<const Mark> marks) {
    return std::ranges::all_of(marks, [&](const Mark& mark) {
        const uint32_t item = snapshot.find(mark.path);
        return item != kNoIndex && !snapshot.shownBounds(item).empty();
    });
}

Vec3 usualLabelOffset(const Figure& figure, const Camera& camera, const Vec3& modelCenter) {
    const double clearance = kClearance * camera.pixelSize(std::abs(camera.depthOf(figure.anchor)));
    const Vec3 aslant = glm::normalize(camera.up() + camera.right());
    const Vec3 first = normalizedOr(figure.first - figure.anchor, aslant);
    if (figure.kind == Figure::Kind::Radial) return first * (figure.radius + 1.4 * clearance);
    if (figure.kind == Figure::Kind::Angular)
        return normalizedOr(first + normalizedOr(figure.second - figure.anchor, first), aslant) * (1.8 * clearance);
    if (figure.kind == Figure::Kind::Note || figure.first == figure.second) return aslant * (1.5 * clearance);
    // Extension lines run along the axis of the model that shows them best.
    const Vec3 across = normalizedOr(glm::cross(first, camera.back()), camera.up());
    const auto merit = [&](int axis) {
        return std::abs(across[axis]) * (std::abs(first[axis]) < 1e-3 ? 1 : 0) - 1e-3 * axis;
    };
    const int best = std::ranges::max(std::array{0, 1, 2}, {}, merit);
    const Vec3 aside = merit(best) > 0.5 ? Mat3(1)[best] / across[best] : across;
    const double side = glm::dot(aside, figure.anchor - modelCenter) < 0 ? -1 : 1;
    // A label would cover a short dimension, so it stands beyond its end.
    const double length = glm::distance(figure.first, figure.second);
    const Vec3 beyond = length < 2 * clearance
                            ? first * (length / 2 + clearance * (0.8 + std::abs(glm::dot(first, camera.right())) / 2))
                            : Vec3(0);
    return beyond + aside * (side * (1 + 0.4 * std::abs(glm::dot(across, camera.right()))) * clearance);
}

Vec2 labelPlace(const Camera& camera, const Figure& figure, const Vec3& offset, const QString& label) {
    const Vec2 anchor = camera.project(figure.anchor);
    const Vec2 place = isInFront(camera, figure.anchor + offset) ? camera.project(figure.anchor + offset) : anchor;
    if (glm::clamp(anchor, Vec2(0), camera.viewport) != anchor) return place;
    const Vec2 margin = Overlay::tagSize(label) / 2.0 + 4.0;
    return glm::max(glm::min(place, camera.viewport - margin), margin);
}

void drawDimension(const Camera& camera, const Figure& figure, const Vec3& offset, const QString& label, Color color,
                   Overlay& overlay) {
    if (!isInFront(camera, figure.anchor)) return;
    Strokes strokes;
    Vec3 hook = figure.anchor;
    if (figure.kind == Figure::Kind::Linear && figure.first != figure.second)
        hook = strokeLinear(figure, offset, camera.pixelSize(camera.depthOf(figure.anchor)), strokes);
    if (figure.kind == Figure::Kind::Radial) hook = strokeRadial(figure, offset, label.contains("Ø"), strokes);
    if (figure.kind == Figure::Kind::Angular) hook = strokeAngular(figure, offset, strokes);
    const Vec2 place = labelPlace(camera, figure, offset, label);
    const bool isNote = strokes.ends.empty();
    strokes.line(hook, camera.unproject(place, figure.anchor));
    overlay.stretches(camera, strokes.ends, kWhite.withAlpha(190), 3.2);
    overlay.stretches(camera, strokes.ends, color, 1.4);
    if (isNote) overlay.dot(camera.project(hook), 3.5, color);
    for (const auto& [tip, behind] : strokes.arrows) {
        const Vec2 way = camera.project(tip) - camera.project(behind);
        if (isInFront(camera, tip) && isInFront(camera, behind) && glm::length(way) > 1)
            overlay.arrowhead(camera.project(tip), way, kArrowSize, color);
    }
    overlay.tag(label, place, color);
}

}  // namespace trammel
