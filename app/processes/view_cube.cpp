// The cube in the view's upper right corner. A click on one of its faces, edges or corners looks from there.
#include <algorithm>
#include <utility>

#include "app/processes/process.h"
#include "core/view/framing.h"

namespace trammel {
namespace {

constexpr double kInset = 72;
constexpr double kHalfSize = 35;
constexpr double kFlat = 0.72;  // how much of a side the bevels leave
constexpr double kLetterSize = 12;

// A face, edge or corner of the bevelled cube, in the upright frame.
struct Facet {
    Vec3 direction;
    std::vector<Vec3> corners;
};

// Every corner of the bevelled cube has one coordinate of 1 and two of kFlat; a facet's are those furthest its way.
Facet facetTowards(const Vec3& direction) {
    std::vector<Vec3> corners;
    for (int i = 0; i < 24; ++i) {
        Vec3 size(kFlat);
        size[i / 8] = 1;
        corners.push_back(Box{-size, size}.corner(i % 8));
    }
    const auto reach = [&](const Vec3& corner) { return glm::dot(corner, direction); };
    const double furthest = reach(std::ranges::max(corners, {}, reach));
    std::erase_if(corners, [&](const Vec3& corner) { return reach(corner) < furthest - 1e-9; });
    const Vec3 u = perpendicular(direction);
    const Vec3 v = glm::cross(direction, u);
    std::ranges::sort(corners, {}, [&](const Vec3& c) { return std::atan2(glm::dot(c, v), glm::dot(c, u)); });
    return {direction, corners};
}

class ViewCube final : public Process {
    Q_DECLARE_TR_FUNCTIONS(ViewCube)

public:
    ViewCube() {
        for (int i = 0; i < 27; ++i) {
            const glm::ivec3 direction = glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1;
            if (direction != glm::ivec3(0)) facets_.push_back(facetTowards(direction));
        }
    }

    Outcome take(const Gesture& gesture, View& view) override {
        using Kind = Gesture::Kind;
        if (gesture.kind > Kind::DragBegin || view.isOnPaper()) return Outcome::Ignored;
        const Facet* under = gesture.kind == Kind::Leave ? nullptr : facetAt(gesture.position, view);
        if (gesture.kind == Kind::Hover || gesture.kind == Kind::Leave || gesture.kind == Kind::DragBegin) {
            const Facet* hovered = gesture.kind == Kind::Hover ? under : nullptr;
            if (std::exchange(hovered_, hovered) != hovered) emit view.changed();
            return hovered != nullptr ? Outcome::Taken : Outcome::Ignored;
        }
        if (under == nullptr || gesture.button != Button::Left) return Outcome::Ignored;
        if (gesture.kind == Kind::Click) view.lookFrom(under->direction);
        hovered_ = nullptr;
        return Outcome::Taken;
    }

    void draw(const View& view, Overlay& overlay) const override {
        if (view.isOnPaper()) return;
        const bool dark = view.background().isDark();
        for (const Facet& facet : facets_) {
            if (!facesViewer(facet, view)) continue;
            const double lit = 0.86 + 0.14 * glm::dot(glm::normalize(toEye(view) * facet.direction),
                                                      glm::normalize(Vec3(-0.3, 0.6, 0.7)));
            const Vec3 paint =
                (dark ? Vec3(0.46, 0.50, 0.57) : Vec3(1.0, 1.01, 1.03)) * lit * (isSide(facet) ? 1.04 : 0.94);
            overlay.polygon(outlineOf(facet, view), &facet == hovered_
                                                        ? Color::fromHex(0x7DB4FF)
                                                        : Color::fromFractions(paint.r, paint.g, paint.b));
        }
        for (const Facet& facet : facets_) {
            if (!facesViewer(facet, view)) continue;
            overlay.outline(outlineOf(facet, view), Color::fromHex(dark ? 0x2B3038 : 0x97A1B0));
            if (isSide(facet)) drawLabel(facet, view, overlay);
        }
    }

private:
    static bool isSide(const Facet& facet) { return squaredLength(facet.direction) == 1; }
    static Mat3 toEye(const View& view) { return glm::transpose(view.camera().axes) * view.upright(); }
    static bool facesViewer(const Facet& facet, const View& view) { return (toEye(view) * facet.direction).z > 1e-3; }
    static Vec2 onScreen(const Vec3& vector, const View& view) {
        return Vec2(toEye(view) * vector) * Vec2(1, -1) * furnitureScale(view.camera());
    }
    static Vec2 centerOf(const View& view) {
        return Vec2(view.camera().viewport.x, 0) + Vec2(-kInset, kInset) * furnitureScale(view.camera());
    }

    static std::vector<Vec2> outlineOf(const Facet& facet, const View& view) {
        std::vector<Vec2> outline;
        outline.reserve(facet.corners.size());
        for (const Vec3& corner : facet.corners) outline.push_back(centerOf(view) + onScreen(corner, view) * kHalfSize);
        return outline;
    }

    const Facet* facetAt(const Vec2& pixel, const View& view) const {
        const auto found = std::ranges::find_if(facets_, [&](const Facet& facet) {
            if (!facesViewer(facet, view)) return false;
            const std::vector<Vec2> outline = outlineOf(facet, view);
            for (size_t i = 0; i < outline.size(); ++i) {
                const Vec2 side = outline[(i + 1) % outline.size()] - outline[i];
                if (side.x * (pixel.y - outline[i].y) > side.y * (pixel.x - outline[i].x)) return false;
            }
            return true;
        });
        return found != facets_.end() ? &*found : nullptr;
    }

    static void drawLabel(const Facet& facet, const View& view, Overlay& overlay) {
        const Vec3& d = facet.direction;
        const QString label = d.x > 0   ? tr("Right")
                              : d.x < 0 ? tr("Left")
                              : d.y > 0 ? tr("Back")
                              : d.y < 0 ? tr("Front")
                              : d.z > 0 ? tr("Top")
                                        : tr("Bottom");
        Camera square;
        lookUpright(square, d, UpAxis::Z);
        overlay.text(label.toStdString(), centerOf(view) + onScreen(d, view) * kHalfSize,
                     onScreen(square.right(), view) * kLetterSize, onScreen(square.up(), view) * kLetterSize,
                     view.background().ink());
    }

    std::vector<Facet> facets_;
    const Facet* hovered_ = nullptr;
};

}  // namespace

ProcessPtr makeViewCube() {
    return std::make_unique<ViewCube>();
}

}  // namespace trammel
