// Scene packets: what an importer says about a file, in the order in which a viewer can use it.
#pragma once

#include <variant>

#include "core/geometry/integrals.h"
#include "core/packet/question.h"
#include "core/scene/segment.h"
#include "core/view/camera.h"

namespace trammel {

// An importer numbers its segments from kFirstSegment on, in the order in which it emits them.
using SegmentNumber = uint32_t;
inline constexpr SegmentNumber kNoSegment = 0;
inline constexpr SegmentNumber kModelSegment = 1;    // the parent of what is shown
inline constexpr SegmentNumber kLibrarySegment = 2;  // the parent of what is shown only where it is included
inline constexpr SegmentNumber kFirstSegment = 3;

// About the file as a whole.
struct ModelPacket {
    Properties properties;
    UpAxis up = UpAxis::Z;
    AttributeSet attributes;  // that all else inherits
    std::string hiddenNames;  // the layers that start hidden, one to a line
};

// Parent, target and style must have been emitted before.
struct SegmentPacket {
    SegmentNumber parent = kModelSegment;
    SegmentNumber target = kNoSegment;  // makes it an include
    Role role = Role::Assembly;
    std::string name;
    Mat4 transform{1};
    AttributeSet attributes;
    Properties properties;
    SegmentNumber style = kNoSegment;  // whose attributes it takes where it has none of its own

    // Only a review gives these: the id that the segment had, and its place among the siblings that have come so far.
    SegmentId id = SegmentId::None;
    uint32_t position = kNoIndex;
};

// Attributes for one occurrence below `holder`.
struct OverridePacket {
    SegmentNumber holder = kModelSegment;
    std::vector<SegmentNumber> path;
    AttributeSet attributes;
};

struct GeometryPacket {
    SegmentNumber segment = kNoSegment;
    Geometry geometry;
};

// Images are numbered from 0, in the order in which they come. Each comes before the geometry that shows it.
struct ImagePacket {
    std::string bytes;
};

// A window in a sheet of paper. Lengths are the world's.
struct ViewportRecord {
    std::vector<Vec2> outline;
    SegmentNumber shows = kNoSegment;  // a child of the model
    Vec3 target{0};                    // what is seen at the middle of the box around the outline
    Mat3 axes{1};                      // right, up and towards the viewer
    double height = 1;                 // of what fills that box
    std::string hiddenNames;           // one to a line
};

// Makes a child of the model a page of a drawing. The first is the drawing's model.
struct LayoutPacket {
    SegmentNumber segment = kNoSegment;
    bool isFlat = false;
    bool isPaper = false;
    std::vector<ViewportRecord> viewports;
};

// A view that the file's author has saved. It hides what carries one of some names, but for what carries a spared one.
struct ViewPacket {
    std::string name;
    Vec3 target{0};
    Mat3 axes{1};
    double height = 1;
    std::string hiddenNames;  // one to a line
    std::string sparedNames;
};

struct ProgressPacket {
    double fraction = 0;
};

// A sentence for the user about something that is missing from the result, or was assumed.
struct WarningPacket {
    std::string sentence;
};

// A figure about the reading itself, which `trammel info` prints.
struct CountPacket {
    std::string name;
    uint64_t count = 0;
};

// All that the user has added to the model, as encodeReview() gives it.
struct ReviewPacket {
    std::string state;
};

// A body's exact shape, for a review to keep.
struct BodyPacket {
    SourceNumber body = 0;
    std::string brep;
};

// The last packet of a stream.
struct EndPacket {
    std::string error;  // empty on success
};

// From a later version of the encoding. It is kept as it came.
struct UnknownPacket {
    uint32_t tag = 0;
    std::string payload;
};

// The position in this list is the record's tag, so new kinds go at the end.
using Packet = std::variant<UnknownPacket, ModelPacket, SegmentPacket, OverridePacket, GeometryPacket, ProgressPacket,
                            WarningPacket, CountPacket, AnswerPacket, EndPacket, SourcePacket, ReviewPacket, BodyPacket,
                            ImagePacket, LayoutPacket, ViewPacket>;

}  // namespace trammel
