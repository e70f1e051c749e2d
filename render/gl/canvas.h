// Flat drawing over the model, in device pixels: the overlay's items, and the strokes of highlights. Lines smooth
// their own borders, since the picture below them is no longer multisampled.
#pragma once

#include <span>

#include "render/frame.h"
#include "render/gl/objects.h"
#include "render/gl/stage.h"
#include "render/text/glyph_atlas.h"

namespace trammel::gl {

class Canvas {
public:
    Canvas();

    const Result<>& status() const { return program_.status(); }

    // Outlines highlighted faces, and marks highlighted edges, vertices and points. Where the target's depths say
    // that a stroke is hidden, it is faint. Call this before addOverlay().
    void addHighlights(const ModelView& view, const Stage& stage, std::span<const Highlight> highlights);
    void addOverlay(const Snapshot& overlay, double pixelRatio);

    void addBorder(std::span<const Vec2> outline, double pixelRatio, Color color);

    // At once, with nothing added before. The texture holds the pixels of `from`, which `outline` is in the camera's.
    void paste(GLuint texture, const Stage& from, const Stage& onto, std::span<const Vec2> outline);
    void paste(const std::shared_ptr<const Picture>& picture, const Stage& onto);

    // Draws what was added into the bound target, and forgets it.
    void flush(const Stage& stage);

private:
    static constexpr double kInFront = -1;

    struct CanvasVertex {
        glm::vec3 position;  // z is the depth in clip space
        glm::vec2 texel;
        Color color;
    };

    static CanvasVertex solid(const Vec2& position, Color color, double depth = kInFront) {
        return {Vec3(position, depth), Vec2(GlyphAtlas::kSolidTexel), color};
    }

    void submit(const Stage& stage);
    void pasteAdded(GLuint texture, const Stage& onto);
    void addQuad(const CanvasVertex& a, const CanvasVertex& b, const CanvasVertex& c, const CanvasVertex& d);
    void addLine(const Vec3& a, const Vec3& b, double width, Color color);
    void addDot(const Vec2& center, double radius, Color color);
    void addText(const Text& text, const Mat4& toPixels, Color color);
    void addItem(const Item& item, double pixelRatio);
    void addEdge(const ModelView& view, const Stage& stage, const Mat4& toWorld, std::span<const Vec3f> points,
                 double width, Color color);

    Program program_;
    VertexArray layout_;
    Buffer buffer_;
    Texture texture_;
    Texture pictureTexture_;
    std::shared_ptr<const Picture> uploadedPicture_;
    GlyphAtlas atlas_;
    uint64_t uploadedAtlas_ = 0;
    std::vector<CanvasVertex> vertices_;
    size_t highlightVertices_ = 0;
};

}  // namespace trammel::gl
