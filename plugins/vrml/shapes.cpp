#include "plugins/vrml/shapes.h"

#include "core/base/refusal.h"
#include "core/geometry/turned.h"

namespace trammel::vrml {
namespace {

constexpr uint32_t kSides = 48;

// The values of a colour, normal or texture coordinate, and which of them a corner takes.
struct Channel {
    std::span<const double> values;
    size_t width = 3;
    std::span<const double> indices;
    bool isPerCorner = true;

    // Null if there is none.
    const double* at(size_t face, size_t corner, double vertex) const {
        const size_t place = isPerCorner ? corner : face;
        const double index = place < indices.size() ? indices[place] : isPerCorner ? vertex : static_cast<double>(face);
        return index >= 0 && (index + 1) * static_cast<double>(width) <= static_cast<double>(values.size())
                   ? &values[static_cast<size_t>(index) * width]
                   : nullptr;
    }
};

class IndexedSet {
public:
    IndexedSet(const Node& node, std::span<const double> points, const Dressing& dressing, MeshBuilder& mesh)
        : points_{points},
          colors_{node.node("color").numbers("color"), node.node("color").type == "ColorRGBA" ? 4U : 3U,
                  node.numbers("colorIndex"), node.number("colorPerVertex", 1) != 0},
          normals_{node.node("normal").numbers("vector"), 3, node.numbers("normalIndex"),
                   node.number("normalPerVertex", 1) != 0},
          uvs_{dressing.finish ? node.node("texCoord").numbers("point") : std::span<const double>(), 2,
               node.numbers("texCoordIndex")},
          isClockwise_(node.number("ccw", 1) == 0),
          dressing_(dressing),
          mesh_(mesh) {}

    // A negative index ends a face or a line.
    void add(std::span<const double> indices, bool asLines) {
        for (size_t i = 0, face = 0; i < indices.size(); ++i, ++face) {
            corners_.clear();
            for (; i < indices.size() && indices[i] >= 0; ++i) corners_.push_back(addCorner(face, i, indices[i]));
            const Color own = colors_.isPerCorner ? kNoColor : colorOf(colors_.at(face, 0, 0));
            mesh_.setSurface(
                own.isSet() ? own.withAlpha(dressing_.color.isSet() ? dressing_.color.a : 255) : dressing_.color,
                dressing_.finish);
            if (isClockwise_) std::ranges::reverse(corners_);
            asLines ? mesh_.addCurve(corners_) : mesh_.addPolygon(corners_);
        }
    }

    void addPoints() {
        for (size_t i = 0; i < points_.values.size() / 3; ++i) mesh_.addPoint(addCorner(0, i, static_cast<double>(i)));
    }

private:
    Color colorOf(const double* c) const {
        return c != nullptr && !dressing_.finish ? Color::fromFractions(c[0], c[1], c[2]) : kNoColor;
    }

    uint32_t addCorner(size_t face, size_t corner, double vertex) {
        const double* point = points_.at(face, corner, vertex);
        if (point == nullptr) refuse("it is damaged: a face refers to a vertex that does not exist");
        MeshBuilder::Corner made{{point[0], point[1], point[2]}};
        if (colors_.isPerCorner) made.color = colorOf(colors_.at(face, corner, vertex));
        if (const double* n = normals_.at(face, corner, vertex); n != nullptr && normals_.isPerCorner)
            made.normal = Vec3(n[0], n[1], n[2]);
        if (const double* uv = uvs_.at(face, corner, vertex))
            made.uv = Vec2f(dressing_.uvTransform * Vec3(uv[0], uv[1], 1));
        return mesh_.addCorner(made);
    }

