#include "render/gl/model_painter.h"

#include <shaders.h>

namespace trammel::gl {
namespace {

constexpr uint8_t kGhostAlpha = 22;
constexpr Color kGhostColor = Color::fromHex(0x9AA5B5, kGhostAlpha);

// The edges of an item smaller than this many pixels fade, or they would cover its faces.
constexpr double kFullEdgesSize = 60;
constexpr double kFaintestEdges = 0.3;
constexpr double kStrongestEdges = 0.9;

constexpr double kHatchSpacing = 8;  // in pixels

// How much of a tint shows where something else is in front.
constexpr double kHiddenTint = 0.35;

std::string withInstance(const char* shader) {
    return std::string(embedded::kInstance) + shader;
}

bool isOutside(const Mat4& worldToClip, const Box& box) {
    const Mat4 rows = glm::transpose(worldToClip);
    for (const Vec4& plane : {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]}) {
        if (glm::dot(plane, Vec4(box.center(), 1)) + glm::dot(glm::abs(Vec3(plane)), box.size()) / 2 < 0) return true;
    }
    return false;
}

void dress(Placement& placement, const Item& item, const ModelView& view) {
    const Look& look = *item.look;
    Instance& instance = placement.instance;
    const double depth = view.camera.depthOf(item.bounds.center());
    placement.depth = static_cast<float>(depth);
    placement.lineWidth = static_cast<float>(std::clamp(look.number(Attribute::LineWidth), 0.5, 16.0));
    if (look.flag(Attribute::Ghosted)) {
        instance.color = kGhostColor;
        instance.edgeColor = view.background.ink().withAlpha(2 * kGhostAlpha);
        instance.colorBeatsOwn = instance.opacityBeatsOwn = 255;
        return;
    }
    const bool isBareLinework =
        item.geometry->shell.triangles.empty() && look[Attribute::Color].origin == Origin::Default;
    const Color color = isBareLinework ? view.background.ink() : look.color(Attribute::Color);
    instance.color = color.withAlpha(Color::toByte(look.number(Attribute::Opacity)));
    instance.colorBeatsOwn = look.beatsFaces(Attribute::Color) ? 255 : 0;
    instance.opacityBeatsOwn = look.beatsFaces(Attribute::Opacity) ? 255 : 0;
    const bool standsOnBackground = !view.style.lit && look[Attribute::EdgeColor].origin == Origin::Default;
    const double pixels = item.bounds.diagonal() / view.camera.pixelSize(std::max(depth, item.bounds.diagonal()));
    const double strength = view.style.lit ? std::clamp(pixels / kFullEdgesSize, kFaintestEdges, kStrongestEdges) : 1;
    instance.edgeColor = (standsOnBackground ? view.background.ink() : look.color(Attribute::EdgeColor))
                             .withAlpha(Color::toByte(strength));
}

void blendByAlpha() {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

}  // namespace

ModelPainter::ModelPainter()
    : background_(embedded::kBackgroundVert, embedded::kPlainFrag),
      faces_(withInstance(embedded::kFaceVert), embedded::kFaceFrag),
      lines_(withInstance(embedded::kLineVert), embedded::kPlainFrag),
      outlines_(withInstance(embedded::kOutlineVert), embedded::kPlainFrag, embedded::kOutlineGeom) {}

Result<> ModelPainter::status() const {
    for (const Program* program : {&background_, &faces_, &lines_, &outlines_}) {
        if (!program->status()) return program->status();
    }
    return {};
}

Placement ModelPainter::placeItem(const Item& item, bool cap) {
    const GeometryPtr& geometry = cap ? item.cap : item.geometry;
    Placement placement = place(meshes_.of(geometry), toEye_ * item.world * translation(geometry->origin));
    if (cap || !item.look->flag(Attribute::Cuttable)) placement.instance.cutting = Cutting::Whole;
    return placement;
}

void ModelPainter::use(const Program& program) const {
    program.use();
    program.set("projection", projection_);
    program.set("clipPlanes", clipPlanes_);
}

void ModelPainter::enableClipping(bool enabled) const {
    for (GLenum i = 0; i < clipPlaneCount_; ++i) (enabled ? glEnable : glDisable)(GL_CLIP_DISTANCE0 + i);
}

void ModelPainter::gather(const ModelView& view) {
    const Snapshot& snapshot = *view.snapshot;
    meshes_.collect();
    toEye_ = view.camera.viewMatrix();
    projection_ = view.camera.projectionMatrix(snapshot.shownBounds());
    const Mat4 toClip = worldToClip();
    std::vector<Placement> shown;
    std::vector<Placement> opaque;
    std::vector<Placement> translucent;
    clipPlaneCount_ = 0;
    clipPlanes_.fill({0, 0, 0, 1});  // llvmpipe clips by every distance that a shader writes
    for (const Plane& plane : snapshot.clipPlanes()) {
        const Vec3 normal = transformVector(toEye_, plane.normal);
        clipPlanes_[clipPlaneCount_++] = Vec4(-normal, glm::dot(normal, transformPoint(toEye_, plane.origin)));
    }
    hatchSpacing_ = static_cast<int>(std::lround(kHatchSpacing * view.pixelRatio));
    const auto add = [&](const Item& item, Placement placement) {
        dress(placement, item, view);
        const bool ghosted = item.look->flag(Attribute::Ghosted);
        const bool seeThrough = view.style.lit ? placement.instance.color.a < 255 : ghosted;
        if (!ghosted || !view.style.lit || placement.mesh->indices[0].count == 0) shown.push_back(placement);
        if (!seeThrough) opaque.push_back(placement);
        if (seeThrough || placement.mesh->hasTranslucentFaces) translucent.push_back(placement);
    };
    // Neighbours in the tree are often neighbours in the cut, so their hatching alternates.
    bool rising = false;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const Item& item = snapshot[i];
        if (!item.isShown() || item.bounds.empty() || isOutside(toClip, item.bounds) || snapshot.isWhollyCut(item))
            continue;
        add(item, placeItem(item));
        if (!item.cap) continue;
        Placement cap = placeItem(item, true);
        rising = !rising;
        if (snapshot.arrangement().section.hatched)
            cap.instance.cutting = rising ? Cutting::HatchedRising : Cutting::HatchedFalling;
        add(item, cap);
    }
    shown_.assign(std::move(shown), BatchList::Order::Fastest);
    opaque_.assign(std::move(opaque), BatchList::Order::Fastest);
    translucent_.assign(std::move(translucent), BatchList::Order::FarthestFirst);
}

