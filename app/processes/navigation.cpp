// Orbit, pan and zoom. Each keeps the point of the model that the user took hold of under the cursor.
#include "app/processes/process.h"
#include "core/view/framing.h"

namespace trammel {
namespace {

using Kind = Gesture::Kind;

constexpr double kRadiansPerPixel = 0.007;
constexpr double kZoomPerNotch = 0.82;

// A turntable: sideways about the up axis, and up and down about the screen's horizontal.
class Orbit final : public Process {
public:
    Outcome take(const Gesture& gesture, View& view) override {
        if (gesture.kind == Kind::DragBegin && gesture.button == Button::Left) {
            pivot_ = pivotFor(gesture.position, view);
        } else if (gesture.kind == Kind::Drag) {
            const Vec2 turn = (last_ - gesture.position) * kRadiansPerPixel;
            Camera camera = view.camera();
            const Vec3 up = uprightFrame(view.upAxis())[2];
            constexpr double kUpsideDown = -1e-6;
            camera.orbit(*pivot_, up, glm::dot(camera.up(), up) < kUpsideDown ? -turn.x : turn.x);
            camera.orbit(*pivot_, camera.right(), turn.y);
            view.moveCamera(camera);
        } else if (gesture.kind == Kind::DragEnd) {
            pivot_.reset();
        } else {
            return Outcome::Ignored;
        }
        last_ = gesture.position;
        return Outcome::Taken;
    }

    void interrupt(View& /*view*/) override { pivot_.reset(); }

    void draw(const View& view, Overlay& overlay) const override {
        if (!pivot_) return;
        overlay.dot(view.camera().project(*pivot_), 5.5, Color::fromHex(0xFFFFFF));
        overlay.dot(view.camera().project(*pivot_), 3.5, Color::fromHex(0xF0532D));
    }

private:
    // Beside the model, its middle serves if that is in sight, and else the middle of the view.
    static Vec3 pivotFor(const Vec2& pixel, View& view) {
        if (const std::optional<Pick> under = view.pick(pixel)) return under->point;
        const Camera& camera = view.camera();
        const Box shown = view.document().snapshot()->shownBounds();
        const bool fits = !shown.empty() && shown.diagonal() < 3 * camera.height;
        return fits ? shown.center() : view.anchorAt(camera.viewport / 2.0);
    }

    std::optional<Vec3> pivot_;
    Vec2 last_{0};
};

class Pan final : public Process {
public:
    Outcome take(const Gesture& gesture, View& view) override {
        if (gesture.kind == Kind::DragBegin && (gesture.button != Button::Left || gesture.shift)) {
            held_ = view.anchorAt(gesture.position);
        } else if (gesture.kind == Kind::Drag) {
            Camera camera = view.camera();
            camera.target += held_ - camera.unproject(gesture.position, held_);
            view.moveCamera(camera);
        } else {
            return Outcome::Ignored;
        }
        return Outcome::Taken;
    }

private:
    Vec3 held_{0};
};

class WheelZoom final : public Process {
public:
    Outcome take(const Gesture& gesture, View& view) override {
        if (gesture.kind != Kind::Wheel) return Outcome::Ignored;
        Camera camera = view.camera();
        camera.zoom(view.anchorAt(gesture.position), std::pow(kZoomPerNotch, gesture.wheel));
        view.moveCamera(camera);
        return Outcome::Taken;
    }
};

}  // namespace

ProcessPtr makeOrbit() {
    return std::make_unique<Orbit>();
}

ProcessPtr makePan() {
    return std::make_unique<Pan>();
}

ProcessPtr makeWheelZoom() {
    return std::make_unique<WheelZoom>();
}

}  // namespace trammel
