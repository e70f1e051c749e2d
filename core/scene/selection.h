// What a user points at: an occurrence, or one element of its geometry.
#pragma once

#include "core/scene/segment.h"

namespace trammel {

// In rising order of priority for picking.
enum class ElementKind : uint8_t { Whole, Face, Edge, Point, Vertex };

// As the command line and scripts call them.
inline constexpr std::array<std::string_view, 5> kElementNames{"part", "face", "edge", "point", "vertex"};

struct Element {
    ElementKind kind = ElementKind::Whole;
    uint32_t index = 0;  // into the geometry's faces, edges, points or vertices
    bool onCap = false;  // the geometry is not the item's own, but what a section has cut open

    auto operator<=>(const Element&) const = default;
};

// Of a vertex or a point, in its segment's coordinates.
inline Vec3 positionOf(const Geometry& geometry, Element element) {
    if (element.kind == ElementKind::Vertex) return geometry.vertices[element.index].position;
    return geometry.absolute(geometry.points.positions[element.index]);
}

// How many elements of a kind there are; the whole counts as one.
inline uint32_t countOf(const Geometry& geometry, ElementKind kind) {
    const std::array counts{size_t{1}, geometry.shell.faces.size(), geometry.lines.edges.size(),
                            geometry.points.positions.size(), geometry.vertices.size()};
    return static_cast<uint32_t>(counts[static_cast<size_t>(kind)]);
}

// An item of a snapshot, an element of it, or just a point of that element.
struct Target {
    uint32_t item = kNoIndex;
    Element element;
    std::optional<Vec3> point;  // in the coordinates of the item's segment

    bool operator==(const Target&) const = default;
};

struct Selected {
    Path path;
    Element element;

    bool operator==(const Selected&) const = default;
};

using Selection = std::vector<Selected>;

}  // namespace trammel
