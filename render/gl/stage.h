// From where, and onto which pixels, a pass sees the world.
#pragma once

#include "core/view/camera.h"

namespace trammel::gl {

struct Stage {
    Stage() = default;

    // The whole of the camera's view, with depths that cover `bounds`.
    Stage(const Camera& camera, double pixelRatio, const Box& bounds);

    // Just a rectangle of it.
    Stage tile(glm::ivec2 tileCorner, glm::ivec2 tileSize) const;

    // In clip space, from -1 to 1.
    double depthOf(const Vec3& point) const;

    // The millimetres that a pixel covers at the nearest point of a box.
    double pixelSizeAt(const Box& box) const;

    Camera camera;
    double pixelRatio = 1;
    Mat4 toEye{1};
    Mat4 projection{1};
    glm::ivec2 wholeSize{1};
    glm::ivec2 corner{0};  // from the top left
    glm::ivec2 size{1};

    // A perspective this deep would leave far things no depths to differ in, so depths are written as logarithms.
    bool isDeep = false;
    double nearDepth = 0;
    double farDepth = 1;
};

}  // namespace trammel::gl
