#include "render/text/glyphs.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <ranges>

#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

constexpr int kCurveSteps = 4;

int addCurve(void* user, std::initializer_list<const FT_Vector*> controls) {
    std::vector<Vec2>& contour = static_cast<Contours*>(user)->back();
    const Vec2 start = contour.back();
    const int steps = controls.size() == 1 ? 1 : kCurveSteps;
    for (int step = 1; step <= steps; ++step) {
        std::vector<Vec2> points{start};
        for (const FT_Vector* control : controls) points.emplace_back(control->x, control->y);
        for (; points.size() > 1; points.pop_back()) {
            for (size_t i = 1; i < points.size(); ++i)
                points[i - 1] = glm::mix(points[i - 1], points[i], 1.0 * step / steps);
        }
        contour.push_back(points[0]);
    }
    return 0;
}

Contours contoursOf(FT_Outline& outline) {
    using Point = const FT_Vector*;
    const FT_Outline_Funcs pen{
        [](Point to, void* user) { return static_cast<Contours*>(user)->push_back({Vec2(to->x, to->y)}), 0; },
        [](Point to, void* user) { return addCurve(user, {to}); },
        [](Point a, Point to, void* user) { return addCurve(user, {a, to}); },
        [](Point a, Point b, Point to, void* user) { return addCurve(user, {a, b, to}); },
        0,
        0};
    Contours contours;
    FT_Outline_Decompose(&outline, &pen, &contours);
    return contours;
}

// In level strips, since contours may overlap.
Corners fillByWinding(const Contours& contours) {
    std::vector<double> levels;
    for (const Vec2& point : std::views::join(contours)) levels.push_back(point.y);
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());
    Corners corners;
    for (const auto [low, high] : std::views::pairwise(levels)) {
        std::vector<Vec3> sides;  // x at the bottom, x at the top, and the sense
        for (const std::vector<Vec2>& contour : contours) {
            for (const auto& [a, b] : std::views::pairwise(contour)) {
                const auto at = [&](double y) { return std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)); };
                if (std::min(a.y, b.y) <= low && std::max(a.y, b.y) >= high)
                    sides.emplace_back(at(low), at(high), a.y < b.y ? 1 : -1);
            }
        }
        std::ranges::sort(sides, {}, [](const Vec3& side) { return side.x + side.y; });
        double winding = 0;
        for (const auto& [left, right] : std::views::pairwise(sides)) {
            winding += left.z;
            if (winding == 0) continue;
            corners.insert(
                corners.end(),
                {{left.x, low}, {right.x, low}, {right.y, high}, {left.x, low}, {right.y, high}, {left.y, high}});
        }
    }
    return corners;
}

}  // namespace

void addRectangle(Corners& corners, const Box2& box) {
    corners.insert(corners.end(), {box.min, {box.max.x, box.min.y}, box.max, box.min, box.max, {box.min.x, box.max.y}});
}

Corners cornersOf(const Symbol& symbol, double width) {
    Corners corners;
    for (const Stroke& stroke : symbol) {
        if (stroke.isFilled) {
            const FlatMesh mesh = fillRegion(std::array{stroke.points});
            for (const Triangle& t : mesh.triangles)
                corners.insert(corners.end(), {mesh.points[t.x], mesh.points[t.y], mesh.points[t.z]});
            continue;
        }
        for (const auto& [from, to] : std::views::pairwise(stroke.points)) {
            const Vec2 along = normalizedOr(to - from, Vec2(1, 0)) * (width / 2);
            const Vec2 across(-along.y, along.x);
            const Vec2 a = from - along * 0.6;
            const Vec2 b = to + along * 0.6;
            corners.insert(corners.end(), {a - across, b - across, b + across, a - across, b + across, a + across});
        }
    }
    return corners;
}

Glyph::Glyph(const Fonts& fonts, const ShapedGlyph& shaped) {
    FT_Face face = fonts.faceOf(shaped);
    if (FT_Load_Glyph(face, shaped.glyph, FT_LOAD_NO_SCALE) != 0 || face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return;
    contours_ = contoursOf(face->glyph->outline);
    for (Vec2& point : std::views::join(contours_)) point /= face->units_per_EM;
    corners_ = fillByWinding(contours_);
}

Glyph::Glyph(Corners corners) : corners_(std::move(corners)) {
    for (const auto c : std::views::chunk(corners_, 3)) {
        const bool turnsLeft = crossOf(c[1] - c[0], c[2] - c[0]) > 0;
        contours_.push_back({c[0], c[turnsLeft ? 1 : 2], c[turnsLeft ? 2 : 1], c[0]});
    }
}

}  // namespace trammel
