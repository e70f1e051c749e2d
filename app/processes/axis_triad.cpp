// Shows which way the model's axes point, in the view's lower left corner.
#include <algorithm>

#include "app/processes/process.h"

namespace trammel {
namespace {

constexpr double kOriginInset = 58;
constexpr double kLength = 34;
constexpr double kBadgeRadius = 8.5;
constexpr double kBadgeLetterSize = 11;
constexpr std::array kAxisColors{Color::fromHex(0xE0483E), Color::fromHex(0x35A046), Color::fromHex(0x2F73E0)};

class AxisTriad final : public Process {
public:
    Outcome take(const Gesture& /*gesture*/, View& /*view*/) override { return Outcome::Ignored; }

    void draw(const View& view, Overlay& overlay) const override {
        const Camera& camera = view.camera();
        const Vec2 origin(kOriginInset, camera.viewport.y - kOriginInset);
        std::array axes{0, 1, 2};
        std::ranges::sort(axes, {}, [&](int axis) { return camera.back()[axis]; });
        for (const int axis : axes) {
            const Vec2 tip = origin + Vec2(camera.right()[axis], -camera.up()[axis]) * kLength;
            overlay.line(origin, tip, kAxisColors[axis], 2);
            overlay.dot(tip, kBadgeRadius, kAxisColors[axis]);
            overlay.text(std::string(1, "XYZ"[axis]), tip, {kBadgeLetterSize, 0}, {0, -kBadgeLetterSize},
                         Color::fromHex(0xFFFFFF));
        }
    }
};

}  // namespace

ProcessPtr makeAxisTriad() {
    return std::make_unique<AxisTriad>();
}

}  // namespace trammel
