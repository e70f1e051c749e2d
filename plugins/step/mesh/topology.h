// The faces, edges and vertices of a body, as its file ties them together.
#pragma once

#include "core/geometry/geometry.h"
#include "plugins/step/geometry/curve.h"

namespace trammel::step {

struct Topology {
    struct Vertex {
        Id id = 0;
        Vec3 position{0};
        bool damaged = false;
    };

    struct Edge {
        Id id = 0;  // 0 for the side of a polygon
        std::array<uint32_t, 2> ends{};
        Arc arc;  // with no curve if it is straight
        bool damaged = false;
        bool unsupported = false;
    };

    struct Use {
        uint32_t edge;
        bool forward;
    };

    // The file has the face on the left of its loops, seen from the side that `sameSense` gives.
    struct Face {
        Id id = 0;
        Id surface = 0;  // 0 for a polygon that names none
        Range loops;
        bool sameSense = true;
        bool reversed = false;  // by its shell
        bool hasOuterLoop = false;
        std::string damage;
    };

    struct Shell {
        Id id = 0;
        Range faces;
    };

    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
    std::vector<Use> uses;
    std::vector<Range> loops;  // of uses
    std::vector<Face> faces;
    std::vector<Shell> shells;  // of a solid, the outer one and then its voids
    bool isSolid = false;
    Box bounds;  // of the edges, roughly

    uint32_t startOf(const Use& use) const { return edges[use.edge].ends[use.forward ? 0 : 1]; }
    uint32_t endOf(const Use& use) const { return edges[use.edge].ends[use.forward ? 1 : 0]; }
    std::span<const Range> loopsOf(const Face& face) const {
        return {loops.data() + face.loops.first, face.loops.count};
    }
    std::span<const Use> usesOf(const Range& loop) const { return {uses.data() + loop.first, loop.count}; }
};

// Whether an entity of this type is read by readTopology.
bool isBrep(Type type);
bool isFace(Type type);

// The shells or loose faces of such an entity, with those that are reversed marked. Throws Damage.
std::vector<std::pair<Id, bool>> shellsOf(const ExchangeFile& file, Id body);
std::vector<Id> facesOf(const ExchangeFile& file, Id shell);

// Of one body, or of loose faces. What is damaged is marked, and a shell that is missing counts as one damaged face.
Topology readTopology(const Space& space, std::span<const Id> items);

}  // namespace trammel::step
