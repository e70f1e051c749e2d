// The passes that draw placed meshes into the bound target. Each sets all the state that it needs.
#pragma once

#include "render/gl/dress.h"
#include "render/gl/resources.h"

namespace trammel::gl {

// Sets what shaders/depth.glsl and shaders/lighting.glsl read, and returns the program, which is in use.
const Program& useOnStage(Resources& resources, Shader shader, Features features, const ModelView& view,
                          const Stage& stage);

// It refers to its arguments, and needs a vertex array to be bound.
class ModelPainter {
public:
    // A hasty one leaves out what costs most on a software renderer: lighting each pixel, and silhouettes.
    ModelPainter(Resources& resources, const ModelView& view, const Stage& stage, bool isHasty)
        : resources_(resources), view_(view), stage_(stage), isHasty_(isHasty) {}

    void paintFaces(const BatchList& list) const;
    void paintDepths(const BatchList& list) const;
    void paintLines(const BatchList& list) const;

    // In the order-independent mode this adds up what the shader Blend then mixes in.
    void paintTranslucent(const BatchList& list) const;

    // Over the painted view, whose depths the target must hold. The plan is the one that it was painted with, in the
    // order of its items.
    void tint(const Plan& plan, std::span<const Highlight> highlights) const;

private:
    enum class FacePass : uint8_t { Opaque, Translucent, All, Tint };

    const Program& use(Shader shader, Features features) const;
    void drawFaces(const BatchList& list, FacePass pass, Features features, bool cullsBackFaces) const;
    void drawLines(const BatchList& list, Primitive primitive, Parts part, double width, Features features = 0,
                   double strength = 1) const;
    Features shading() const;

    Resources& resources_;
    const ModelView& view_;
    const Stage& stage_;
    bool isHasty_;
};

}  // namespace trammel::gl