    Channel points_;
    Channel colors_;
    Channel normals_;
    Channel uvs_;
    bool isClockwise_;
    const Dressing& dressing_;
    MeshBuilder& mesh_;
    std::vector<uint32_t> corners_;
};

// The runs of X3D's triangle, quad and line sets, each closed by -1.
std::vector<double> runsOf(const Node& node, size_t pointCount) {
    if (node.type.starts_with("Indexed") && !node.type.ends_with("TriangleSet") && !node.type.ends_with("QuadSet"))
        return node["index"].numbers;
    const bool isIndexed = node.type.starts_with("Indexed");
    const std::span given = node.numbers("index");
    const std::span counts = node.numbers(node.type == "LineSet"          ? "vertexCount"
                                          : node.type == "TriangleFanSet" ? "fanCount"
                                                                          : "stripCount");
    const double fixed = node.type.ends_with("TriangleSet") ? 3 : node.type.ends_with("QuadSet") ? 4 : 0;
    std::vector<double> runs;
    for (size_t i = 0, run = 0, length = 0;
         i < (isIndexed ? given.size() : pointCount) && (fixed > 0 || run < counts.size()); ++i) {
        runs.push_back(isIndexed ? given[i] : static_cast<double>(i));
        if (static_cast<double>(++length) < (fixed > 0 ? fixed : counts[run])) continue;
        runs.push_back(-1);
        length = 0;
        ++run;
    }
    return runs;
}

std::vector<double> trianglesOfRuns(std::span<const double> runs, bool isFan) {
    std::vector<double> faces;
    for (size_t i = 0, length = 0; i < runs.size(); ++i) {
        length = runs[i] < 0 ? 0 : length + 1;
        if (length < 3) continue;
        const size_t turn = isFan ? 1 : length % 2;
        faces.insert(faces.end(), {isFan ? runs[i + 1 - length] : runs[i - 1 - turn], runs[i - 2 + turn], runs[i], -1});
    }
    return faces;
}

void addRound(const Node& node, MeshBuilder& mesh) {
    const Mat4 onY = fromAxes({0, 0, 1}, {1, 0, 0}, {0, 1, 0}, Vec3(0));
    const double radius = node.number("radius", node.number("bottomRadius", 1));
    const double half = node.number("height", 2) / 2;
    if (node.type == "Sphere") return addTurned(mesh, sphereProfile(radius, kSides), onY, kSides);
    const std::array<Vec2, 4> profile{
        Vec2(0, -half), {radius, -half}, {node.type == "Cone" ? 0 : radius, half}, {0, half}};
    for (size_t i = 0; const char* field : {"bottom", "side", "top"}) {
        if (node.number(field, 1) != 0) addTurned(mesh, std::span(profile).subspan(i, 2), onY, kSides);
        ++i;
    }
}

}  // namespace

bool addGeometry(const Node& geometry, const Dressing& dressing, MeshBuilder& mesh) {
    const std::string& type = geometry.type;
    mesh.setSurface(dressing.color, dressing.finish);
    const std::span points = geometry.node("coord").numbers("point");
    IndexedSet set(geometry, points, dressing, mesh);
    if (type == "IndexedFaceSet" || type == "IndexedLineSet") {
        set.add(geometry.numbers("coordIndex"), type == "IndexedLineSet");
    } else if (type == "PointSet") {
        set.addPoints();
    } else if (type.ends_with("StripSet") || type.ends_with("FanSet")) {
        set.add(trianglesOfRuns(runsOf(geometry, points.size() / 3), type.ends_with("FanSet")), false);
    } else if (type.ends_with("TriangleSet") || type.ends_with("QuadSet") || type == "LineSet") {
        set.add(runsOf(geometry, points.size() / 3), type == "LineSet");
    } else if (type == "Sphere" || type == "Cylinder" || type == "Cone") {
        addRound(geometry, mesh);
    } else if (type == "Box" || type == "ElevationGrid" || type == "Extrusion") {
        const FaceSet faces = type == "Box"         ? boxOf(geometry)
                              : type == "Extrusion" ? extrusionOf(geometry, dressing.radians)
                                                    : gridOf(geometry);
        IndexedSet(geometry, faces.points, dressing, mesh).add(faces.indices, false);
    } else {
        return type.empty();
    }
    return true;
}

}  // namespace trammel::vrml
