// Orbit, pan, zoom, roll and dolly. Each keeps the point of the model that the user took hold of under the cursor.
#include "app/document/settings.h"
#include "app/processes/mouse_habits.h"
#include "app/processes/process.h"

#include <utility>

namespace trammel {
namespace {

using Kind = Gesture::Kind;

constexpr double kRadiansPerPixel = 0.007;
constexpr double kZoomPerNotch = 0.82;
constexpr double kPixelsPerNotch = 50;
constexpr double kArrowShift = 0.15;
constexpr double kArrowTurn = 15 * kPi / 180;

// Beside the model, its middle serves if that is in sight, and else the middle of the view.
Vec3 middleOf(View& view) {
    const Camera& camera = view.camera();
    const Box shown = view.document().snapshot()->shownBounds(view.root());
    const bool fits = !shown.empty() && shown.diagonal() < 3 * camera.height;
    return fits ? shown.center() : view.anchorAt(camera.viewport / 2.0);
}

// A turntable goes sideways about the model's up axis, and a free orbit about the screen's.
Camera orbited(const View& view, Camera camera, const Vec3& pivot, const Vec2& turn) {
    constexpr double kUpsideDown = -1e-6;
    const Vec3 up = settings::kOrbit.get() == "free" ? camera.up() : view.upright()[2];
    camera.orbit(pivot, up, glm::dot(camera.up(), up) < kUpsideDown ? -turn.x : turn.x);
    camera.orbit(pivot, camera.right(), turn.y);
    return camera;
}

class Navigation final : public Process {
public:
    Outcome take(const Gesture& gesture, View& view) override {
        switch (gesture.kind) {
            case Kind::DragBegin:
                return takeHold(gesture, view);
            case Kind::Drag:
                drag(gesture.position, view);
                break;
            case Kind::DragEnd:
                move_ = Move::None;
                break;
            case Kind::Wheel:
                scroll(gesture, view);
                break;
            case Kind::Pinch:
                zoom(view, view.anchorAt(gesture.position), 1 / (1 + gesture.amount.y));
                break;
            case Kind::Arrow:
                step(gesture.amount, view);
                break;
            case Kind::Motion:
                follow(gesture, view);
                break;
            default:
                return Outcome::Ignored;
        }
        return Outcome::Taken;
    }

    void interrupt(View& /*view*/) override { move_ = Move::None; }

    void draw(const View& view, Overlay& overlay) const override {
        if (move_ != Move::Orbit) return;
        overlay.dot(view.camera().project(held_), 5.5, kWhite);
        overlay.dot(view.camera().project(held_), 3.5, Color::fromHex(0xF0532D));
    }

private:
    enum class Move : uint8_t { None, Orbit, Pan, Zoom, Roll };

    Outcome takeHold(const Gesture& gesture, View& view) {
        const MouseHabit habit = presentHabit();
        move_ = Move::None;
        // Most systems make nothing of a tapped button.
        for (const Chord chord : {gesture.chord & ~kTapped, gesture.chord}) {
            for (const auto& [chords, move] : {std::pair(&habit.orbit, Move::Orbit),
                                               {&habit.pan, Move::Pan},
                                               {&habit.zoom, Move::Zoom},
                                               {&habit.roll, Move::Roll}}) {
                if (std::ranges::count(*chords, chord) > 0) move_ = move;
            }
        }
        if (move_ == Move::None) return Outcome::Ignored;
        if (view.isFlat() && move_ != Move::Zoom) move_ = Move::Pan;
        held_ = move_ == Move::Orbit && !view.pick(gesture.position) ? middleOf(view) : view.anchorAt(gesture.position);
        last_ = gesture.position;
        return Outcome::Taken;
    }

    void drag(const Vec2& position, View& view) {
        const Vec2 from = std::exchange(last_, position);
        Camera camera = view.camera();
        if (move_ == Move::Zoom)
            return zoom(view, held_, std::pow(kZoomPerNotch, (from.y - position.y) / kPixelsPerNotch));
        if (move_ == Move::Orbit) camera = orbited(view, camera, held_, (from - position) * kRadiansPerPixel);
        if (move_ == Move::Pan) camera.target += held_ - camera.unproject(position, held_);
        if (move_ == Move::Roll) {
            const Vec2 a = from - camera.viewport / 2.0;
            const Vec2 b = position - camera.viewport / 2.0;
            camera.orbit(camera.target, camera.back(), std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b)));
        }
        view.moveCamera(camera);
    }

    static void step(const Vec2& way, View& view) {
        Camera camera = view.goal();
        camera.target += camera.axes * Vec3(way, 0) * (camera.height * kArrowShift);
        view.flyTo(view.isFlat() ? camera
                                 : orbited(view, view.goal(), middleOf(view), Vec2(-way.x, way.y) * kArrowTurn));
    }

    static void zoom(View& view, const Vec3& fixed, double factor) {
        Camera camera = view.camera();
        camera.zoom(fixed, factor);
        view.moveCamera(camera);
    }

    static void scroll(const Gesture& gesture, View& view) {
        const MouseHabit::Wheel wheel = presentHabit().wheel;
        const double notches = wheel == MouseHabit::Wheel::ForwardIsOut ? -gesture.amount.y : gesture.amount.y;
        Camera camera = view.camera();
        if (gesture.holds(kShift) && camera.isPerspective()) {
            // A dolly keeps its pace, and so goes through what a zoom would only ever come nearer to.
            camera.target +=
                camera.rayThrough(gesture.position).direction * (notches * (1 - kZoomPerNotch) * camera.eyeDistance());
        } else if (wheel == MouseHabit::Wheel::Pans && !gesture.holds(kControl)) {
            camera.target = camera.unproject(camera.viewport / 2.0 - gesture.amount * kPixelsPerNotch, camera.target);
        } else {
            return zoom(view, view.anchorAt(gesture.position), std::pow(kZoomPerNotch, notches));
        }
        view.moveCamera(camera);
    }

    // The model moves as the cap of the 3D mouse does.
    void follow(const Gesture& gesture, View& view) {
        if (!view.isMoving()) held_ = middleOf(view);
        Camera camera = view.camera();
        if (const double angle = glm::length(gesture.twist); angle > 0 && !view.isFlat())
            camera.orbit(held_, camera.axes * gesture.twist / angle, -angle);
        camera.target -= camera.axes * Vec3(Vec2(gesture.push), 0) * camera.height;
        camera.zoom(camera.target, std::exp(-gesture.push.z));
        view.moveCamera(camera);
    }

    Move move_ = Move::None;
    Vec3 held_{0};
    Vec2 last_{0};
};

}  // namespace

ProcessPtr makeNavigation() {
    return std::make_unique<Navigation>();
}

}  // namespace trammel
