#include "render/gl/occlusion.h"

namespace trammel::gl {
namespace {

constexpr int kTileSize = 8;
constexpr int kFramesAfterFailure = 30;
constexpr double kShareWorthCulling = 0.3;

// An occluder covers at least this share of the view's height, and all together take at most this share of the work.
constexpr double kLeastOccluder = 0.15;
constexpr double kWorkOfOccluders = 0.2;

}  // namespace

void Occlusion::drawOccluders(const Plan& plan, const ModelView& view, const Stage& stage) {
    std::vector<Choice> large;
    std::ranges::copy_if(plan.choices, std::back_inserter(large), [&](const Choice& choice) {
        return choice.pixels > kLeastOccluder * stage.size.y && !isSeeThrough((*view.snapshot)[choice.item], view);
    });
    std::ranges::sort(large, {}, [](const Choice& choice) { return choice.work / (choice.pixels * choice.pixels); });
    std::vector<Placement> placements;
    double room = kWorkOfOccluders * plan.work;
    for (const Choice& choice : large) {
        room -= choice.work;
        if (room >= 0) dress(choice, view, stage, {}, placements);
    }
    tiles_ = glm::ivec2(0);
    if (placements.empty()) return;
    target_.resize(stage.size);
    target_.bind();
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    ModelPainter(resources_, view, stage, true).paintDepths(BatchList(placements, BatchList::Order::Fastest));
    readTiles(stage);
}

// Each value is a depth of 24 bits above a stencil of 8.
void Occlusion::readTiles(const Stage& stage) {
    const glm::ivec2 size = stage.size;
    depths_.resize(static_cast<size_t>(size.x) * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, depths_.data());
    tiles_ = (size + kTileSize - 1) / kTileSize;
    farthest_.assign(static_cast<size_t>(tiles_.x) * tiles_.y, 0);
    for (int y = 0; y < size.y; ++y) {
        const uint32_t* row = &depths_[static_cast<size_t>(y) * size.x];
        uint32_t* tile = &farthest_[static_cast<size_t>(y / kTileSize) * tiles_.x];
        for (int x = 0; x < size.x; x += kTileSize, ++tile)
            *tile = std::max(*tile, *std::max_element(row + x, row + std::min(x + kTileSize, size.x)));
    }
}

bool Occlusion::isHidden(const Box& box, const Stage& stage, const Mat4& toClip) const {
    constexpr double kMargin = 3;  // in pixels, for lines and points, and for the error of the occluders' levels
    const Vec3 nearest = box.center() + glm::sign(stage.camera.back()) * box.size() / 2.0 +
                         stage.camera.back() * (kMargin * stage.pixelSizeAt(box));
    if (stage.camera.isPerspective() && stage.camera.depthOf(nearest) <= stage.nearDepth) return false;
    Box2 seen;
    for (int i = 0; i < 8; ++i) {
        const Vec4 clip = toClip * Vec4(box.corner(i), 1);
        seen.add((Vec2(clip) / clip.w + 1.0) * Vec2(stage.size) / 2.0);
    }
    const glm::ivec2 first(glm::clamp((seen.min - kMargin) / double{kTileSize}, Vec2(0), Vec2(tiles_ - 1)));
    const glm::ivec2 last(glm::clamp((seen.max + kMargin) / double{kTileSize}, Vec2(0), Vec2(tiles_ - 1)));
    const double depth = (stage.depthOf(nearest) + 1) / 2 * std::numeric_limits<uint32_t>::max();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (farthest_[static_cast<size_t>(y) * tiles_.x + x] >= depth) return false;
        }
    }
    return true;
}

void Occlusion::cull(Plan& plan, const ModelView& view, const Stage& stage) {
    if (plan.work < leastWork_ || !view.style.faces || view.style.dashesHidden || pause_-- > 0) return;
    const double before = plan.work;
    drawOccluders(plan, view, stage);
    const Mat4 toClip = stage.projection * stage.toEye;
    std::erase_if(plan.choices, [&](const Choice& choice) {
        const Item& item = (*view.snapshot)[choice.item];
        if (tiles_.x == 0 || item.look->flag(Attribute::Overlay) || !isHidden(item.bounds, stage, toClip)) return false;
        plan.hidden.push_back(choice);
        plan.work -= choice.work;
        return true;
    });
    pause_ = plan.work < (1 - kShareWorthCulling) * before ? 0 : kFramesAfterFailure;
}

}  // namespace trammel::gl
