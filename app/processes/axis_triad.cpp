// Shows which way the model's axes point, in the view's lower left corner, and the frame of reference if one is set.
#include <algorithm>

#include "app/processes/process.h"

namespace trammel {
namespace {

constexpr double kOriginInset = 58;
constexpr double kLength = 34;
constexpr double kBadgeRadius = 8.5;
constexpr double kBadgeLetterSize = 11;

class AxisTriad final : public Process {
public:
    Outcome take(const Gesture& /*gesture*/, View& /*view*/) override { return Outcome::Ignored; }

    void draw(const View& view, Overlay& overlay) const override {
        if (view.isOnPaper()) return;
        const Camera& camera = view.camera();
        const Mat4& frame = view.document().review().frame;
        drawAxes(camera, frame, Vec2(0, camera.viewport.y) + Vec2(kOriginInset, -kOriginInset) * furnitureScale(camera),
                 overlay);
        if (frame != Mat4(1) && isInFront(camera, frame[3])) drawAxes(camera, frame, camera.project(frame[3]), overlay);
    }

private:
    static void drawAxes(const Camera& camera, const Mat4& frame, const Vec2& origin, Overlay& overlay) {
        const Mat3 seen = glm::transpose(camera.axes) * Mat3(frame);
        std::array axes{0, 1, 2};
        std::ranges::sort(axes, {}, [&](int axis) { return seen[axis].z; });
        for (const int axis : axes) {
            const Vec2 tip = origin + Vec2(seen[axis].x, -seen[axis].y) * (kLength * furnitureScale(camera));
            overlay.line(origin, tip, kAxisColors[axis], 2);
            overlay.dot(tip, kBadgeRadius, kAxisColors[axis]);
            overlay.text(std::string(1, "XYZ"[axis]), tip, {kBadgeLetterSize, 0}, {0, -kBadgeLetterSize}, kWhite);
        }
    }
};

}  // namespace

ProcessPtr makeAxisTriad() {
    return std::make_unique<AxisTriad>();
}

}  // namespace trammel
