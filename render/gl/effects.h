// The passes that cover the whole picture: what lies behind the model, and what darkens it.
#pragma once

#include "render/gl/model_painter.h"

namespace trammel::gl {

// The further views of the model that effects need, and where they are drawn.
struct Surroundings {
    Surroundings(const ModelView& view, const Stage& stage);

    Plane ground;
    double height = 0;  // of the model above it
    Stage light;
    Stage below;
    Stage mirror;
};

// Around what a view shows, with its reflection.
Box boundsOf(const ModelView& view);

class Effects {
public:
    explicit Effects(Resources& resources) : resources_(resources) {}

    Target light;
    Target below;
    Target mirror;

    // Once `below` is drawn.
    void softenGroundShadow(const ModelView& view, const Surroundings& surroundings);

    // Into the bound target. Without surroundings there is no ground.
    void paintBackground(const ModelView& view, const Stage& stage, const Surroundings* surroundings);

    // Ambient occlusion and shadows, for one of `bands` strips of the picture.
    void shade(const ModelView& view, const Stage& stage, const Surroundings& surroundings, const Target& picture,
               int band, int bands);

    // Applies those, and the depth cue.
    void darken(const ModelView& view, const Stage& stage, const Target& picture);

    // Between these, translucent faces add up, behind the picture's depths.
    void bindSums(const Stage& stage, const Target& picture, bool clears);
    void blendSums(const ModelView& view, const Stage& stage, const Target& picture);

private:
    Resources& resources_;
    Framebuffer framebuffer_;
    Layer groundShadow_;
    Layer shade_;
    Layer colorSum_;
    Layer weightSum_;
};

}  // namespace trammel::gl
