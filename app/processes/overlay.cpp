#include "app/processes/overlay.h"

#include <QFontMetricsF>
#include <utility>

namespace trammel {
namespace {

constexpr double kPointRadiusPerWidth = 1.5;
constexpr int kTagLetterSize = 13;
constexpr double kTagLineHeight = 16;

std::vector<Vec3f> flat(std::span<const Vec2> points) {
    std::vector<Vec3f> positions;
    for (const Vec2& point : points) positions.emplace_back(point, 0);
    return positions;
}

}  // namespace

void Overlay::polygon(std::span<const Vec2> convexCorners, Color color) {
    Geometry geometry;
    Shell& shell = geometry.shell;
    shell.positions = flat(convexCorners);
    shell.normals.resize(shell.positions.size(), {0, 0, 1});
    for (uint32_t i = 2; i < shell.positions.size(); ++i) shell.triangles.emplace_back(0, i - 1, i);
    shell.faces.push_back({{0, static_cast<uint32_t>(shell.triangles.size())}});
    add(std::move(geometry), color);
}

void Overlay::outline(std::span<const Vec2> corners, Color color, double width) {
    std::vector<Vec2> points(corners.begin(), corners.end());
    if (points.size() > 2) points.push_back(points.front());
    path(points, color, width);
}

void Overlay::line(const Vec2& from, const Vec2& to, Color color, double width) {
    outline(std::array{from, to}, color, width);
}

void Overlay::path(std::span<const Vec2> points, Color color, double width) {
    if (points.size() < 2) return;
    Geometry geometry;
    addCurve(geometry.lines, flat(points));
    add(std::move(geometry), color, width);
}

void Overlay::arrowhead(const Vec2& tip, const Vec2& direction, double length, Color color) {
    const Vec2 back = normalizedOr(direction, Vec2(1, 0)) * length;
    const Vec2 side = Vec2(-back.y, back.x) * 0.3;
    const std::array corners{tip, tip - back + side, tip - back - side};
    polygon(corners, color);
    outline(corners, color);
}

void Overlay::stretches(const Camera& camera, std::span<const Vec3> ends, Color color, double width) {
    Geometry geometry;
    for (size_t i = 1; i < ends.size(); i += 2) {
        Vec3 a = ends[i - 1];
        Vec3 b = ends[i];
        if (camera.clipToFront(a, b)) addCurve(geometry.lines, flat(std::array{camera.project(a), camera.project(b)}));
    }
    add(std::move(geometry), color, width);
}

void Overlay::dot(const Vec2& center, double radius, Color color) {
    add({.points = {flat(std::array{center})}}, color, radius / kPointRadiusPerWidth);
}

void Overlay::text(std::string characters, const Vec2& center, const Vec2& right, const Vec2& up, Color color) {
    add({.texts = {{std::move(characters), Vec3(center, 0), Vec3(right, 0), Vec3(up, 0)}}}, color);
}

Vec2 Overlay::tagSize(const QString& text) {
    QFont font;
    font.setPixelSize(kTagLetterSize);
    font.setWeight(QFont::DemiBold);
    Vec2 size(0, 22 - kTagLineHeight);
    for (const QString& line : text.split('\n'))
        size = {std::max(size.x, QFontMetricsF(font).horizontalAdvance(line) + 14), size.y + kTagLineHeight};
    return size;
}

void Overlay::tag(const QString& text, const Vec2& center, Color plate) {
    constexpr double kRounding = 5;
    const Vec2 inner = tagSize(text) / 2.0 - kRounding;
    std::vector<Vec2> corners;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 hub = glm::round(center) + inner * Vec2(corner % 3 == 0 ? 1 : -1, corner < 2 ? 1 : -1);
        for (int i = 0; i < 4; ++i) {
            const double angle = (corner + i / 3.0) * kPi / 2;
            corners.push_back(hub + Vec2(std::cos(angle), std::sin(angle)) * kRounding);
        }
    }
    polygon(corners, isForPaper_ ? kWhite : plate);
    if (!isForPaper_) outline(corners, plate);
    Vec2 place = glm::round(center) - Vec2(0, kTagLineHeight / 2 * static_cast<double>(text.count('\n')));
    for (const QString& line : text.split('\n')) {
        this->text(line.toStdString(), place, {kTagLetterSize, 0}, {0, -kTagLetterSize}, isForPaper_ ? plate : kWhite);
        place.y += kTagLineHeight;
    }
}

void Overlay::add(Geometry geometry, Color color, double width) {
    Transaction transaction(scene_);
    if (used_ == scene_[Scene::kModel].children.size()) std::ignore = transaction.add({.parent = Scene::kModel});
    const SegmentId id = scene_[Scene::kModel].children[used_++];
    std::ignore = transaction.apply(SetGeometry{id, share(std::move(geometry))});
    std::ignore = transaction.apply(SetAttribute{id, Attribute::Color, Setting{color.withAlpha(255)}});
    std::ignore = transaction.apply(SetAttribute{id, Attribute::Opacity, Setting{color.a / 255.0}});
    std::ignore = transaction.apply(SetAttribute{id, Attribute::LineWidth, Setting{width}});
    transaction.commit();
}

SnapshotPtr Overlay::take() {
    Transaction transaction(scene_);
    const std::vector<SegmentId>& segments = scene_[Scene::kModel].children;
    for (size_t i = std::exchange(used_, 0); i < segments.size(); ++i)
        std::ignore = transaction.apply(SetGeometry{segments[i], nullptr});
    transaction.commit();
    return resolver_.snapshot();
}

}  // namespace trammel
