#include "core/view/layout.h"

#include "core/view/framing.h"

namespace trammel {

uint32_t modelRootOf(std::span<const Layout> layouts, const Snapshot& snapshot) {
    const auto model = std::ranges::find(layouts, false, &Layout::isPaper);
    const uint32_t root = model != layouts.end() ? snapshot.find(model->shows) : 0;
    return root != kNoIndex ? root : 0;
}

const Layout* layoutOf(std::span<const Layout> layouts, const Path& path) {
    const auto found = std::ranges::find_if(layouts, [&](const Layout& each) { return startsWith(path, each.shows); });
    return found != layouts.end() ? &*found : nullptr;
}

void frameLayout(Camera& camera, const Snapshot& snapshot, const Layout* layout, const Mat3& upright) {
    const uint32_t root = layout != nullptr ? snapshot.find(layout->shows) : 0;
    lookUpright(camera, kStandardViews.front().towardsViewer, upright);
    if (layout != nullptr && layout->isFlat) camera = {.viewport = camera.viewport};
    if (root == kNoIndex) return;
    if (layout == nullptr || !layout->isPaper) return fitItems(camera, snapshot, std::array{root});
    Box box = snapshot.shownBounds(root);
    for (const Window& window : layout->windows) {
        for (const Vec2& point : window.outline) box.add(Vec3(point, 0));
    }
    if (!box.empty()) camera.fit(std::array{box.min, box.max});
}

}  // namespace trammel
