#include "render/ray/strokes.h"

namespace trammel::ray {
namespace {

// In pixels, and as the OpenGL driver has them.
constexpr double kCurveWidth = 1.5;
constexpr double kPointSize = 3;
constexpr double kDepthSlack = 3;

class Rasterizer {
public:
    Rasterizer(const ModelView& view, Pass& pass) : view_(view), camera_(view.camera), pass_(pass) {}

    void draw(const Item& item) {
        const Look& look = *item.look;
        item_ = &item;
        opacity_ = look.flag(Attribute::Ghosted) ? kGhostOpacity : look.bounded(Attribute::Opacity);
        const Geometry& geometry = *item.drawn();
        const auto colorOf = [&](Color own, Attribute kind) {
            return own.isSet() && (item.skin || !(look.beatsFaces(Attribute::Color) || look.beatsFaces(kind)))
                       ? own
                       : look.colorOfKind(kind, view_.background.ink());
        };
        for (uint32_t e = 0; look.flag(Attribute::LinesVisible) && e < geometry.lines.edges.size(); ++e) {
            if (geometry.lines.edges[e].isFree())
                drawCurve(geometry, e, colorOf(geometry.lines.edges[e].color, Attribute::LineColor));
        }
        const Points& points = geometry.points;
        for (size_t i = 0; item.showsPlainPoints() && i < points.positions.size(); ++i) {
            const Vec3 point = placed(geometry, points.positions[i]);
            drawStretch(point, point, kPointSize, {},
                        colorOf(points.colors.empty() ? kNoColor : points.colors[i], Attribute::MarkerColor));
        }
        if (!item.marks) return;
        for (uint32_t e = 0; e < item.marks->lines.edges.size(); ++e)
            drawCurve(*item.marks, e, item.marks->lines.edges[e].color);
        for (const Triangle& t : item.marks->shell.triangles) drawTriangle(*item.marks, t);
    }

private:
    Vec3 placed(const Geometry& geometry, const Vec3f& position) const {
        return transformPoint(item_->world, geometry.absolute(position));
    }

    // Where samples lie on whole numbers. The third number runs straight across the screen: the depth, or in
    // perspective its inverse.
    Vec3 onScreen(const Vec3& point) const {
        const double depth = camera_.depthOf(point);
        return {camera_.project(point) * view_.pixelRatio - Vec2(pass_.corner) - pass_.jitter,
                camera_.isPerspective() ? 1 / depth : depth};
    }

    void plot(int x, int y, double nearness, Color color) {
        Sample& sample = pass_.samples[static_cast<size_t>(y) * pass_.size.x + x];
        const double depth = camera_.isPerspective() ? 1 / nearness : nearness;
        if (depth > sample.depth + kDepthSlack * camera_.pixelSize(depth) / view_.pixelRatio) return;
        const auto point = [&] {
            return camera_.unproject((Vec2(pass_.corner) + Vec2(x, y) + pass_.jitter) / view_.pixelRatio,
                                     camera_.eye() - camera_.back() * depth);
        };
        const bool mayBeCut = camera_.frontPlane || camera_.backPlane || !view_.snapshot->clipPlanes().empty();
        if (mayBeCut && (!camera_.isBetweenPlanes(point()) || view_.snapshot->isCutAway(*item_, point()))) return;
        sample = {glm::mix(sample.color, Vec4(linearOf(color), 1), opacity_), std::min(depth, sample.depth)};
    }

    // The samples from `from` up to, but without, `to`.
    std::pair<int, int> within(double from, double to, int axis) const {
        const double size = pass_.size[axis];
        return from < to ? std::pair(static_cast<int>(std::clamp(std::ceil(from), 0.0, size)),
                                     static_cast<int>(std::clamp(std::ceil(to), 0.0, size)))
                         : std::pair(0, 0);
    }

    void drawCurve(const Geometry& geometry, uint32_t edge, Color color) {
        const LinePattern pattern = item_->look->screenPattern();
        const std::span<const Vec3f> points = pointsOf(geometry.lines, edge);
        for (size_t i = 1; i < points.size(); ++i)
            drawStretch(placed(geometry, points[i - 1]), placed(geometry, points[i]), kCurveWidth, pattern, color);
    }

    // It walks along the axis that it follows most.
    void drawStretch(Vec3 from, Vec3 to, double width, const LinePattern& pattern, Color color) {
        if (!camera_.clipToFront(from, to)) return;
        const double weight = item_->look->bounded(Attribute::LineWidth) * view_.pixelRatio;
        const Vec3 a = onScreen(from);
        const Vec3 way = onScreen(to) - a;
        const int major = std::abs(way.x) > std::abs(way.y) ? 0 : 1;
        const double half = width * weight / 2 * (way[major] != 0 ? glm::length(Vec2(way)) / std::abs(way[major]) : 1);
        const double beyond = from == to ? half : 0;
        const auto [first, end] =
            within(a[major] + std::min(way[major], 0.0) - beyond, a[major] + std::max(way[major], 0.0) + beyond, major);
        for (int along = first; along < end; ++along) {
            if (!pattern.covers((along + pass_.corner[major]) / std::max(weight, view_.pixelRatio))) continue;
            const Vec3 here = way[major] != 0 ? a + way * ((along - a[major]) / way[major]) : a;
            const auto [low, high] = within(here[1 - major] - half, here[1 - major] + half, 1 - major);
            for (int across = low; across < high; ++across)
                plot(major == 0 ? along : across, major == 0 ? across : along, here.z, color);
        }
    }

    void drawTriangle(const Geometry& geometry, const Triangle& t) {
        std::array<Vec3, 3> p{};
        Box box;
        for (int i = 0; i < 3; ++i) box.add(p[i] = onScreen(placed(geometry, geometry.shell.positions[t[i]])));
        if (camera_.isPerspective() && box.min.z <= 0) return;
        const auto area = [](const Vec2& a, const Vec2& b, const Vec2& c) {
            return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        };
        const double whole = area(p[0], p[1], p[2]);
        const auto [left, right] = within(box.min.x, box.max.x, 0);
        const auto [top, bottom] = within(box.min.y, box.max.y, 1);
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                const Vec3 shares =
                    Vec3(area({x, y}, p[1], p[2]), area(p[0], {x, y}, p[2]), area(p[0], p[1], {x, y})) / whole;
                if (shares.x >= 0 && shares.y >= 0 && shares.z >= 0)
                    plot(x, y, glm::dot(shares, Vec3(p[0].z, p[1].z, p[2].z)), geometry.shell.colors[t.x]);
            }
        }
    }

    const ModelView& view_;
    const Camera& camera_;
    Pass& pass_;
    const Item* item_ = nullptr;
    double opacity_ = 1;
};

}  // namespace

void drawStrokes(const ModelView& view, bool isOverlay, Pass& pass, const std::stop_token& stop) {
    Rasterizer rasterizer(view, pass);
    const Snapshot& snapshot = *view.snapshot;
    for (uint32_t i = view.root; i < snapshot[view.root].end && !stop.stop_requested(); ++i) {
        if (snapshot[i].isShown() && snapshot[i].look->flag(Attribute::Overlay) == isOverlay)
            rasterizer.draw(snapshot[i]);
    }
}

}  // namespace trammel::ray
