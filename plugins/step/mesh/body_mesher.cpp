#include "plugins/step/mesh/body_mesher.h"

#include <numeric>
#include <utility>

#include "core/base/parallel.h"
#include "core/geometry/integrals.h"
#include "plugins/step/mesh/face_mesher.h"
#include "plugins/step/mesh/orientation.h"

namespace trammel::step {
namespace {

// Each round halves the stretches of the edges around the faces that gave trouble.
constexpr int kRounds = 4;

// The plane that best fits a polygon which names none.
SurfacePtr planeThrough(const Boundary& boundary) {
    if (boundary.points.empty()) throw MeshFailure("it has no boundary");
    Vec3 normal(0);
    const Vec3 origin = boundary.points[0];
    for (const Range& loop : boundary.loops) {
        for (uint32_t i = 0; i < loop.count; ++i)
            normal += glm::cross(boundary.points[loop.first + i] - origin,
                                 boundary.points[loop.first + (i + 1) % loop.count] - origin);
    }
    return makePlane(Frame::around(origin, normalizedOr(normal, Vec3(0, 0, 1)), {1, 0, 0}));
}

class BodyMesher {
public:
    BodyMesher(const Space& space, const Topology& topology, const Tolerance& tolerance)
        : space_(space),
          topology_(topology),
          tolerance_(tolerance),
          edges_(topology.edges.size()),
          faces_(topology.faces.size()) {
        if (!topology.bounds.empty()) result_.geometry.origin = topology.bounds.center();
    }

    BodyMesh run() {
        findSeams();
        std::vector<uint32_t> edges(edges_.size());
        std::iota(edges.begin(), edges.end(), 0U);
        std::vector<uint32_t> faces(faces_.size());
        std::iota(faces.begin(), faces.end(), 0U);
        for (int round = 1; !faces.empty(); ++round) {
            forEachIndex(edges.size(), 128, [&](size_t i) { sampleEdge(edges[i]); });
            forEachIndex(faces.size(), 8, [&](size_t i) { meshOneFace(faces[i]); });
            if (round == kRounds) break;
            edges = troubledEdges(faces);
            faces = facesAround(edges);
        }
        assemble();
        return std::move(result_);
    }

private:
    struct EdgeState {
        std::vector<Vec3> inner;  // its points, less the ends
        uint32_t lastFace = kNoIndex;
        int fineness = 0;
    };

    struct FaceState {
        FaceMesh mesh;
        Form form{FormKind::Freeform};
        bool hasSeam = false;
        bool turned = false;  // against du × dv
        bool worthRetrying = false;
        std::string problem;
    };

    template <class Visit>
    void forEachUse(uint32_t face, const Visit& visit) const {
        for (const Range& loop : topology_.loopsOf(topology_.faces[face]))
            std::ranges::for_each(topology_.usesOf(loop), visit);
    }

    void findSeams() {
        for (uint32_t f = 0; f < faces_.size(); ++f) {
            forEachUse(f, [&](const Topology::Use& use) {
                if (std::exchange(edges_[use.edge].lastFace, f) == f) faces_[f].hasSeam = true;
            });
        }
    }

    const Vec3& positionOf(uint32_t vertex) const { return topology_.vertices[vertex].position; }

    void sampleEdge(uint32_t index) {
        const Topology::Edge& edge = topology_.edges[index];
        std::vector<Vec3>& inner = edges_[index].inner;
        const size_t parts = size_t{1} << edges_[index].fineness;
        const auto factor = static_cast<double>(parts);
        inner.clear();
        if (!edge.arc.curve) {
            for (size_t i = 1; i < parts; ++i)
                inner.push_back(
                    glm::mix(positionOf(edge.ends[0]), positionOf(edge.ends[1]), static_cast<double>(i) / factor));
            return;
        }
        // The tolerance's angle is that between a tangent and the next but one, as an edge shows its corners most.
        const Tolerance finer{tolerance_.chord / (factor * factor), tolerance_.angle / (2 * factor)};
        inner = sample(*edge.arc.curve, edge.arc.range, finer, parts * (edge.ends[0] == edge.ends[1] ? 3 : 1));
        inner.pop_back();
        inner.erase(inner.begin());
    }

