// What one entity draws, in the coordinates of its block and in doubles.
#pragma once

#include "core/geometry/flat_region.h"
#include "plugins/dxf/drawing.h"

namespace trammel::dxf {

struct Curve {
    std::vector<Vec3> points;
    Form form;
    uint32_t endless = 0;
};

struct Fill {
    enum class Kind : uint8_t {
        Stroke,  // an arrowhead or a wide line
        Paint,   // this and the rest cover what was drawn before them
        Mask,
        Image,
    };

    Kind kind = Kind::Stroke;
    std::vector<Vec3> corners;  // three to a triangle
    std::vector<Color> colors;  // none, or one for each corner
    std::string file;           // of an image
    Mat4 toUv{1};
};

struct Insertion {
    const Block* block = nullptr;
    Mat4 transform{1};
    std::vector<Vec2> clip;  // in the block's coordinates; empty for none
};

struct Sketch {
    std::vector<Curve> curves;
    std::vector<Curve> hatching;
    std::vector<Fill> fills;
    std::vector<std::vector<Vec3>> facets;  // of a lit surface
    std::vector<Text> texts;
    std::vector<Vec3> points;
    std::vector<Insertion> insertions;
    std::string lacks;  // the kind of thing that it should show, and cannot

    // Without its insertions.
    Box bounds() const;

    void addLine(const Vec3& from, const Vec3& to);
    void addLines(std::span<const Vec3> corners);

    // About the origin of `seat`, whose axes have the length 1. It goes either way round.
    void addArc(const Mat4& seat, const Vec2& radii, double from, double to);

    // It is kept where its x and y lie within the outline.
    void clip(const std::vector<Vec2>& outline);
};

// With the region's triangles, unless it encloses nothing.
Fill fillOf(Loops loops, const Mat4& plane, Fill::Kind kind, std::span<const Vec2> inner = {});

// The object coordinate system of an entity, by the arbitrary axis algorithm.
Mat4 objectFrame(const Vec3& extrusion);

inline Mat4 objectFrame(Tags tags) {
    return objectFrame(tags.point(210, {0, 0, 1}));
}

struct Entity {
    const Drawing& drawing;
    Tags tags;     // its own, without an embedded object and extended data
    Tags further;  // those
    Records followers;
    bool isInBlock = false;
};

// Each reads one type of entity, and throws a Refusal if that is damaged.
using Sketcher = void (*)(const Entity& entity, Sketch& sketch);

void sketchLine(const Entity& entity, Sketch& sketch);
void sketchRay(const Entity& entity, Sketch& sketch);
void sketchEndlessLine(const Entity& entity, Sketch& sketch);
void sketchPoint(const Entity& entity, Sketch& sketch);
void sketchCircle(const Entity& entity, Sketch& sketch);
void sketchArc(const Entity& entity, Sketch& sketch);
void sketchEllipse(const Entity& entity, Sketch& sketch);
void sketchSpline(const Entity& entity, Sketch& sketch);
void sketchLightPolyline(const Entity& entity, Sketch& sketch);
void sketchPolyline(const Entity& entity, Sketch& sketch);
void sketchMultiline(const Entity& entity, Sketch& sketch);
void sketchSolid(const Entity& entity, Sketch& sketch);
void sketchFace(const Entity& entity, Sketch& sketch);
void sketchMesh(const Entity& entity, Sketch& sketch);
void sketchHatch(const Entity& entity, Sketch& sketch);
void sketchWipeout(const Entity& entity, Sketch& sketch);
void sketchImage(const Entity& entity, Sketch& sketch);
void sketchText(const Entity& entity, Sketch& sketch);
void sketchAttribute(const Entity& entity, Sketch& sketch);
void sketchAttributeDefinition(const Entity& entity, Sketch& sketch);
void sketchParagraphs(const Entity& entity, Sketch& sketch);
void sketchTolerance(const Entity& entity, Sketch& sketch);
void sketchInsert(const Entity& entity, Sketch& sketch);
void sketchTable(const Entity& entity, Sketch& sketch);
void sketchDimension(const Entity& entity, Sketch& sketch);
void sketchLeader(const Entity& entity, Sketch& sketch);
void sketchMultileader(const Entity& entity, Sketch& sketch);

// The sides of a polyline whose tags are those of an LWPOLYLINE's vertices.
void addSides(Tags vertices, bool isClosed, const Mat4& plane, Sketch& sketch);

// From control points or, without those, through the fit points.
std::vector<Vec3> splinePoints(int64_t degree, Tags tags, int weightCode);
std::vector<Vec3> pointsThrough(std::vector<Vec3> fit, const Vec3& startWay = Vec3(0), const Vec3& endWay = Vec3(0));

// Text with MTEXT's codes, whose capitals are `height` high. `attachment` runs from 1, the top left, to 9.
Text paragraphsOf(const std::string& coded, Tags style, const Mat4& seat, double height, double width,
                  int64_t attachment);

}  // namespace trammel::dxf
