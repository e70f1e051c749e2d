#include "render/gl/canvas.h"

#include <shaders.h>

#include <cstddef>
#include <utility>

#include "core/geometry/flat_region.h"

namespace trammel::gl {
namespace {

constexpr double kFaceOutlineWidth = 1.5;
constexpr double kEdgeWidth = 3;
constexpr double kDotRadius = 4;
constexpr int kDotSides = 20;

// A stroke stands this many pixels in front of its edge, clear of the faces that slope away across its width.
constexpr double kStrokeLift = 8;

// Glyphs are drawn at twice the size at which they are shown, which keeps slanted text smooth.
constexpr double kGlyphOversampling = 2;
constexpr int kLargestGlyph = 200;

}  // namespace

Canvas::Canvas() : program_(embedded::kCanvasVert, embedded::kCanvasFrag) {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    setAttribute(0, 3, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, position));
    setAttribute(1, 2, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, texel));
    setAttribute(2, 4, GL_UNSIGNED_BYTE, sizeof(CanvasVertex), offsetof(CanvasVertex, color));
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void Canvas::addQuad(const CanvasVertex& a, const CanvasVertex& b, const CanvasVertex& c, const CanvasVertex& d) {
    vertices_.insert(vertices_.end(), {a, b, c, a, c, d});
}

void Canvas::addLine(const Vec3& a, const Vec3& b, double width, Color color) {
    const Vec2 along = normalizedOr(Vec2(b - a), Vec2(1, 0));
    const Vec2 across(-along.y, along.x);
    const double inner = std::max(width - 1, 0.0) / 2;
    const auto strip = [&](double from, Color fromColor, double to, Color toColor) {
        addQuad(solid(Vec2(a) + across * from, fromColor, a.z), solid(Vec2(b) + across * from, fromColor, b.z),
                solid(Vec2(b) + across * to, toColor, b.z), solid(Vec2(a) + across * to, toColor, a.z));
    };
    strip(-inner - 1, color.withAlpha(0), -inner, color);
    strip(-inner, color, inner, color);
    strip(inner, color, inner + 1, color.withAlpha(0));
}

void Canvas::addDot(const Vec2& center, double radius, Color color) {
    const auto rim = [&](int side, double distance, uint8_t alpha) {
        const double angle = kTau * side / kDotSides;
        return solid(center + Vec2(std::cos(angle), std::sin(angle)) * distance, color.withAlpha(alpha));
    };
    for (int side = 0; side < kDotSides; ++side) {
        const CanvasVertex a = rim(side, radius - 0.5, color.a);
        const CanvasVertex b = rim(side + 1, radius - 0.5, color.a);
        vertices_.insert(vertices_.end(), {solid(center, color), a, b});
        addQuad(a, b, rim(side + 1, radius + 0.5, 0), rim(side, radius + 0.5, 0));
    }
}

void Canvas::addText(const Text& text, const Mat4& toPixels, Color color) {
    const Vec2 center(transformPoint(toPixels, text.anchor));
    const Vec2 right(transformVector(toPixels, text.right));
    const Vec2 up(transformVector(toPixels, text.up));
    const double size = kGlyphOversampling * std::max(glm::length(right), glm::length(up));
    for (const PlacedGlyph& glyph :
         atlas_.layOut(text.characters, std::clamp(static_cast<int>(std::lround(size)), 1, kLargestGlyph))) {
        const auto corner = [&](bool isRight, bool isTop) {
            const Vec2 at(isRight ? glyph.area.max.x : glyph.area.min.x, isTop ? glyph.area.max.y : glyph.area.min.y);
            const Vec2 texel(isRight ? glyph.texels.max.x : glyph.texels.min.x,
                             isTop ? glyph.texels.min.y : glyph.texels.max.y);
            return CanvasVertex{Vec3(center + right * at.x + up * at.y, kInFront), texel, color};
        };
        addQuad(corner(false, false), corner(true, false), corner(true, true), corner(false, true));
    }
}

void Canvas::addOverlay(const Snapshot& overlay, double pixelRatio) {
    for (uint32_t i = 0; i < overlay.size(); ++i) {
        if (overlay[i].isShown()) addItem(overlay[i], pixelRatio);
    }
}

void Canvas::addItem(const Item& item, double pixelRatio) {
    const Geometry& geometry = *item.geometry;
    const Mat4 toPixels = scaling(Vec3(pixelRatio)) * item.world;
    const Color inherited =
        item.look->color(Attribute::Color).withAlpha(Color::toByte(item.look->number(Attribute::Opacity)));
    const double width = item.look->number(Attribute::LineWidth) * pixelRatio;
    const auto at = [&](const Vec3f& position) { return Vec2(transformPoint(toPixels, geometry.absolute(position))); };
    const auto colorOf = [&](Color own) { return own.isSet() ? own : inherited; };
    for (const Face& face : geometry.shell.faces) {
        for (const Triangle& triangle :
             std::span(geometry.shell.triangles).subspan(face.triangles.first, face.triangles.count)) {
            for (int corner = 0; corner < 3; ++corner)
                vertices_.push_back(solid(at(geometry.shell.positions[triangle[corner]]), colorOf(face.color)));
        }
    }
    for (const Edge& edge : geometry.lines.edges) {
        for (uint32_t i = edge.points.first + 1; i < edge.points.end(); ++i) {
            addLine(Vec3(at(geometry.lines.points[i - 1]), kInFront), Vec3(at(geometry.lines.points[i]), kInFront),
                    width, colorOf(edge.color));
        }
    }
    for (size_t i = 0; i < geometry.points.positions.size(); ++i) {
        addDot(at(geometry.points.positions[i]), 1.5 * width,
               colorOf(geometry.points.colors.empty() ? kNoColor : geometry.points.colors[i]));
    }
    for (const Text& text : geometry.texts) addText(text, toPixels, inherited);
}

