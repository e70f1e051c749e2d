#include "plugins/3mf/object_mesh.h"

#include "core/base/refusal.h"
#include "core/geometry/turned.h"

namespace trammel::threemf {
namespace {

uint32_t indexOr(xml::Node node, const char* name, uint32_t fallback) {
    const std::string_view text = node.attribute(name).value();
    return text.empty() ? fallback : xml::index(text, node);
}

double numberOr(xml::Node node, std::string_view name, double fallback) {
    const std::string_view text = xml::attribute(node, name);
    return text.empty() ? fallback : xml::number(text, node);
}

}  // namespace

ObjectMesh::ObjectMesh(xml::Node object, Paints& paints)
    : paints_(paints), group_(object.attribute("pid").value()), index_(indexOr(object, "pindex", 0)) {
    const xml::Node mesh = xml::child(object, "mesh");
    lattice_ = xml::child(mesh, "beamlattice");
    xml::forEachChild(xml::child(mesh, "vertices"), "vertex", [&](xml::Node vertex) {
        const auto number = [&](const char* name) { return xml::number(vertex.attribute(name).value(), vertex); };
        positions_.emplace_back(number("x"), number("y"), number("z"));
    });
    xml::forEachChild(xml::child(mesh, "triangles"), "triangle",
                      [&](xml::Node triangle) { triangles_.push_back(triangle); });
}

uint32_t ObjectMesh::vertexIn(xml::Node node, const char* name) const {
    const uint32_t index = xml::index(node.attribute(name).value(), node);
    if (index >= positions_.size())
        refuse("it is damaged: a <{}> refers to a vertex that does not exist", xml::nameOf(node));
    return index;
}

void ObjectMesh::addTriangle(xml::Node triangle, MeshBuilder& builder) {
    const Triangle vertices(vertexIn(triangle, "v1"), vertexIn(triangle, "v2"), vertexIn(triangle, "v3"));
    const bool hasOwn = !triangle.attribute("p1").empty();
    const std::string_view group =
        hasOwn && !triangle.attribute("pid").empty() ? triangle.attribute("pid").value() : group_;
    const uint32_t first = indexOr(triangle, "p1", index_);
    const Paint& paint = paints_.at(group, first);
    const std::array corners{&paint, hasOwn ? &paints_.at(group, indexOr(triangle, "p2", first)) : &paint,
                             hasOwn ? &paints_.at(group, indexOr(triangle, "p3", first)) : &paint};
    const bool isBlended = corners[1]->color != paint.color || corners[2]->color != paint.color;
    builder.setSurface(isBlended ? kNoColor : paint.color, paint.uv ? std::optional(Finish{paint.map}) : std::nullopt);
    Triangle made;
    for (int i = 0; i < 3; ++i) {
        const Vec3& position = positions_[vertices[i]];
        uint32_t& plain = plainCorners_[vertices[i]];
        if (isBlended || paint.uv) {
            made[i] = builder.addCorner({position, Vec3f(0), isBlended ? corners[i]->color : kNoColor, corners[i]->uv});
        } else {
            made[i] = plain = plain != kNoIndex ? plain : builder.addCorner({position});
        }
    }
    builder.addTriangle(made);
}

// Each beam is a cone of its own, and each node gets the largest of its round caps and balls.
void ObjectMesh::addLattice(MeshBuilder& builder) const {
    constexpr ptrdiff_t kManyBeams = 20'000;
    const auto beams = xml::child(lattice_, "beams").children();
    const uint32_t sides = std::distance(beams.begin(), beams.end()) < kManyBeams ? 16 : 6;
    const double radius = numberOr(lattice_, "radius", 1);
    const double ballRadius = numberOr(lattice_, "ballradius", 0);
    const bool ballsEverywhere = xml::attribute(lattice_, "ballmode") == "all";
    std::map<uint32_t, double> balls;
    builder.setSurface(paint().uv ? kNoColor : paint().color);
    xml::forEachChild(xml::child(lattice_, "beams"), "beam", [&](xml::Node beam) {
        const std::array ends{vertexIn(beam, "v1"), vertexIn(beam, "v2")};
        const std::array radii{numberOr(beam, "r1", radius), numberOr(beam, "r2", numberOr(beam, "r1", radius))};
        const Vec3 way = positions_[ends[1]] - positions_[ends[0]];
        const double length = glm::length(way);
        if (!(length > std::max(0.0, numberOr(lattice_, "minlength", 0)))) return;
        const Vec3 x = perpendicular(way);
        const std::array<Vec2, 4> profile{Vec2(0, 0), {radii[0], 0}, {radii[1], length}, {0, length}};
        std::span<const Vec2> drawn = profile;
        for (size_t end = 0; end < 2; ++end) {
            const std::string_view own = xml::attribute(beam, end == 0 ? "cap1" : "cap2");
            const bool isRound = (own.empty() ? xml::attribute(lattice_, "cap") : own) != "butt";
            if (isRound) drawn = drawn.subspan(1 - end, drawn.size() - 1);
            balls[ends[end]] = std::max({balls[ends[end]], isRound ? radii[end] : 0, ballsEverywhere ? ballRadius : 0});
        }
        addTurned(builder, drawn, fromAxes(x, glm::cross(way / length, x), way / length, positions_[ends[0]]), sides);
    });
    xml::forEachChild(xml::child(lattice_, "balls"), "ball", [&](xml::Node ball) {
        double& size = balls[vertexIn(ball, "vindex")];
        size = std::max(size, numberOr(ball, "r", ballRadius));
    });
    for (const auto& [vertex, size] : balls) {
        if (size > 0) addTurned(builder, sphereProfile(size, sides), translation(positions_[vertex]), sides);
    }
}

BareMesh ObjectMesh::read(size_t first, size_t last) {
    MeshBuilder builder;
    plainCorners_.assign(positions_.size(), kNoIndex);
    for (size_t i = first; i <= last && i < triangles_.size(); ++i) addTriangle(triangles_[i], builder);
    if (first == 0 && hasLattice()) addLattice(builder);
    return std::move(builder).finish();
}

}  // namespace trammel::threemf
