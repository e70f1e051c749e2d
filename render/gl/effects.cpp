#include "render/gl/effects.h"

namespace trammel::gl {
namespace {

constexpr int kShadowSize = 1536;
constexpr int kGroundSize = 192;
constexpr double kOcclusionReach = 34;  // in pixels

Plane groundOf(const ModelView& view, const Box& bounds) {
    const Plane middle{bounds.center(), view.upright[2]};
    return {middle.origin - middle.normal * middle.reachOf(bounds), middle.normal};
}

Mat4 reflectionIn(const Plane& plane) {
    return translation(plane.origin) * Mat4(Mat3(1) - 2.0 * glm::outerProduct(plane.normal, plane.normal)) *
           translation(-plane.origin);
}

Stage stageFrom(const Vec3& direction, const Box& bounds, double margin, int size) {
    Camera camera{
        .target = bounds.center(), .height = std::max(bounds.diagonal(), 1e-6) * margin, .viewport = Vec2(size)};
    camera.lookFrom(direction, perpendicular(direction));
    return {camera, 1, bounds};
}

// From one stage's eye to the texture coordinates and depths of another.
Mat4 eyeToMap(const Stage& from, const Stage& to) {
    return translation(Vec3(0.5)) * scaling(Vec3(0.5)) * to.projection * to.toEye * glm::inverse(from.toEye);
}

const Program& useOnScreen(Resources& resources, Shader shader, Features features, const ModelView& view,
                           const Stage& stage) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    const Program& program = useOnStage(resources, shader, features, view, stage);
    program.set("clipToEye", glm::inverse(stage.projection));
    const Vec2 whole(stage.wholeSize);
    program.set("tile", Vec4(stage.corner.x / whole.x, 1 - (stage.corner.y + stage.size.y) / whole.y,
                             Vec2(stage.size) / whole));
    const auto premultiplied = [](Color color) { return Vec4(Vec3(fractionsOf(color)), 1) * fractionsOf(color).a; };
    program.set("top", premultiplied(view.background.top));
    program.set("bottom", premultiplied(view.background.bottom));
    return program;
}

void coverScreen() {
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

glm::ivec2 halfOf(const Stage& stage) {
    return (stage.size + 1) / 2;
}

}  // namespace

Box boundsOf(const ModelView& view) {
    Box bounds = view.snapshot->shownBounds(view.root);
    if (view.rendering.reflectingFloor && !bounds.empty())
        bounds.add(transformBox(reflectionIn(groundOf(view, bounds)), bounds));
    return bounds;
}

Surroundings::Surroundings(const ModelView& view, const Stage& stage) : mirror(stage) {
    const Box shown = view.snapshot->shownBounds(view.root);
    const Box bounds = shown.empty() ? Box{Vec3(0), Vec3(1)} : shown;
    ground = groundOf(view, bounds);
    height = std::max(2 * ground.reachOf(bounds), bounds.diagonal() / 100);
    light = stageFrom(towardsKeyLight(view.lights, stage.camera, bounds.center()), bounds, 1, kShadowSize);
    below = stageFrom(-ground.normal, bounds, 1.4, kGroundSize);
    mirror.toEye *= reflectionIn(ground);
}

void Effects::softenGroundShadow(const ModelView& view, const Surroundings& surroundings) {
    const Stage& stage = surroundings.below;
    groundShadow_.resize(stage.size, GL_R8);
    drawInto(framebuffer_, stage.size, groundShadow_);
    const Program& program = useOnScreen(resources_, Shader::Blur, 0, view, stage);
    program.set("depths", below.depth(), 0);
    program.set("heights", Vec2(transformPoint(stage.toEye, surroundings.ground.origin).z, surroundings.height));
    coverScreen();
}

void Effects::paintBackground(const ModelView& view, const Stage& stage, const Surroundings* surroundings) {
    const Rendering& rendering = view.rendering;
    const bool hasGround = surroundings != nullptr && (rendering.groundShadow || rendering.reflectingFloor);
    const Program& program = useOnScreen(
        resources_, Shader::Background,
        (hasGround ? kGround : 0) | (rendering.environmentBehind && view.background.top.a > 0 ? kEnvironment : 0), view,
        stage);
    program.set("aspect", stage.camera.viewport.x / stage.camera.viewport.y);
    if (hasGround) {
        const Vec3 normal = transformVector(stage.toEye, surroundings->ground.normal);
        program.set("ground",
                    Vec4(normal, -glm::dot(normal, transformPoint(stage.toEye, surroundings->ground.origin))));
        program.set("eyeToGround", eyeToMap(stage, surroundings->below));
        program.set("strengths",
                    Vec4(rendering.groundShadow ? 1 : 0, rendering.reflectingFloor ? 1 : 0, surroundings->height, 0));
        program.set("groundShadow", groundShadow_, 0);
        program.set("mirrored", mirror.color(), 1);
        program.set("depths", mirror.depth(), 3);
    }
    coverScreen();
}

void Effects::shade(const ModelView& view, const Stage& stage, const Surroundings& surroundings, const Target& picture,
                    int band, int bands) {
    const glm::ivec2 size = halfOf(stage);
    shade_.resize(size, GL_R8);
    drawInto(framebuffer_, size, shade_);
    const Program& program = useOnScreen(resources_, Shader::Shade, 0, view, stage);
    program.set("depths", picture.depth(), 0);
    program.set("reach", view.rendering.ambientOcclusion ? kOcclusionReach * stage.pixelRatio : 0.0);
    program.set("shadowTexel", view.rendering.shadows ? surroundings.light.camera.pixelSize(0) : 0.0);
    program.set("eyeToShadow", eyeToMap(stage, surroundings.light));
    program.set("towardsLight", Vec4(surroundings.light.camera.back() * stage.camera.axes, 0));
    program.set("shadowMap", light.depth(), 1);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, size.y * band / bands, size.x, size.y * (band + 1) / bands - size.y * band / bands);
    coverScreen();
    glDisable(GL_SCISSOR_TEST);
}

void Effects::darken(const ModelView& view, const Stage& stage, const Target& picture) {
    drawInto(framebuffer_, stage.size, picture.color());
    const Program& program = useOnScreen(resources_, Shader::Darken, 0, view, stage);
    const Box seen = transformBox(stage.toEye, view.snapshot->shownBounds(view.root));
    program.set("depths", picture.depth(), 0);
    program.set("shade", shade_, 1);
    program.set("isShaded", view.rendering.ambientOcclusion || view.rendering.shadows ? 1 : 0);
    program.set("cue", Vec4(seen.max.z, std::max(seen.size().z, 1e-9), view.rendering.depthCue ? 1 : 0, 0));
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_SRC_ALPHA, GL_ZERO, GL_ONE);
    coverScreen();
}

void Effects::bindSums(const Stage& stage, const Target& picture, bool clears) {
    colorSum_.resize(stage.size, GL_RGBA16F);
    weightSum_.resize(stage.size, GL_R16F);
    drawInto(framebuffer_, stage.size, colorSum_, weightSum_, picture.depth());
    glClearColor(0, 0, 0, 1);
    if (clears) glClear(GL_COLOR_BUFFER_BIT);
}

void Effects::blendSums(const ModelView& view, const Stage& stage, const Target& picture) {
    picture.bind();
    const Program& program = useOnScreen(resources_, Shader::Blend, 0, view, stage);
    program.set("colors", colorSum_, 0);
    program.set("weights", weightSum_, 1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    coverScreen();
}

}  // namespace trammel::gl
