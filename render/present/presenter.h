// The one stage between resolve and the drivers. It does all that depends on the view, and picks in what it has made.
#pragma once

#include "core/view/layout.h"
#include "render/present/colorizer.h"
#include "render/present/pane.h"

namespace trammel {

struct Staging {
    std::vector<Window> windows;
    Stereo stereo = Stereo::Off;
    std::shared_ptr<const Callbacks> callbacks;

    bool operator==(const Staging&) const = default;
};

// Gives a view what a page of a drawing asks for: its windows, and a plain background with no effects.
void stageLayout(const Layout& layout, ModelView& view, Staging& staging);

class Presenter {
public:
    explicit Presenter(std::shared_ptr<GeometryIndexes> indexes = std::make_shared<GeometryIndexes>())
        : indexes_(std::move(indexes)) {}

    // The model and its insets. For the same arguments it does no work, and a plain model passes through untouched.
    const Frame& present(const ModelView& model, const Staging& staging = {});

    // In the last frame, the panes that a pixel looks into, the uppermost first.
    std::vector<Pane*> panesAt(const Vec2& pixel);

    // In the last frame, those that show a point of an item: the model's own, or else those of the windows.
    std::vector<Camera> camerasFor(uint32_t item, const Vec3& point) const;

    std::optional<Pick> pick(const Vec2& pixel, const PickOptions& options = {});

private:
    const ModelView& presentIn(size_t pane, ModelView view, std::span<const uint32_t> leftOut = {});
    void addWindow(const Window& window, ModelView view);
    void addLegends(const ModelView& view);

    std::shared_ptr<GeometryIndexes> indexes_;
    ModelView model_;
    Staging staging_;
    Frame frame_;
    Letterer letterer_;
    Colorizer colorizer_;
    std::map<NameSet, Sieve> sieves_;
    std::vector<std::unique_ptr<Pane>> panes_;  // the model's, and then one for each inset
    std::tuple<std::vector<ColorScale>, Vec2, double, Background> legendKey_;
    std::optional<Inset> legend_;
};

// In the camera's pixels. Empty if its anchor is behind the eye.
std::vector<Vec2> outlineOf(const Window& window, const Camera& camera);

}  // namespace trammel
