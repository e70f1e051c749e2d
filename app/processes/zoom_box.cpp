// Zooms to a rectangle that the user drags.
#include "app/processes/process.h"

namespace trammel {
namespace {

class ZoomBox final : public Process {
    Q_DECLARE_TR_FUNCTIONS(ZoomBox)

public:
    bool worksOnPaper() const override { return true; }
    bool canBegin(const View& view) const override { return !view.document().snapshot()->shownBounds().empty(); }

    Outcome take(const Gesture& gesture, View& view) override {
        if (gesture.kind == Gesture::Kind::Hover) return Outcome::Taken;
        if (gesture.button != Button::Left) return Outcome::Ignored;
        if (gesture.kind == Gesture::Kind::DragBegin) from_ = gesture.position;
        to_ = gesture.position;
        if (gesture.kind != Gesture::Kind::DragEnd) return Outcome::Taken;
        Camera camera = view.camera();
        const Vec2 share = glm::abs(to_ - *from_) / camera.viewport;
        if (std::max(share.x, share.y) == 0) return Outcome::Revert;
        const Vec3 middle = view.anchorAt((*from_ + to_) / 2.0);
        camera.height = camera.pixelSize(camera.depthOf(middle)) * camera.viewport.y;
        camera.target = middle;
        camera.zoom(middle, std::max(share.x, share.y));
        view.flyTo(camera);
        return Outcome::Commit;
    }

    void interrupt(View& /*view*/) override { from_.reset(); }

    void draw(const View& /*view*/, Overlay& overlay) const override {
        if (!from_) return;
        const std::array corners{*from_, Vec2(to_.x, from_->y), to_, Vec2(from_->x, to_.y)};
        overlay.polygon(corners, kSelectionColor.withAlpha(36));
        overlay.outline(corners, kSelectionColor, 1.5);
    }

    QString hint() const override { return tr("Drag a box around what you want to see  ·  Esc to cancel"); }

private:
    std::optional<Vec2> from_;
    Vec2 to_{0};
};

}  // namespace

ProcessPtr makeZoomBox() {
    return std::make_unique<ZoomBox>();
}

}  // namespace trammel
