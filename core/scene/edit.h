// The primitive edits of a scene. Applying one gives its inverse, which is all that undo keeps.
#pragma once

#include <variant>

#include "core/scene/segment.h"

namespace trammel {

struct Arrangement;
struct Review;

struct InsertSegment {
    Segment segment;           // without children
    size_t position = kAtEnd;  // among its siblings

    static constexpr size_t kAtEnd = static_cast<size_t>(-1);
};

// The segment must have no children, and must not be in use as a target or a style.
struct EraseSegment {
    SegmentId id;
};

struct MoveSegment {
    SegmentId id;
    SegmentId parent;
    size_t position = InsertSegment::kAtEnd;  // among its new siblings
};

struct SetName {
    SegmentId id;
    std::string name;
};

struct SetProperties {
    SegmentId id;
    Properties properties;
};

struct SetTransform {
    SegmentId id;
    Mat4 transform;
};

struct SetGeometry {
    SegmentId id;
    GeometryPtr geometry;
};

struct SetStyle {
    SegmentId id;
    SegmentId style;
};

struct SetAttribute {
    SegmentId id;
    Attribute attribute;
    std::optional<Setting> setting;
};

struct SetOverride {
    SegmentId id;  // the segment that holds the override
    Path path;     // from there to the occurrence
    Attribute attribute;
    std::optional<Setting> setting;
};

struct SetArrangement {
    std::shared_ptr<const Arrangement> arrangement;
};

struct SetReview {
    std::shared_ptr<const Review> review;
};

using Edit = std::variant<InsertSegment, EraseSegment, MoveSegment, SetName, SetProperties, SetTransform, SetGeometry,
                          SetStyle, SetAttribute, SetOverride, SetArrangement, SetReview>;

enum class ChangeKind : uint8_t { Label, Transform, Look, Visibility, Extent, Geometry, Structure, Layout };

// An entry of the change log: what lies at `path` below each occurrence of the segment has changed. For Structure,
// the path is the child after which one has come or gone, or empty if that was at the front.
struct Change {
    ChangeKind kind;
    SegmentId id;
    Path path;
};

}  // namespace trammel
