#include "app/processes/overlay.h"

namespace trammel {
namespace {

constexpr double kPointRadiusPerWidth = 1.5;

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
    std::vector<Vec3f> points = flat(corners);
    if (points.size() > 2) points.push_back(points.front());
    Geometry geometry;
    addCurve(geometry.lines, points);
    add(std::move(geometry), color, width);
}

void Overlay::line(const Vec2& from, const Vec2& to, Color color, double width) {
    outline(std::array{from, to}, color, width);
}

void Overlay::dot(const Vec2& center, double radius, Color color) {
    add({.points = {flat(std::array{center})}}, color, radius / kPointRadiusPerWidth);
}

void Overlay::text(std::string characters, const Vec2& center, const Vec2& right, const Vec2& up, Color color) {
    add({.texts = {{std::move(characters), Vec3(center, 0), Vec3(right, 0), Vec3(up, 0)}}}, color);
}

void Overlay::add(Geometry geometry, Color color, double width) {
    Transaction transaction(scene_);
    if (used_ == scene_[Scene::kModel].children.size()) transaction.add({.parent = Scene::kModel});
    const SegmentId id = scene_[Scene::kModel].children[used_++];
    transaction.apply(SetGeometry{id, share(std::move(geometry))});
    transaction.apply(SetAttribute{id, Attribute::Color, Setting{color.withAlpha(255)}});
    transaction.apply(SetAttribute{id, Attribute::Opacity, Setting{color.a / 255.0}});
    transaction.apply(SetAttribute{id, Attribute::LineWidth, Setting{width}});
    transaction.commit();
}

SnapshotPtr Overlay::take() {
    Transaction transaction(scene_);
    const std::vector<SegmentId>& segments = scene_[Scene::kModel].children;
    for (size_t i = std::exchange(used_, 0); i < segments.size(); ++i)
        transaction.apply(SetGeometry{segments[i], nullptr});
    transaction.commit();
    return resolver_.snapshot();
}

}  // namespace trammel
