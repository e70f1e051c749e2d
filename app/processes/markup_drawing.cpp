#include "app/processes/markup_drawing.h"

#include <QRegularExpression>
#include <ranges>

#include "app/document/qt_values.h"
#include "app/processes/dimension_drawing.h"
#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

// Half circles that bulge outward, along the sides of a box.
std::vector<Vec2> cloudAround(const Box2& box) {
    constexpr int kSteps = 8;
    const double puff = std::max(glm::length(box.size()) / 12, 12.0);
    const std::vector<Vec2> corners = cornersOf(box);
    std::vector<Vec2> points;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 side = corners[(i + 1) % corners.size()] - corners[i];
        const int count = static_cast<int>(glm::length(side) / puff) + 1;
        const Vec2 half = side / (2.0 * count);
        const Vec2 outward = leftOf(half) * std::copysign(0.8, glm::dot(leftOf(half), corners[i] - box.center()));
        for (int k = 0; k < count; ++k) {
            for (int step = 0; step < kSteps; ++step) {
                const double angle = kPi * step / kSteps;
                points.push_back(corners[i] + half * (2 * k + 1 - std::cos(angle)) + outward * std::sin(angle));
            }
        }
    }
    return points;
}

}  // namespace

std::optional<Figure> figureOf(const Note& note, const Snapshot& snapshot) {
    if (!areShown(snapshot, {&note.mark, 1})) return std::nullopt;
    return Figure{.anchor = transformPoint(snapshot[snapshot.find(note.mark.path)].world, note.mark.at)};
}

QString wrapped(QString text, int width) {
    return text
        .replace(QRegularExpression(QString(R"((\S.{0,%1}(?=\s|$)|\S{%2})\s*)").arg(width - 1).arg(width)), "\\1\n")
        .trimmed();
}

QString labelOf(const Note& note) {
    return wrapped(toQString(note.text), 36);
}

void drawMarkup(const Markup& markup, const Camera& camera, Overlay& overlay) {
    constexpr double kWidth = 2.5;
    constexpr double kHead = 16;
    const auto points = markup.points |
                        std::views::transform([&](const Vec3& point) { return camera.project(point); }) |
                        std::ranges::to<std::vector>();
    if (points.size() < 2 || !(glm::length(boxAround(points).size()) > 1)) return;
    if (markup.kind == Markup::Kind::Freehand) return overlay.path(points, kMarkupColor, kWidth);
    if (markup.kind != Markup::Kind::Arrow)
        return overlay.outline(
            (markup.kind == Markup::Kind::Cloud ? cloudAround(boxAround(points)) : cornersOf(boxAround(points))),
            kMarkupColor, kWidth);
    const Vec2 way = glm::normalize(points[1] - points[0]);
    overlay.line(points[0], points[1] - way * (kHead / 2), kMarkupColor, kWidth);
    overlay.arrowhead(points[1], way, kHead, kMarkupColor);
}

void drawMarkupInSight(const Review& review, const Snapshot& snapshot, const Camera& camera, Overlay& overlay) {
    for (const NamedView& named : review.views) {
        if (!named.isSeenBy(camera, snapshot.arrangement())) continue;
        for (const Markup& markup : named.markup) drawMarkup(markup, camera, overlay);
    }
}

}  // namespace trammel
