// What a segment shows: a shell, polylines, points and text, as plain arrays. Lengths are millimetres.
// Once shared it never changes, so any thread may read it.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/geometry/form.h"
#include "core/math/box.h"
#include "core/math/color.h"

namespace trammel {

inline constexpr uint32_t kNoIndex = 0xFFFFFFFF;

// The number by which a plugin knows a body, face, edge or vertex in its file; 0 for none.
using SourceNumber = uint64_t;

using Triangle = glm::uvec3;

struct Range {
    uint32_t first = 0;
    uint32_t count = 0;

    uint32_t end() const { return first + count; }
};

// A picture as its file has it, such as PNG or JPEG.
using EncodedImage = std::shared_ptr<const std::string>;

struct TextureMap {
    enum class Wrap : uint8_t { Repeat, Clamp, Mirror };

    uint32_t image = kNoIndex;  // the number of an ImagePacket
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    uint16_t blocky = 0;  // 1 if texels are not blended
};

// What a file says of a surface beside its colour.
struct Finish {
    TextureMap colorMap;  // which the colour multiplies
    TextureMap normalMap;
    float metallic = 0;
    float roughness = 0.5;
    bool glows = false;       // it is not lit
    EncodedImage colorImage;  // the host fills these in
    EncodedImage normalImage;
};

struct Face {
    Range triangles;  // empty for a face that could not be meshed
    Color color = kNoColor;
    uint32_t finish = 0;  // counted from 1; 0 for none
    SourceNumber source = 0;
    Form form;
};

struct Solid {
    Range faces;
    uint32_t closed = 0;  // 1 if it is watertight and faces outward, so that its back faces are never seen
};

// A number for each position, such as a temperature or a scan's intensity. NaN marks where there is none.
struct Scalars {
    std::string name;
    std::vector<float> values;
    bool isPerTriangle = false;  // instead
};

// Triangles are counter-clockwise seen from outside. Faces cover them in order, and share no positions.
struct Shell {
    std::vector<Vec3f> positions;
    std::vector<Vec3f> normals;  // one for each position
    std::vector<Color> colors;   // none, or one for each position
    std::vector<Vec2f> uvs;      // likewise; v runs up from an image's bottom
    std::vector<Finish> finishes;
    std::vector<Triangle> triangles;
    std::vector<Face> faces;
    std::vector<Solid> solids;
    std::vector<Scalars> scalars;
};

// A stand-in that is drawn where its error is too small to see. Picking and measuring never use it.
struct CoarseShell {
    double error = 0;  // the farthest that it lies from the full shell
    Shell shell;       // with one face, or with one for each of the full shell's; it takes that shell's finishes
};

// A polyline: a CAD edge between its faces or, with no face, a free curve.
struct Edge {
    Range points;
    uint32_t leftFace = kNoIndex;
    uint32_t rightFace = kNoIndex;
    Color color = kNoColor;
    uint32_t endless = 0;  // a free curve runs straight on for ever: 1 beyond its end, 2 before its start, 3 both
    SourceNumber source = 0;
    Form form;

    bool isFree() const { return leftFace == kNoIndex; }
};

struct Polylines {
    std::vector<Vec3f> points;
    std::vector<Edge> edges;
};

struct Vertex {
    Vec3 position{0};         // in the segment's coordinates, not relative to the origin
    SourceNumber source = 0;  // with one, it counts as exact even where the geometry has no source
};

struct Points {
    std::vector<Vec3f> positions;
    std::vector<Color> colors;  // none, or one for each position
    std::vector<Scalars> scalars;
};

// How a text is set from one of its bytes on. Lengths are in the text's ems.
struct TextRun {
    enum class Font : uint8_t { Interface, Sans, Serif, Mono };
    enum class Stack : uint8_t { None, Upper, Lower };  // a lower run stands under the upper one before it

    uint32_t start = 0;
    float size = 1;
    float width = 1;  // of its letters, for their size
    float slant = 0;  // a tangent
    Color color = kNoColor;
    Font font = Font::Interface;
    uint8_t bold = 0;
    uint8_t rules = 0;
    Stack stack = Stack::None;

    // Of the lines that start in it.
    float indent = 0;
    float firstIndent = 0;  // more, for a paragraph's first
    float justify = -1;     // from the left (0) to the right (1); below 0, as the text is aligned
};

// Lines of UTF-8. `right` and `up` span one em, so they also turn and slant it.
struct Text {
    static constexpr uint8_t kUnderline = 1;
    static constexpr uint8_t kOverline = 2;
    static constexpr uint8_t kStrike = 4;

    // In ems.
    static constexpr double kCapHeight = 0.72;

    std::string characters;
    Vec3 anchor{0};
    Vec3 right{1, 0, 0};
    Vec3 up{0, 1, 0};
    Vec2 alignment{0.5};  // where the anchor is: from the left (0) to the right, from the last baseline (0) to the top
    uint8_t rules = 0;
    bool onScreen = false;  // `right` and `up` are pixels, with y up
    Color color = kNoColor;
    std::vector<TextRun> runs;  // none, or in order from the first byte

    // In ems.
    double pitch = 1.3;       // from line to line
    double wrap = 0;          // if set, lines break to stay within this
    double fit = 0;           // if set, it is made this wide
    bool keepsShape = false;  // and then as much higher
};

// In ems from the anchor. Without fonts, its width can only be guessed from the count of characters.
Box2 guessedBox(const Text& text);

struct Geometry {
    Vec3 origin{0};  // every float position is relative to this
    Shell shell;
    Polylines lines;
    std::vector<Vertex> vertices;
    Points points;
    std::vector<Text> texts;
    SourceNumber source = 0;  // not 0 if the plugin can supply this body's exact shape
    std::vector<CoarseShell> levels;
    Box bounds;                    // in the segment's coordinates; set by share()
    bool needsPresenting = false;  // it has text or endless lines; likewise

    Vec3f relative(const Vec3& point) const { return {point - origin}; }
    Vec3 absolute(const Vec3f& point) const { return origin + Vec3(point); }
};

using GeometryPtr = std::shared_ptr<const Geometry>;

// Freezes a geometry and gives it its bounds.
GeometryPtr share(Geometry geometry);

// Gives each finish the images that its maps name.
void attachImages(Geometry& geometry, std::span<const EncodedImage> images);

// Checks what every consumer relies on: indices and ranges in bounds, and finite numbers.
Result<> validate(const Geometry& geometry);

inline std::span<const Triangle> trianglesOf(const Shell& shell, uint32_t face) {
    return std::span(shell.triangles).subspan(shell.faces[face].triangles.first, shell.faces[face].triangles.count);
}

inline std::span<const Vec3f> pointsOf(const Polylines& lines, uint32_t edge) {
    return std::span(lines.points).subspan(lines.edges[edge].points.first, lines.edges[edge].points.count);
}

uint32_t faceOfTriangle(const Shell& shell, uint32_t triangle);
uint32_t edgeOfPoint(const Polylines& lines, uint32_t point);

// Adds a free curve of at least two points.
Edge& addCurve(Polylines& lines, std::span<const Vec3f> points);

// Turns the triangles and normals of some faces inside out.
void reverseFaces(Shell& shell, Range faces);

// Whether every face belongs to a closed solid.
bool isClosed(const Shell& shell);

// Makes the shell's faces from `firstFace` on into a solid, turned outward if it came inside out.
void addSolid(Shell& shell, uint32_t firstFace, bool watertight);

}  // namespace trammel
