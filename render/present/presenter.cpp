#include "render/present/presenter.h"

#include <utility>

#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

// Half of the distance between the eyes, as a share of theirs from the target.
constexpr double kEyeOffset = 1.0 / 50;

ModelView seenByEye(ModelView view, Stereo stereo, double side) {
    Camera& camera = view.camera;
    if (stereo == Stereo::SideBySide)
        camera = camera.magnified(camera.viewport / 2.0, camera.viewport * Vec2(0.5 + side / 4, 0.5), 0.55);
    if (stereo != Stereo::Off) camera.skew.x -= side * kEyeOffset;
    return view;
}

}  // namespace

std::vector<Vec2> outlineOf(const Window& window, const Camera& camera) {
    if (window.anchor && camera.isPerspective() && camera.depthOf(*window.anchor) <= 0) return {};
    std::vector<Vec2> outline = window.outline;
    for (Vec2& point : outline)
        point = window.isOnPaper ? camera.project({point, 0})
                : window.anchor  ? camera.project(*window.anchor) + point
                                 : point * camera.viewport;
    return outline;
}

void stageLayout(const Layout& layout, ModelView& view, Staging& staging) {
    if (!layout.isFlat) return;
    if (layout.isPaper) {
        staging = {layout.windows, Stereo::Off, staging.callbacks};
        view.background.top = view.background.bottom = named(kBackgrounds, "white").top;
    }
    view.background.top = view.background.bottom =
        view.background.isDark() ? view.background.bottom : view.background.top;
    view.rendering = {.transparency = view.rendering.transparency, .silhouettes = view.rendering.silhouettes};
}

const ModelView& Presenter::presentIn(size_t pane, ModelView view, std::span<const uint32_t> leftOut) {
    if (pane == panes_.size()) panes_.push_back(std::make_unique<Pane>(indexes_));
    return panes_[pane]->present(std::move(view), staging_.callbacks.get(), leftOut, letterer_);
}

void Presenter::addWindow(const Window& window, ModelView view) {
    std::vector<Vec2> outline = outlineOf(window, view.camera);
    const Box2 box = boxAround(outline);
    const Vec2 viewport = view.camera.viewport;
    if (!window.shows.empty()) view.root = view.snapshot->find(window.shows);
    if (view.root == kNoIndex || !(std::min(box.size().x, box.size().y) >= 1)) return;
    if (!window.hiddenNames.empty())
        view.snapshot = sieves_[window.hiddenNames].apply(view.snapshot, {.invisible = {window.hiddenNames}});
    if (window.camera) {
        view.camera = *window.camera;
        view.camera.viewport = viewport;
        view.camera = view.camera.magnified(viewport / 2.0, box.center(), window.zoom * box.size().y / viewport.y);
    } else {
        view.camera = view.camera.magnified(window.anchor ? view.camera.project(*window.anchor) : box.center(),
                                            box.center(), window.zoom);
    }
    if (!window.isOpaque) view.background.top.a = view.background.bottom.a = 0;
    frame_.insets.push_back(
        {presentIn(frame_.insets.size() + 1, std::move(view)), std::move(outline), window.isOpaque});
}

void Presenter::addLegends(const ModelView& view) {
    const std::tuple key(colorizer_.legends(), view.camera.viewport, view.pixelRatio, view.background);
    if (std::exchange(legendKey_, key) != key) legend_.reset();
    if (colorizer_.legends().empty()) return;
    if (!legend_) {
        const Vec2 viewport = view.camera.viewport;
        const double height = std::round(std::clamp(viewport.y / 2, 110.0, 320.0));
        ModelView sheet{.snapshot = drawLegends(colorizer_.legends(), height, view.background),
                        .pixelRatio = view.pixelRatio,
                        .background = view.background};
        sheet.background.top = sheet.background.bottom = view.background.top.withAlpha(view.background.top.a * 3 / 4);
        const Box2 box{{8, 8}, Vec2(8, 8) + Vec2(sheet.snapshot->shownBounds().max)};
        sheet.camera = {.target = {viewport.x / 2 - box.min.x, box.max.y - viewport.y / 2, 0},
                        .height = viewport.y,
                        .viewport = viewport};
        legend_ = {.model = Pane(indexes_).present(sheet, nullptr, {}, letterer_),
                   .outline = cornersOf(box),
                   .sharesItems = false};
    }
    frame_.insets.push_back(*legend_);
}

const Frame& Presenter::present(const ModelView& model, const Staging& staging) {
    if (model == model_ && staging == staging_) return frame_;
    model_ = model;
    staging_ = staging;
    ModelView colored = model;
    colored.snapshot = colorizer_.apply(model.snapshot);
    std::vector<uint32_t> leftOut;
    for (const Window& window : staging.windows) {
        if (const uint32_t item = model.snapshot->find(window.shows); window.isExclusive && item != kNoIndex)
            leftOut.push_back(item);
    }
    frame_ = {presentIn(0, seenByEye(colored, staging.stereo, -1), leftOut)};
    if (staging.stereo == Stereo::Off) {
        for (const Window& window : staging.windows) addWindow(window, colored);
    } else {
        const bool isAnaglyph = staging.stereo == Stereo::Anaglyph;
        const Vec2 viewport = model.camera.viewport;
        frame_.insets.push_back({.model = presentIn(1, seenByEye(colored, staging.stereo, 1), leftOut),
                                 .outline = cornersOf({{isAnaglyph ? 0 : viewport.x / 2, 0}, viewport}),
                                 .sparesRed = isAnaglyph});
    }
    panes_.resize(frame_.insets.size() + 1);
    addLegends(model);
    return frame_;
}

std::vector<Pane*> Presenter::panesAt(const Vec2& pixel) {
    std::vector<Pane*> panes;
    for (size_t i = panes_.size() - 1; i > 0; --i) {
        const Inset& inset = frame_.insets[i - 1];
        if (!encloses(inset.outline, pixel)) continue;
        panes.push_back(panes_[i].get());
        if (inset.hasBorder || staging_.stereo != Stereo::Off) return panes;
    }
    panes.push_back(panes_[0].get());
    return panes;
}

std::vector<Camera> Presenter::camerasFor(uint32_t item, const Vec3& point) const {
    if (model_.holds(item)) return {model_.camera};
    std::vector<Camera> cameras;
    for (const Inset& inset : frame_.insets) {
        const ModelView& view = inset.model;
        if (inset.sharesItems && view.holds(item) && encloses(inset.outline, view.camera.project(point)))
            cameras.push_back(view.camera);
    }
    return cameras;
}

std::optional<Pick> Presenter::pick(const Vec2& pixel, const PickOptions& options) {
    for (Pane* pane : panesAt(pixel)) {
        if (const std::optional<Pick> found = pane->pick(pixel, options)) return found;
    }
    return std::nullopt;
}

}  // namespace trammel
