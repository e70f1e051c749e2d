// The studies, and what they find. All is about the model as it is assembled, in millimetres, degrees and grams.
#pragma once

#include <stop_token>

#include "core/measure/measure.h"
#include "core/query/geometry_index.h"
#include "core/review/study.h"
#include "core/scene/scene.h"
#include "core/style/contours.h"

namespace trammel {

struct Amount {
    enum class Name : uint8_t {
        Gap,
        Deviation,
        Shift,
        Thickness,
        Angle,
        Radius,
        Area,
        Diameter,
        Depth,
        Position,
        Direction,
        Size,
        Volume,
        Mass
    };

    Name name;
    Vec3 value{0};  // x alone for a scalar
    bool exact = false;
};

// In the order of the names.
inline constexpr std::array kAmounts =
    std::to_array<std::pair<std::string_view, Dimension>>({{"gap", Dimension::Length},
                                                           {"deviation", Dimension::Length},
                                                           {"shift", Dimension::Length},
                                                           {"thickness", Dimension::Length},
                                                           {"angle", Dimension::Angle},
                                                           {"radius", Dimension::Length},
                                                           {"area", Dimension::Area},
                                                           {"diameter", Dimension::Length},
                                                           {"depth", Dimension::Length},
                                                           {"position", Dimension::Point},
                                                           {"direction", Dimension::Direction},
                                                           {"size", Dimension::Size},
                                                           {"volume", Dimension::Volume},
                                                           {"mass", Dimension::Mass}});

struct Finding {
    enum class Kind : uint8_t {
        Interference,
        Gap,
        Contact,
        Changed,
        Moved,
        Added,
        Removed,
        Thin,
        Thinnest,
        Undercut,
        LowDraft,
        Overhang,
        Sharp,
        OpenEdges,
        NonManifoldEdges,
        FlippedFaces,
        Assembly,
        Part,
        ThroughHole,
        BlindHole
    };

    Kind kind;
    std::vector<uint32_t> items;  // one, or a pair
    Vec3 point{0};                // where to look
    std::vector<Amount> amounts;
    std::vector<Target> faces;
    std::vector<Vec3> strokes;  // two ends for each
    size_t count = 0;           // of parts, faces or edges
    uint32_t level = 0;         // in an indented list

    void add(Amount::Name name, double value, bool exact = false) { amounts.push_back({name, {value, 0, 0}, exact}); }
};

inline constexpr std::array<std::string_view, 20> kFindingNames{
    "interference",  "gap",      "contact", "changed",      "moved",
    "added",         "removed",  "thin",    "thinnest",     "undercut",
    "low_draft",     "overhang", "sharp",   "open_edges",   "non_manifold_edges",
    "flipped_faces", "assembly", "part",    "through_hole", "blind_hole"};

struct Findings {
    std::vector<Finding> rows;             // the worst first
    std::map<uint32_t, GeometryPtr> maps;  // by item: its geometry, cut finer and with the scalars of `scale`
    std::optional<ColorScale> scale;
    size_t studied = 0;                          // bodies, or for a comparison the parts that are the same
    size_t omitted = 0;                          // lesser findings that are not among the rows
    std::array<std::vector<uint32_t>, 2> sides;  // of a comparison, the items at the top of each revision
};

// The first triangle that a ray meets, in a geometry's floats. Any thread may cast.
struct Strike {
    float distance = 0;
    uint32_t triangle = kNoIndex;
};

using Caster = std::function<Strike(const Vec3f& from, const Vec3f& way)>;

struct MeasureTask {
    std::vector<Mark> marks;
    MeasureOptions options;
};

// What a study works with. It ends early, with whatever it has, when it is asked to stop.
struct Laboratory {
    const Scene& scene;
    const Snapshot& snapshot;
    uint32_t root = 0;
    GeometryIndexes& indexes;
    std::function<Caster(const GeometryPtr&)> casterOf;                                     // for thickness and draft
    std::function<std::vector<Result<Measurement>>(std::span<const MeasureTask>)> measure;  // for a parts list
    std::stop_token stop;
    std::function<void(double share)> onProgress = [](double) {};  // on any thread

    // The shown bodies with faces, at and below some occurrences or else all.
    std::vector<uint32_t> bodiesOf(std::span<const Path> paths) const;
};

// The error is a whole sentence.
Result<Findings> runStudy(const Study& study, const Laboratory& laboratory);

// The motion of the world that brings a comparison's new revision closest to its old one.
Result<Mat4> bestFit(const Study& study, const Laboratory& laboratory);

// What a map says at a point of its segment. NaN where it has no value.
double valueOnMap(const Geometry& map, const GeometryIndex& index, const Vec3& point);

// These are runStudy()'s. They throw a Refusal.
Findings findClashes(const Study& study, const Laboratory& laboratory);
Findings compareRevisions(const Study& study, const Laboratory& laboratory);
Findings mapFaces(const Study& study, const Laboratory& laboratory);
Findings checkHealth(const Study& study, const Laboratory& laboratory);
Findings listParts(const Study& study, const Laboratory& laboratory);
Findings listHoles(const Study& study, const Laboratory& laboratory);

}  // namespace trammel
