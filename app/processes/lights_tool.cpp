// Chooses a preset of lights, and edits each of them.
#include "app/processes/manipulator.h"

namespace trammel {
namespace {

constexpr std::array kTints{Color::fromHex(0xFFFFFF), Color::fromHex(0xFFF1DC), Color::fromHex(0xDCE8FF),
                            Color::fromHex(0xFFB060), Color::fromHex(0xFF5040), Color::fromHex(0x50E060),
                            Color::fromHex(0x5080FF)};

class LightsTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(LightsTool)

public:
    void begin(View& view) override { view_ = &view; }

    Outcome take(const Gesture& gesture, View& view) override {
        const auto onPull = [&](const Pull& pull) {
            change(pull.isSettled(), [&](Light& light) {
                light.position = transformPoint(pull.handle.motion(pull.amount), pull.handle.origin);
            });
        };
        return manipulator_.take(gesture, view, handles(), onPull) ? Outcome::Taken : Outcome::Ignored;
    }

    void interrupt(View& /*view*/) override { manipulator_.release(); }
    void draw(const View& view, Overlay& overlay) const override { manipulator_.draw(view, handles(), overlay); }
    bool outlastsRestructuring() const override { return true; }
    QString title() const override { return tr("Lights"); }
    QString hint() const override { return tr("Choose a preset, or edit the lights one by one  ·  Esc to finish"); }

    Controls controls(View& /*view*/) override {
        size_t preset = 0;
        while (preset < kLightPresetNames.size() && presetAt(preset) != lights()) ++preset;
        Controls controls{
            Control::choice("preset", tr("Preset"),
                            {tr("Studio"), tr("Headlight"), tr("Three-Point"), tr("Sun"), tr("Spot"), tr("Own")},
                            preset, [this](size_t index) {
                                if (index < kLightPresetNames.size()) set(presetAt(index));
                            })};
        const auto add = [this] {
            std::vector<Light> more = lights();
            chosen_ = more.size();
            more.push_back({.intensity = more.empty() ? 1 : 0.5, .direction = -kKeyLight, .followsCamera = true});
            set(std::move(more));
        };
        const auto remove = [this] {
            std::vector<Light> fewer = lights();
            fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(chosen()));
            set(std::move(fewer));
        };
        controls.push_back(Control::button("add", tr("Add"), add, lights().size() < kMaxLights));
        controls.push_back(Control::button("remove", tr("Remove"), remove, !lights().empty()));
        if (!lights().empty()) describe(lights()[chosen()], controls);
        return controls;
    }

private:
    const std::vector<Light>& lights() const { return view_->document().review().lights; }
    size_t chosen() const { return std::min(chosen_, lights().size() - 1); }
    Box bounds() const { return view_->snapshot()->shownBounds(); }
    std::vector<Light> presetAt(size_t index) const {
        return lightPreset(kLightPresetNames[index], bounds(), view_->upright());
    }

    void set(std::vector<Light> all, bool settled = true) const {
        Review review = view_->document().review();
        review.lights = std::move(all);
        view_->document().revise(tr("Lights"), std::move(review), settled);
    }

    void change(bool settled, const std::function<void(Light&)>& alter) const {
        std::vector<Light> all = lights();
        alter(all[chosen()]);
        set(std::move(all), settled);
    }

    std::vector<Handle> handles() const {
        std::vector<Handle> arrows;
        if (lights().empty() || lights()[chosen()].kind < Light::Kind::Point || lights()[chosen()].followsCamera)
            return arrows;
        for (int axis = 0; axis < 3; ++axis)
            arrows.push_back({Handle::Kind::Arrow, lights()[chosen()].position, Mat3(1)[axis], kAxisColors[axis]});
        return arrows;
    }

    void addSlider(Controls& controls, const QString& id, const QString& label, double value, const Vec2& range,
                   const std::function<void(Light&, double)>& alter) const {
        controls.push_back(Control::heading(label));
        controls.push_back(Control::slider(id, label, value, range.x, range.y, [this, alter](double now, bool settled) {
            change(settled, [&](Light& light) { alter(light, now); });
        }));
    }

