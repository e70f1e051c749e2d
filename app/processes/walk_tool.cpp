// Walks through the model: the eye keeps its height, and the head turns.
#include "app/processes/process.h"

#include <utility>

namespace trammel {
namespace {

class WalkTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(WalkTool)

public:
    void begin(View& view) override { view.setProjection(Projection::Perspective); }

    Outcome take(const Gesture& gesture, View& view) override {
        constexpr double kStepsAcrossModel = 40;
        Camera camera = view.camera();
        const Vec3 up = view.upright()[2];
        if (gesture.kind == Gesture::Kind::Arrow || gesture.kind == Gesture::Kind::Wheel) {
            const Vec3 ahead = gesture.holds(kShift) ? up : normalizedOr(glm::cross(up, camera.right()), camera.up());
            const double step = view.document().snapshot()->shownBounds().diagonal() / kStepsAcrossModel;
            camera.target += (camera.right() * gesture.amount.x + ahead * gesture.amount.y) * step;
        } else if (gesture.kind == Gesture::Kind::Drag) {
            const Vec2 turn =
                (gesture.position - std::exchange(last_, gesture.position)) * (camera.fieldOfView / camera.viewport.y);
            camera.orbit(camera.eye(), up, turn.x);
            camera.orbit(camera.eye(), camera.right(), turn.y);
        } else {
            last_ = gesture.position;
            return gesture.beginsLeftDrag() ? Outcome::Taken : Outcome::Ignored;
        }
        view.moveCamera(camera);
        return Outcome::Taken;
    }

    QString hint() const override {
        return tr(
            "Arrow keys or scroll to walk  ·  with Shift to rise and sink  ·  Drag to look around  ·  Esc to stop");
    }

private:
    Vec2 last_{0};
};

}  // namespace

ProcessPtr makeWalkTool() {
    return std::make_unique<WalkTool>();
}

}  // namespace trammel
