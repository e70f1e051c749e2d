// Finds the items that lie wholly behind the largest ones, as those in a housing do. It draws the depths of the largest
// and reads them back, which takes some milliseconds, so it is tried only on heavy frames, and seldom where it fails.
#pragma once

#include "render/gl/model_painter.h"

namespace trammel::gl {

class Occlusion {
public:
    // Frames with less than `leastWork` are left as they are.
    Occlusion(Resources& resources, double leastWork) : resources_(resources), leastWork_(leastWork) {}

    // Moves choices of the plan to its hidden ones. It needs a vertex array to be bound.
    void cull(Plan& plan, const ModelView& view, const Stage& stage);

private:
    void drawOccluders(const Plan& plan, const ModelView& view, const Stage& stage);
    void readTiles(const Stage& stage);
    bool isHidden(const Box& box, const Stage& stage, const Mat4& toClip) const;

    Resources& resources_;
    double leastWork_;
    int pause_ = 0;  // in frames
    Target target_;
    std::vector<uint32_t> depths_;
    std::vector<uint32_t> farthest_;  // of each tile
    glm::ivec2 tiles_{0};
};

}  // namespace trammel::gl