    void trace(uint32_t index, Boundary& boundary) const {
        const Topology::Face& face = topology_.faces[index];
        boundary.points.clear();
        boundary.edges.clear();
        boundary.loops.clear();
        boundary.hasSeam = faces_[index].hasSeam;
        boundary.hasOuterLoop = face.hasOuterLoop;
        for (const Range& loop : topology_.loopsOf(face)) {
            std::vector<Vec3>& points = boundary.points;
            const auto first = static_cast<uint32_t>(points.size());
            const std::span uses = topology_.usesOf(loop);
            for (size_t i = 0; i < uses.size(); ++i) {
                const Topology::Use& use = uses[i];
                if (topology_.edges[use.edge].damaged)
                    throw Damage(topology_.edges[use.edge].id, "lacks part of its geometry");
                if (topology_.edges[use.edge].unsupported) throw Unsupported();
                const std::vector<Vec3>& inner = edges_[use.edge].inner;
                points.push_back(positionOf(topology_.startOf(use)));
                if (use.forward) {
                    points.insert(points.end(), inner.begin(), inner.end());
                } else {
                    points.insert(points.end(), inner.rbegin(), inner.rend());
                }
                const Vec3& end = positionOf(topology_.endOf(use));
                if (end != positionOf(topology_.startOf(uses[i + 1 < uses.size() ? i + 1 : 0]))) points.push_back(end);
                boundary.edges.resize(points.size(), use.edge);
            }
            boundary.loops.push_back({first, static_cast<uint32_t>(points.size()) - first});
        }
    }

    void meshOneFace(uint32_t index) {
        thread_local Boundary scratch;
        Boundary& boundary = scratch;
        const Topology::Face& face = topology_.faces[index];
        FaceState& state = faces_[index];
        state = {.hasSeam = state.hasSeam};
        if (!face.damage.empty()) {
            state.problem = face.damage;
            return;
        }
        try {
            trace(index, boundary);
            const SurfacePtr surface = face.surface != 0 ? readSurface(space_, face.surface) : planeThrough(boundary);
            surface->fit({boundary.points, boundary.hasSeam, tolerance_.chord});
            state.form = surface->form;
            state.turned = face.sameSense == surface->inverted;
            for (const Range& loop : state.turned ? boundary.loops : std::span<const Range>()) {
                std::ranges::reverse(std::span(boundary.points).subspan(loop.first, loop.count));
                std::ranges::reverse(std::span(boundary.edges).subspan(loop.first, loop.count));
            }
            state.mesh = meshFace(*surface, boundary, tolerance_, result_.geometry.origin);
        } catch (const MeshFailure& failure) {
            state.problem = fmt::format("#{}: {}", face.id, failure.what());
            state.worthRetrying = true;
        } catch (const Damage& damage) {
            state.problem = damage.what();
        } catch (const Unsupported&) {
            state.problem = fmt::format("#{} has a rare kind of geometry", face.id);
        }
    }

    std::vector<uint32_t> troubledEdges(std::span<const uint32_t> faces) {
        std::vector<uint32_t> edges;
        for (const uint32_t f : faces) {
            if (faces_[f].worthRetrying) forEachUse(f, [&](const Topology::Use& use) { edges.push_back(use.edge); });
            for (const uint32_t edge : faces_[f].mesh.crossedEdges) {
                if (edge != kNoIndex && topology_.edges[edge].arc.curve) edges.push_back(edge);
            }
        }
        std::ranges::sort(edges);
        edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
        for (const uint32_t edge : edges) ++edges_[edge].fineness;
        return edges;
    }

    std::vector<uint32_t> facesAround(std::span<const uint32_t> sortedEdges) const {
        std::vector<uint32_t> faces;
        for (uint32_t f = 0; f < faces_.size() && !sortedEdges.empty(); ++f) {
            bool touched = false;
            forEachUse(f, [&](const Topology::Use& use) {
                touched = touched || std::ranges::binary_search(sortedEdges, use.edge);
            });
            if (touched) faces.push_back(f);
        }
        return faces;
    }

    std::vector<EdgeSide> edgeSides() const {
        std::vector<EdgeSide> sides;
        sides.reserve(topology_.uses.size());
        for (uint32_t f = 0; f < faces_.size(); ++f) {
            const Topology::Face& face = topology_.faces[f];
            const std::vector<bool>& reversed = faces_[f].mesh.reversedLoops;
            for (uint32_t l = 0; l < face.loops.count; ++l) {
                const bool against = face.reversed != (!reversed.empty() && reversed[l]);
                for (const Topology::Use& use : topology_.usesOf(topology_.loopsOf(face)[l])) {
                    const Topology::Edge& edge = topology_.edges[use.edge];
                    const bool isPoint = edge.ends[0] == edge.ends[1] && !edge.arc.curve;
                    if (!isPoint) sides.push_back({use.edge, f, use.forward != against});
                }
            }
        }
        return sides;
    }

    void addFace(uint32_t index, bool turned) {
        Shell& shell = result_.geometry.shell;
        FaceState& state = faces_[index];
        const auto base = static_cast<uint32_t>(shell.positions.size());
        if (turned && state.form.kind == FormKind::Plane) state.form.axis = -state.form.axis;
        shell.faces.push_back({.triangles = {static_cast<uint32_t>(shell.triangles.size()),
                                             static_cast<uint32_t>(state.mesh.triangles.size())},
                               .source = topology_.faces[index].id,
                               .form = state.form});
        for (const FaceMesh::Vertex& vertex : state.mesh.vertices) {
            shell.positions.push_back(vertex.position);
            shell.normals.push_back(turned ? -vertex.normal : vertex.normal);
        }
        for (const Triangle& t : state.mesh.triangles)
            shell.triangles.push_back((turned ? Triangle(t.x, t.z, t.y) : t) + base);
        if (result_.problem.empty()) result_.problem = state.problem;
    }

