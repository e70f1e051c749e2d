#include "render/gl/model_painter.h"

namespace trammel::gl {
namespace {

// In pixels.
constexpr double kHatchSpacing = 8;
constexpr double kPointSize = 3;

// How much of a tint, or of a dashed edge, shows where something else is in front.
constexpr double kHiddenTint = 0.35;
constexpr double kHiddenEdge = 0.55;

void blendByAlpha() {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void testDepth(bool writes, GLenum passes = GL_LEQUAL) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(passes);
    glDepthMask(writes ? GL_TRUE : GL_FALSE);
}

// Four vectors for each, in the eye's coordinates, as shaders/lighting.glsl reads them.
void setLights(const Program& program, const ModelView& view, const Stage& stage) {
    std::vector<glm::vec4> vectors;
    for (const Light& each : view.lights) {
        const Light light = each.fixedFor(view.camera);
        const Vec3 color(fractionsOf(light.color));
        vectors.insert(vectors.end(),
                       {Vec4(transformPoint(stage.toEye, light.position), static_cast<int>(light.kind)),
                        Vec4(transformVector(stage.toEye, light.direction), std::cos(light.cone)),
                        Vec4(color * color * light.intensity, std::cos(light.cone * (1 - light.softness)) + 1e-6),
                        Vec4(light.attenuation, 0)});
    }
    program.set("lights", vectors);
    program.set("lightCount", static_cast<int>(view.lights.size()));
}

void setFacePattern(const Program& program, FacePattern pattern, const Stage& stage) {
    const auto rows = [&](int shift) { return static_cast<double>(pattern >> shift & 0xFFFF); };
    program.set("pattern", Vec4(rows(48), rows(32), rows(16), rows(0)));
    program.set("patternPlace",
                Vec4(stage.corner.x, stage.corner.y + stage.size.y, std::max(1.0, std::round(stage.pixelRatio)), 0));
}

void setLinePattern(const Program& program, const DrawState& state, const Stage& stage) {
    const LinePattern pattern = state.linePattern.isSolid() ? parseLinePattern("dashed").value() : state.linePattern;
    const auto& ends = pattern.ends;
    program.set("dashEnds", std::array{glm::vec4(ends[0], ends[1], ends[2], ends[3]),
                                       glm::vec4(ends[4], ends[5], ends[6], ends[7])});
    program.set("dashes", Vec4(Vec2(stage.size), stage.pixelRatio * std::max(1.0F, state.lineWidth), 0));
}

void clipBy(size_t planes) {
    for (GLenum i = 0; i < kMaxSectionPlanes; ++i) (i < planes ? glEnable : glDisable)(GL_CLIP_DISTANCE0 + i);
}

}  // namespace

const Program& useOnStage(Resources& resources, Shader shader, Features features, const ModelView& view,
                          const Stage& stage) {
    const bool seesEnvironment = (features & (kMaterial | kEnvironment)) != 0;
    const GLuint panorama =
        seesEnvironment ? resources.textures.of(view.environment, {.wrapV = TextureMap::Wrap::Clamp}) : 0;
    const Program& program =
        resources.programs.use(shader, features | (stage.isDeep ? kDeep : 0) | (panorama != 0 ? kPanorama : 0));
    program.set("projection", stage.projection);
    if (stage.isDeep) program.set("depthRange", Vec2(stage.nearDepth, std::log2(stage.farDepth / stage.nearDepth)));
    if (seesEnvironment) program.set("eyeToUpright", Mat4(glm::transpose(view.upright) * stage.camera.axes));
    if ((features & kLights) != 0) setLights(program, view, stage);
    if (panorama != 0) program.set("panorama", panorama, 2);
    return program;
}

const Program& ModelPainter::use(Shader shader, Features features) const {
    const Program& program = useOnStage(resources_, shader, features, view_, stage_);
    const std::span<const Plane> planes =
        (features & kCut) != 0 ? view_.snapshot->clipPlanes() : std::span<const Plane>();
    clipBy(planes.size());
    if (planes.empty()) return program;
    std::array<glm::vec4, kMaxSectionPlanes> equations{};
    equations.fill({0, 0, 0, 1});  // llvmpipe clips by every distance that a shader writes
    for (size_t i = 0; i < planes.size(); ++i) {
        const Vec3 normal = transformVector(stage_.toEye, planes[i].normal);
        equations[i] = Vec4(-normal, glm::dot(normal, transformPoint(stage_.toEye, planes[i].origin)));
    }
    program.set("clipPlanes", equations);
    return program;
}

Features ModelPainter::shading() const {
    const Shading chosen = view_.rendering.shading;
    return (chosen == Shading::Flat                  ? kFlat
            : chosen == Shading::Gouraud || isHasty_ ? kGouraud
                                                     : 0) |
           (view_.environment ? kMaterial : 0) | (view_.lights.empty() ? 0 : kLights);
}

// Faces step back by what their slope covers across half a line and a pixel's samples, and by no more: with less their
// edges would stitch, and with more the edges behind a thin wall would shine through.
void ModelPainter::drawFaces(const BatchList& list, FacePass pass, Features features, bool cullsBackFaces) const {
    const double slopes = pass == FacePass::Tint ? 0 : 0.5 + stage_.pixelRatio / 2;
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(static_cast<float>(slopes), slopes > 0 ? 2 : 0);
    list.draw(Primitive::Triangles, kFaces, [&](const DrawState& state) {
        Features all = features | (state.features & ((features & kUnlit) != 0 ? kCut | kOverlaid : ~kDashed));
        if ((all & (kTextured | kBumpy | kTwoSided | kHatched | kXray | kPatterned | kLights)) != 0) all &= ~kGouraud;
        const GLuint colors =
            (all & kTextured) != 0 ? resources_.textures.of(state.finish->colorImage, state.finish->colorMap) : 0;
        const GLuint normals =
            (all & kBumpy) != 0 ? resources_.textures.of(state.finish->normalImage, state.finish->normalMap) : 0;
        const Program& program = use(Shader::Face, all & ~(colors == 0 ? kTextured : 0) & ~(normals == 0 ? kBumpy : 0));
        program.set("pass", static_cast<int>(pass));
        if (stage_.isDeep) program.set("slopes", slopes);
        if ((all & kHatched) != 0) program.set("hatchSpacing", std::round(kHatchSpacing * stage_.pixelRatio));
        if ((all & kPatterned) != 0) setFacePattern(program, state.facePattern, stage_);
        if (colors != 0) program.set("colorMap", colors, 0);
        if (normals != 0) program.set("normalMap", normals, 1);
        (cullsBackFaces && state.closed ? glEnable : glDisable)(GL_CULL_FACE);
    });
    glDisable(GL_CULL_FACE);
    glDisable(GL_POLYGON_OFFSET_FILL);
    clipBy(0);
}

void ModelPainter::drawLines(const BatchList& list, Primitive primitive, Parts part, double width, Features features,
                             double strength) const {
    list.draw(primitive, part, [&](const DrawState& state) {
        const Features all = features | (state.features & (kCut | kOverlaid | (part < kPoints ? kDashed : 0)));
        const Program& program = use(part == kOutlines ? Shader::Outline : Shader::Line, all);
        program.set("isEdge", part < kCurves ? 1 : 0);
        program.set("strength", strength);
        if ((all & kDashed) != 0) setLinePattern(program, state, stage_);
        glLineWidth(static_cast<float>(state.lineWidth * width * stage_.pixelRatio));
        glPointSize(static_cast<float>(kPointSize * state.lineWidth * stage_.pixelRatio));
    });
    clipBy(0);
}

void ModelPainter::paintFaces(const BatchList& list) const {
    if (!view_.style.faces) return;
    if (!view_.style.lit) return paintDepths(list);
    testDepth(true);
    glDisable(GL_BLEND);
    drawFaces(list, FacePass::Opaque, shading(), true);
}

void ModelPainter::paintDepths(const BatchList& list) const {
    testDepth(true);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawFaces(list, view_.style.lit ? FacePass::Opaque : FacePass::All, kUnlit, true);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void ModelPainter::paintLines(const BatchList& list) const {
    const Rendering& rendering = view_.rendering;
    const auto drawEdges = [&](Features features, double strength) {
        if (view_.style.edges && rendering.hardEdges)
            drawLines(list, Primitive::HardEdges, kEdges, 1, features, strength);
        if (view_.style.edges && rendering.tangentEdges)
            drawLines(list, Primitive::TangentEdges, kEdges, 1, features, strength);
        if (!view_.style.lit || (view_.style.edges && rendering.silhouettes && !isHasty_))
            drawLines(list, Primitive::Triangles, kOutlines, 1, features, strength);
    };
    blendByAlpha();
    testDepth(false, GL_GREATER);
    if (view_.style.dashesHidden) drawEdges(kDashed, kHiddenEdge);
    testDepth(false);
    drawEdges(0, 1);
    testDepth(true);
    drawLines(list, Primitive::Curves, kCurves, 1.5);
    drawLines(list, Primitive::Points, kPoints, 1);
    drawLines(list, Primitive::Triangles, kFills, 1);
}

void ModelPainter::paintTranslucent(const BatchList& list) const {
    const Transparency mode = view_.rendering.transparency;
    testDepth(mode == Transparency::ScreenDoor && !view_.style.xray);
    blendByAlpha();
    if (mode == Transparency::Blended) glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    if (mode == Transparency::ScreenDoor) glDisable(GL_BLEND);
    const Features way = mode == Transparency::Blended ? kWeighted : mode == Transparency::ScreenDoor ? kScreenDoor : 0;
    drawFaces(list, view_.style.xray ? FacePass::All : FacePass::Translucent,
              shading() | way | (view_.style.xray ? kXray : 0), false);
}

void ModelPainter::tint(const Plan& plan, std::span<const Highlight> highlights) const {
    std::vector<Placement> placements;
    std::vector<Placement> showingThrough;
    for (const Highlight& highlight : highlights) {
        const ElementKind kind = highlight.element.kind;
        if (kind != ElementKind::Whole && kind != ElementKind::Face) continue;
        if (!hasElement((*view_.snapshot)[highlight.item], highlight.element)) continue;
        const uint32_t end = kind == ElementKind::Whole ? (*view_.snapshot)[highlight.item].end : highlight.item + 1;
        for (auto choice = std::ranges::lower_bound(plan.choices, highlight.item, {}, &Choice::item);
             choice != plan.choices.end() && choice->item < end; ++choice) {
            if (kind == ElementKind::Face && (choice->isMarks || choice->isCap != highlight.element.onCap)) continue;
            Placement& placement = placements.emplace_back(placeChoice(*choice, view_, stage_));
            placement.instance.color = highlight.color;
            placement.instance.colorBeatsOwn = placement.instance.opacityBeatsOwn = 255;
            if (kind == ElementKind::Face) placement.faces = {highlight.element.index, 1};
            if (kind == ElementKind::Face) placement.state.parts &= kFaces;
            if (highlight.showsThrough)
                showingThrough.emplace_back(placement).instance.color.a =
                    static_cast<uint8_t>(kHiddenTint * highlight.color.a);
        }
    }
    if (placements.empty()) return;
    const BatchList inSight(placements, BatchList::Order::AsGiven);
    testDepth(false);
    blendByAlpha();
    drawLines(inSight, Primitive::Curves, kCurves, 2);
    drawLines(inSight, Primitive::Points, kPoints, 2);
    drawLines(inSight, Primitive::Triangles, kFills, 1);

    // The stencil lets each pixel be tinted once: first where the faces are in sight, then faintly where they are not.
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    drawFaces(inSight, FacePass::Tint, kUnlit, false);
    glDisable(GL_DEPTH_TEST);
    drawFaces(BatchList(showingThrough, BatchList::Order::AsGiven), FacePass::Tint, kUnlit, true);
    glDisable(GL_STENCIL_TEST);
}

}  // namespace trammel::gl
