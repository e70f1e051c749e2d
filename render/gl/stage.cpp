#include "render/gl/stage.h"

#include <algorithm>

#include "core/math/plane.h"

namespace trammel::gl {

Stage::Stage(const Camera& camera, double pixelRatio, const Box& bounds)
    : camera(camera),
      pixelRatio(pixelRatio),
      toEye(camera.viewMatrix()),
      projection(camera.projectionMatrix(bounds)),
      wholeSize(glm::max(glm::ivec2(glm::round(camera.viewport * pixelRatio)), 1)),
      size(wholeSize) {
    constexpr double kDeepRatio = 2e4;
    if (!camera.isPerspective()) return;
    nearDepth = projection[3][2] / (projection[2][2] - 1);
    farDepth = projection[3][2] / (projection[2][2] + 1);
    isDeep = farDepth > kDeepRatio * nearDepth;
    // In floats the far plane of such a matrix is anywhere, so it goes to infinity.
    if (isDeep) projection[2][2] = -1 + 1e-6;
}

Stage Stage::tile(glm::ivec2 tileCorner, glm::ivec2 tileSize) const {
    Stage part = *this;
    part.corner = tileCorner;
    part.size = tileSize;
    const Vec2 middle = (Vec2(2 * tileCorner + tileSize) / Vec2(wholeSize) - 1.0) * Vec2(1, -1);
    part.projection = scaling({Vec2(wholeSize) / Vec2(tileSize), 1}) * translation({-middle, 0}) * projection;
    return part;
}

double Stage::depthOf(const Vec3& point) const {
    const Vec4 clip = projection * toEye * Vec4(point, 1);
    return isDeep ? 2 * std::log(std::max(clip.w / nearDepth, 1.0)) / std::log(farDepth / nearDepth) - 1
                  : clip.z / clip.w;
}

double Stage::pixelSizeAt(const Box& box) const {
    if (!camera.isPerspective()) return camera.pixelSize(0) / pixelRatio;
    // The eye may be inside a large part, whose walls are still some way off.
    const double depth =
        std::max(camera.depthOf(box.center()) - Plane{{}, camera.back()}.reachOf(box), camera.eyeDistance() / 4);
    return camera.pixelSize(depth) / pixelRatio;
}

}  // namespace trammel::gl