    void addFaces(const Orientation& orientation) {
        Shell& shell = result_.geometry.shell;
        size_t vertices = 0;
        size_t triangles = 0;
        for (const FaceState& face : faces_) {
            vertices += face.mesh.vertices.size();
            triangles += face.mesh.triangles.size();
        }
        shell.positions.reserve(vertices);
        shell.normals.reserve(vertices);
        shell.triangles.reserve(triangles);
        shell.faces.reserve(faces_.size());
        for (uint32_t f = 0; f < faces_.size(); ++f)
            addFace(f, (faces_[f].turned != topology_.faces[f].reversed) != orientation.turned[f]);
        if (!topology_.isSolid) return;
        result_.isOpen = orientation.consistent && !orientation.closed;
        if (result_.isOpen) return;
        if (result_.problem.empty() && !orientation.consistent)
            result_.problem = fmt::format("#{}: its faces disagree on what is outside", topology_.shells[0].id);
        const bool closed = orientation.closed && result_.problem.empty();
        for (size_t s = 0; s < topology_.shells.size() && closed && topology_.shells.size() > 1; ++s) {
            const Range& faces = topology_.shells[s].faces;
            if ((signedVolume(shell, faces) > 0) != (s == 0)) reverseFaces(shell, faces);
        }
        addSolid(shell, 0, closed);
    }

    // A seam is no edge of the part.
    void addEdges(std::span<const EdgeSide> sides) {
        Geometry& geometry = result_.geometry;
        std::vector<std::array<uint32_t, 2>> between(edges_.size(), {kNoIndex, kNoIndex});
        for (const EdgeSide& side : sides) between[side.edge][between[side.edge][0] == kNoIndex ? 0 : 1] = side.face;
        std::vector<Vec3f>& points = geometry.lines.points;
        points.reserve(std::transform_reduce(edges_.begin(), edges_.end(), size_t{0}, std::plus(),
                                             [](const EdgeState& edge) { return edge.inner.size() + 2; }));
        geometry.lines.edges.reserve(edges_.size());
        for (uint32_t e = 0; e < edges_.size(); ++e) {
            const Topology::Edge& edge = topology_.edges[e];
            if (edge.damaged || edge.unsupported || between[e][0] == between[e][1]) continue;
            const Vec3& start = positionOf(edge.ends[0]);
            const Vec3& end = positionOf(edge.ends[1]);
            const auto first = static_cast<uint32_t>(points.size());
            points.push_back(geometry.relative(start));
            for (const Vec3& point : edges_[e].inner) {
                if (isFinite(geometry.relative(point))) points.push_back(geometry.relative(point));
            }
            points.push_back(geometry.relative(end));
            const Form line{FormKind::Line, start, normalizedOr(end - start, Vec3(0, 0, 1))};
            geometry.lines.edges.push_back({.points = {first, static_cast<uint32_t>(points.size()) - first},
                                            .leftFace = between[e][0],
                                            .rightFace = between[e][1],
                                            .source = edge.id,
                                            .form = edge.arc.curve ? edge.arc.curve->form : line});
        }
        geometry.vertices.reserve(topology_.vertices.size());
        for (const Topology::Vertex& vertex : topology_.vertices) {
            if (!vertex.damaged) geometry.vertices.push_back({vertex.position, vertex.id});
        }
    }

    void assemble() {
        const std::vector<EdgeSide> sides = edgeSides();
        addFaces(orient(sides, edges_.size(), faces_.size()));
        addEdges(sides);
    }

    const Space& space_;
    const Topology& topology_;
    Tolerance tolerance_;
    std::vector<EdgeState> edges_;
    std::vector<FaceState> faces_;
    BodyMesh result_;
};

}  // namespace

BodyMesh meshBody(const Space& space, const Topology& topology, const Tolerance& tolerance) {
    return BodyMesher(space, topology, tolerance).run();
}

Box estimateBounds(const Space& space, const Topology& topology) {
    constexpr size_t kFewFaces = 4;
    Box bounds = topology.bounds;
    for (const Topology::Face& face :
         topology.faces.size() <= kFewFaces ? topology.faces : std::span<const Topology::Face>()) {
        try {
            const SurfacePtr surface = readSurface(space, face.surface);
            surface->fit({});
            const auto [u, v] = surface->parameters;
            for (int i = 0; i < 25 && u.isFinite() && v.isFinite(); ++i) {
                const std::div_t place = std::div(i, 5);
                bounds.add(surface->at({u.at(place.quot / 4.0), v.at(place.rem / 4.0)}).position);
            }
        } catch (const Damage&) {
            continue;
        } catch (const Unsupported&) {
            continue;
        }
    }
    return bounds;
}

}  // namespace trammel::step
