#include "render/text/lettering.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <ranges>

#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

constexpr int kCurveSteps = 4;

// In ems.
constexpr double kRuleWidth = 0.07;
constexpr double kSignRadius = 0.45;
constexpr double kSignAdvance = 1.1;

using Contours = std::vector<std::vector<Vec2>>;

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

// A font's contours may overlap, and count by their winding. So they are cut into level strips.
Corners fillByWinding(const Contours& contours, double scale) {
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
            for (const Vec2& p : {Vec2(left.x, low), Vec2(right.x, low), Vec2(right.y, high), Vec2(left.x, low),
                                  Vec2(right.y, high), Vec2(left.y, high)})
                corners.push_back(p * scale);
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

const Corners& Letterer::cornersOf(const ShapedGlyph& glyph) {
    const auto [entry, isNew] = glyphs_.try_emplace({glyph.font, glyph.glyph});
    FT_Face face = fonts_.faceOf(glyph);
    if (isNew && FT_Load_Glyph(face, glyph.glyph, FT_LOAD_NO_SCALE) == 0 &&
        face->glyph->format == FT_GLYPH_FORMAT_OUTLINE)
        entry->second = fillByWinding(contoursOf(face->glyph->outline), 1.0 / face->units_per_EM);
    return entry->second;
}

// It returns the width.
double Letterer::addLine(std::u32string_view line, Corners& corners) {
    double width = 0;
    while (!line.empty()) {
        const auto* const sign =
            std::ranges::find_if(line, [](char32_t c) { return c > 0x2000 && toleranceSymbol(c); });
        const ShapedLine shaped = fonts_.shape({line.begin(), sign});
        for (const ShapedGlyph& glyph : shaped.glyphs) {
            for (const Vec2& corner : cornersOf(glyph)) corners.push_back(corner + glyph.at + Vec2(width, 0));
        }
        width += shaped.width;
        if (sign == line.end()) break;
        for (const Vec2& corner : trammel::cornersOf(*toleranceSymbol(*sign), kRuleWidth / kSignRadius))
            corners.push_back(corner * kSignRadius + Vec2(width + kSignAdvance / 2, Text::kCapHeight / 2));
        width += kSignAdvance;
        line = {sign + 1, line.end()};
    }
    return width;
}

Lettering Letterer::letter(const Text& text) {
    std::u32string characters = charactersOf(text.characters);
    std::erase(characters, U'\r');
    std::ranges::replace(characters, U'\t', U' ');
    const double drop = Text::kLinePitch * static_cast<double>(std::ranges::count(characters, U'\n'));
    double baseline = drop - text.alignment.y * (drop + Text::kCapHeight);
    Lettering lettering;
    for (const auto line : std::views::split(characters, U'\n')) {
        Corners corners;
        const double width = addLine(std::u32string_view(line), corners);
        for (const auto& [rule, height] :
             {std::pair(Text::kUnderline, -0.2), std::pair(Text::kOverline, 0.85), std::pair(Text::kStrike, 0.25)}) {
            if ((text.rules & rule) != 0) addRectangle(corners, {{0, height}, {width, height + kRuleWidth}});
        }
        const Vec2 start(-text.alignment.x * width, baseline);
        for (const Vec2& corner : corners) lettering.corners.push_back(start + corner);
        lettering.lines.push_back({start, start + Vec2(width, Text::kCapHeight)});
        baseline -= Text::kLinePitch;
    }
    return lettering;
}

}  // namespace trammel
