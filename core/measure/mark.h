// One pick of a measurement. It names its place by path, so it lasts while parts move, and in a saved review.
#pragma once

#include "core/scene/snapshot.h"

namespace trammel {

struct Mark {
    enum class Kind : uint8_t { Element, ExactPoint, MeshPoint };

    Path path;
    Element element;
    Kind kind = Kind::Element;
    Vec3 at{0};       // where it was picked, in its segment's coordinates; for a point, that point
    GeometryPtr cap;  // for an element on a cap, that cap, which outlasts its section

    bool isPoint() const { return kind != Kind::Element || element.kind >= ElementKind::Point; }
    bool isWhole() const { return kind == Kind::Element && element.kind == ElementKind::Whole; }
    bool operator==(const Mark&) const = default;
};

// `point` is where it was picked in the world, as drawn. Without one, a point of the element serves.
Mark markOf(const Snapshot& snapshot, uint32_t item, Element element, const std::optional<Vec3>& point = {});

// The element of a kind, or the part, that is nearest to a point of the assembled model.
std::optional<Mark> nearestMark(const Snapshot& snapshot, ElementKind kind, const Vec3& point, uint32_t top = 0);

// Whether the snapshot has what the mark names.
bool isFound(const Snapshot& snapshot, const Mark& mark);

}  // namespace trammel