void Canvas::addEdge(const ModelView& view, const Stage& stage, const Mat4& toWorld, std::span<const Vec3f> points,
                     double width, Color color) {
    const Camera& camera = view.camera;
    const auto onCanvas = [&](const Vec3& point) {
        const double lift = kStrokeLift * camera.pixelSize(camera.depthOf(point));
        return Vec3(camera.project(point) * view.pixelRatio,
                    std::clamp(stage.depthOf(point + camera.back() * lift), kInFront, 1.0));
    };
    for (size_t i = 1; i < points.size(); ++i) {
        Vec3 a = transformPoint(toWorld, points[i - 1]);
        Vec3 b = transformPoint(toWorld, points[i]);
        if (camera.clipToFront(a, b)) addLine(onCanvas(a), onCanvas(b), width * view.pixelRatio, color);
    }
}

void Canvas::addHighlights(const ModelView& view, const Stage& stage, std::span<const Highlight> highlights) {
    for (const Highlight& highlight : highlights) {
        const Item& item = (*view.snapshot)[highlight.item];
        const auto [kind, index, onCap] = highlight.element;
        // Beyond some thousands, the strokes would take longer than a frame, and only hide each other.
        constexpr size_t kMostVertices = 600'000;
        const bool isInScope = view.holds(highlight.item);
        if (kind == ElementKind::Whole || !item.isShown() || !hasElement(item, highlight.element) || !isInScope ||
            vertices_.size() > kMostVertices)
            continue;
        const Geometry& geometry = *item.geometryOf(highlight.element);
        const Color color = highlight.color.withAlpha(255);
        const Mat4 toWorld = item.world * translation(geometry.origin);
        if (kind == ElementKind::Face) {
            for (uint32_t edge = 0; edge < geometry.lines.edges.size(); ++edge) {
                if (geometry.lines.edges[edge].leftFace == index || geometry.lines.edges[edge].rightFace == index)
                    addEdge(view, stage, toWorld, pointsOf(geometry.lines, edge), kFaceOutlineWidth, color);
            }
        } else if (kind == ElementKind::Edge) {
            addEdge(view, stage, toWorld, pointsOf(geometry.lines, index), kEdgeWidth, color);
        } else {
            Vec3 point = transformPoint(item.world, positionOf(geometry, highlight.element));
            if (!view.camera.clipToFront(point, point)) continue;
            const Vec2 center = view.camera.project(point) * view.pixelRatio;
            addDot(center, (kDotRadius + 1.5) * view.pixelRatio, Color::fromHex(0xFFFFFF));
            addDot(center, kDotRadius * view.pixelRatio, color);
        }
    }
    highlightVertices_ = vertices_.size();
}

void Canvas::addBorder(std::span<const Vec2> outline, double pixelRatio, Color color) {
    for (size_t i = 0; i < outline.size(); ++i)
        addLine({outline[i] * pixelRatio, kInFront}, {outline[(i + 1) % outline.size()] * pixelRatio, kInFront},
                1.5 * pixelRatio, color);
}

void Canvas::paste(GLuint texture, const Stage& from, const Stage& onto, std::span<const Vec2> outline) {
    const FlatMesh mesh = fillRegion(std::array{std::vector(outline.begin(), outline.end())});
    for (const Triangle& triangle : mesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const Vec2 at = mesh.points[triangle[corner]] * onto.pixelRatio;
            vertices_.push_back({Vec3(at, kInFront), Vec2(at.x - from.corner.x, from.corner.y + from.size.y - at.y)});
        }
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    pasteAdded(texture, onto);
}

void Canvas::paste(const std::shared_ptr<const Picture>& picture, const Stage& onto) {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, pictureTexture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    if (std::exchange(uploadedPicture_, picture) != picture)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture->pixels.data());
    const auto corner = [](int x, int y) { return CanvasVertex{Vec3(x, y, kInFront), Vec2(x, y)}; };
    addQuad(corner(0, 0), corner(picture->width, 0), corner(picture->width, picture->height),
            corner(0, picture->height));
    glDisable(GL_BLEND);
    pasteAdded(pictureTexture_, onto);
}

void Canvas::pasteAdded(GLuint texture, const Stage& onto) {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glDisable(GL_DEPTH_TEST);
    submit(onto);
    program_.set("isPicture", 1);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
    vertices_.clear();
}

void Canvas::submit(const Stage& stage) {
    program_.use();
    program_.set("viewport", Vec2(stage.size));
    program_.set("corner", Vec2(stage.corner));
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(CanvasVertex)), vertices_.data(),
                 GL_STREAM_DRAW);
}

void Canvas::flush(const Stage& stage) {
    if (vertices_.empty()) return;
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    if (std::exchange(uploadedAtlas_, atlas_.revision()) != atlas_.revision()) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GlyphAtlas::kSize, GlyphAtlas::kSize, 0, GL_RED, GL_UNSIGNED_BYTE,
                     atlas_.texels().data());
    }
    (highlightVertices_ > 0 ? glEnable : glDisable)(GL_DEPTH_TEST);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    submit(stage);
    program_.set("isPicture", 0);
    program_.set("hidden", 1);
    glDepthFunc(GL_GREATER);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(std::exchange(highlightVertices_, 0)));
    program_.set("hidden", 0);
    glDepthFunc(GL_LEQUAL);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
    glDisable(GL_DEPTH_TEST);
    vertices_.clear();
    atlas_.makeRoom();
}

}  // namespace trammel::gl
