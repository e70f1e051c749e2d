// A node of the scene, and the ways to name one.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/geometry/geometry.h"
#include "core/scene/attribute.h"

namespace trammel {

// Names a segment for good: undo and saving keep it.
// NOLINTNEXTLINE(performance-enum-size): every number is a valid id
enum class SegmentId : uint32_t { None = 0 };

// Finds a segment at once. It goes stale when the segment is erased, also if an undo brings that back.
struct SegmentKey {
    uint32_t index = kNoIndex;
    uint32_t generation = 0;

    explicit operator bool() const { return index != kNoIndex; }
    bool operator==(const SegmentKey&) const = default;
};

// An occurrence: the children and includes that lead down to it, without the segment that it starts from.
// An include stands for its target, so the step after an include is one of the target's children.
using Path = std::vector<SegmentId>;

bool startsWith(const Path& path, const Path& prefix);

enum class Role : uint8_t { Assembly, Part, Body };

struct Property {
    std::string name;
    std::string value;

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

// Properties that tools understand. A density is a number with a decimal point, and then " g/cm³".
inline constexpr const char* kMaterialProperty = "Material";
inline constexpr const char* kDensityProperty = "Density";

// Of an annotation: what it says, and the source numbers of the faces of its part that it is about, parted by blanks.
inline constexpr const char* kValueProperty = "Value";
inline constexpr const char* kFacesProperty = "Faces";

// With a target, this is an include: it places the target here, its attributes override the target's for this
// occurrence, and it has no geometry, style or children of its own.
struct Segment {
    SegmentId id = SegmentId::None;
    SegmentId parent = SegmentId::None;
    SegmentId target = SegmentId::None;
    SegmentId style = SegmentId::None;
    Role role = Role::Assembly;
    std::string name;
    Mat4 transform{1};
    AttributeSet attributes;
    std::map<Path, AttributeSet> overrides;  // for single occurrences below; the empty path is this segment
    Properties properties;
    GeometryPtr geometry;
    std::vector<SegmentId> children;

    bool isInclude() const { return target != SegmentId::None; }
    bool operator==(const Segment&) const = default;
};

}  // namespace trammel