    // It stays where it is as it takes to the camera or leaves it.
    void setFollowing(Light& light, bool follows) const {
        const Camera& camera = view_->camera();
        light = light.fixedFor(camera);
        if (!follows) return;
        light.position = (light.position - camera.eye()) * camera.axes;
        light.direction = light.direction * camera.axes;
        light.followsCamera = true;
    }

    void describe(const Light& light, Controls& controls) {
        const QStringList kinds{tr("Ambient"), tr("Distant"), tr("Point"), tr("Spot")};
        QStringList names;
        for (const Light& each : lights())
            names.append(tr("%1: %2").arg(names.size() + 1).arg(kinds[static_cast<int>(each.kind)]));
        controls.push_back(
            Control::choice("light", tr("Light"), names, chosen(), [this](size_t index) { chosen_ = index; }));
        controls.push_back(Control::choice(
            "kind", tr("Kind"), kinds, static_cast<size_t>(light.kind),
            [this](size_t index) { change(true, [&](Light& l) { l.kind = static_cast<Light::Kind>(index); }); }));
        controls.push_back(Control::choice(
            "color", tr("Colour"),
            {tr("White"), tr("Warm"), tr("Cool"), tr("Amber"), tr("Red"), tr("Green"), tr("Blue"), tr("Own")},
            std::ranges::find(kTints, light.color) - kTints.begin(), [this](size_t index) {
                if (index < kTints.size()) change(true, [&](Light& l) { l.color = kTints[index]; });
            }));
        addSlider(controls, "intensity", tr("Intensity"), light.intensity, {0, 3},
                  [](Light& l, double value) { l.intensity = value; });
        if (light.kind == Light::Kind::Ambient) return;
        if (light.kind != Light::Kind::Point) addAiming(light, controls);
        if (light.kind == Light::Kind::Spot)
            addSlider(controls, "cone", tr("Width of the beam"), light.cone, {0.02, kPi / 2},
                      [](Light& l, double value) { l.cone = value; });
        if (light.kind != Light::Kind::Distant) {
            const double size = std::max(bounds().diagonal(), 1e-6);
            addSlider(controls, "falloff", tr("Fading with distance"), std::sqrt(light.attenuation.z) * size, {0, 4},
                      [size](Light& l, double value) { l.attenuation = {1, 0, value * value / (size * size)}; });
        }
        controls.push_back(Control::toggle("follows", tr("Follows the camera"), light.followsCamera,
                                           [this](bool on) { change(true, [&](Light& l) { setFollowing(l, on); }); }));
        controls.push_back(Control::button("here", tr("Shine from Here"), [this] {
            change(true, [&](Light& l) {
                const bool follows = std::exchange(l.followsCamera, true);
                std::tie(l.position, l.direction) = std::pair(Vec3(0), Vec3(0, 0, -1));
                setFollowing(l, follows);
            });
        }));
    }

    void addAiming(const Light& light, Controls& controls) const {
        const Mat3 frame = light.followsCamera ? uprightFrame(UpAxis::Y) : view_->upright();
        const Vec3 from = normalizedOr(-light.direction * frame, Vec3(0, 0, 1));
        const Vec2 angles(std::atan2(from.x, -from.y), std::asin(std::clamp(from.z, -1.0, 1.0)));
        const auto aimed = [frame](double turn, double rise) {
            return frame * -Vec3(std::sin(turn) * std::cos(rise), -std::cos(turn) * std::cos(rise), std::sin(rise));
        };
        addSlider(controls, "turn", tr("From the left or right"), angles.x, {-kPi, kPi},
                  [=](Light& l, double value) { l.direction = aimed(value, angles.y); });
        addSlider(controls, "rise", tr("From below or above"), angles.y, {-1.55, 1.55},
                  [=](Light& l, double value) { l.direction = aimed(angles.x, value); });
    }

    View* view_ = nullptr;
    size_t chosen_ = 0;
    Manipulator manipulator_;
};

}  // namespace

ProcessPtr makeLightsTool() {
    return std::make_unique<LightsTool>();
}

}  // namespace trammel