void ModelPainter::paint(const ModelView& view) {
    gather(view);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    paintBackground(view.background);
    enableClipping(true);

    // Faces step back by what their slope covers across half a line and a pixel's samples, and by no more: with less
    // their edges would stitch, and with more the edges behind a thin wall would shine through.
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(static_cast<float>(0.5 + view.pixelRatio / 2), 2);
    if (view.style.faces) {
        const GLboolean colored = view.style.lit ? GL_TRUE : GL_FALSE;
        glColorMask(colored, colored, colored, colored);
        useFaces(view.style.lit ? FacePass::Opaque : FacePass::Tint);
        opaque_.draw(Primitive::Triangles, 1, true);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    blendByAlpha();
    glDepthMask(GL_FALSE);
    paintLines(view);
    if (view.style.lit && !translucent_.empty()) {
        useFaces(FacePass::Translucent);
        translucent_.draw(Primitive::Triangles);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    enableClipping(false);
}

void ModelPainter::paintBackground(const Background& background) const {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    background_.use();
    background_.set("top", background.top);
    background_.set("bottom", background.bottom);
    glBindVertexArray(noVertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void ModelPainter::paintLines(const ModelView& view) const {
    const auto width = static_cast<float>(view.pixelRatio);
    if (view.style.edges) {
        useLines(true);
        shown_.draw(Primitive::Edges, width);
    }
    if (!view.style.lit) {
        use(outlines_);
        shown_.draw(Primitive::Triangles, width);
    }
    glDepthMask(GL_TRUE);
    useLines(false);
    shown_.draw(Primitive::Curves, 1.5F * width);
    shown_.draw(Primitive::Points, width);
    glDepthMask(GL_FALSE);
}

void ModelPainter::tint(const ModelView& view, std::span<const Highlight> highlights) {
    const Snapshot& snapshot = *view.snapshot;
    std::vector<Placement> placements;
    std::vector<Placement> showingThrough;
    for (const Highlight& highlight : highlights) {
        const ElementKind kind = highlight.element.kind;
        if (kind != ElementKind::Whole && kind != ElementKind::Face) continue;
        const uint32_t end = kind == ElementKind::Whole ? snapshot[highlight.item].end : highlight.item + 1;
        const auto add = [&](const Item& item, bool cap) {
            const GeometryPtr& geometry = item.geometryOf({.onCap = cap});
            if (!item.isShown() || !geometry) return;
            Placement placement = placeItem(item, cap);
            placement.instance.color = highlight.color;
            placement.instance.colorBeatsOwn = placement.instance.opacityBeatsOwn = 255;
            if (kind == ElementKind::Face)
                placement.triangles = geometry->shell.faces[highlight.element.index].triangles;
            if (kind == ElementKind::Face && placement.triangles.count == 0) return;
            placements.push_back(placement);
            placement.instance.color.a = static_cast<uint8_t>(kHiddenTint * highlight.color.a);
            if (highlight.showsThrough) showingThrough.push_back(placement);
        };
        for (uint32_t i = highlight.item; i < end; ++i) {
            add(snapshot[i], highlight.element.onCap);
            if (kind == ElementKind::Whole) add(snapshot[i], true);
        }
    }
    if (placements.empty()) return;
    enableClipping(true);
    tinted_.assign(std::move(placements), BatchList::Order::AsGiven);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    blendByAlpha();
    useLines(false);
    const auto width = static_cast<float>(2 * view.pixelRatio);
    tinted_.draw(Primitive::Curves, width);
    tinted_.draw(Primitive::Points, width);

    // The stencil lets each pixel be tinted once: first where the faces are in sight, then faintly where they are not.
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    useFaces(FacePass::Tint);
    tinted_.draw(Primitive::Triangles);
    glDisable(GL_DEPTH_TEST);
    tinted_.assign(std::move(showingThrough), BatchList::Order::AsGiven);
    tinted_.draw(Primitive::Triangles, 1, true);
    glDisable(GL_STENCIL_TEST);
    enableClipping(false);
}

void ModelPainter::useFaces(FacePass pass) const {
    use(faces_);
    faces_.set("hatchSpacing", hatchSpacing_);
    faces_.set("pass", static_cast<int>(pass));
}

void ModelPainter::useLines(bool edges) const {
    use(lines_);
    lines_.set("isEdge", edges ? 1 : 0);
}

}  // namespace trammel::gl
