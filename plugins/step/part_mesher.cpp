#include "plugins/step/part_mesher.h"

#include <atomic>
#include <mutex>
#include <unordered_set>

#include "core/base/parallel.h"
#include "core/geometry/integrals.h"
#include "plugins/step/exchange/excerpt.h"
#include "plugins/step/mesh/body_mesher.h"
#include "plugins/step/mesh/tessellation.h"
#include "plugins/step/mesh/wireframe.h"

namespace trammel::step {
namespace {

size_t countFaces(const Model::PlacedBody& placed) {
    if (placed.body->kind != Body::Kind::Brep) return 1;
    const ExchangeFile& file = placed.file->source.file;
    size_t count = 0;
    try {
        for (const Id item : placed.body->items) {
            for (const auto& [shell, reversed] : shellsOf(file, item)) count += facesOf(file, shell).size();
        }
    } catch (const Damage&) {
        return count + 1;
    }
    return count + 1;
}

size_t countUnmeshed(const Geometry& geometry) {
    return std::ranges::count(geometry.shell.faces, 0U, [](const Face& face) { return face.triangles.count; });
}

// Whether triangles are the exact shape, as they are for sound polygons.
bool isItsOwnShape(const Topology& topology) {
    const auto isPolygon = [](const Topology::Face& face) { return face.loops.count > 0; };
    const auto isSide = [](const Topology::Edge& edge) { return edge.id == 0 && !edge.damaged; };
    return std::ranges::all_of(topology.faces, isPolygon) && std::ranges::all_of(topology.edges, isSide);
}

// The kernel drops a face that it cannot build. Here it stays, with no triangles.
void restoreFaces(const Topology& topology, Shell& shell) {
    std::unordered_set<SourceNumber> present;
    for (const Face& face : shell.faces) present.insert(face.source);
    for (const Topology::Face& face : topology.faces) {
        if (!present.contains(face.id))
            shell.faces.push_back({.triangles = {static_cast<uint32_t>(shell.triangles.size()), 0}, .source = face.id});
    }
}

// A face's colour beats its shell's, which beats the body's.
void paint(const Styles& styles, const Topology& topology, Shell& shell) {
    std::unordered_map<Id, Color> byShell;
    for (const Topology::Shell& each : topology.shells) {
        const Color color = styles.colorOf(each.id);
        for (uint32_t f = each.faces.first; color.isSet() && f < each.faces.end(); ++f)
            byShell[topology.faces[f].id] = color;
    }
    forEachIndex(shell.faces.size(), 256, [&](size_t f) {
        Face& face = shell.faces[f];
        face.color = styles.colorOf(face.source);
        if (const auto found = byShell.find(face.source); !face.color.isSet() && found != byShell.end())
            face.color = found->second;
    });
}

class PartMesher {
public:
    PartMesher(const Model& model, const MeshTolerance& tolerance, ImportSink& sink)
        : model_(model), tolerance_(tolerance), sink_(sink) {}

    bool run() {
        std::vector<std::pair<size_t, size_t>> bySize(model_.parts.size());
        forEachIndex(bySize.size(), 64, [&](size_t p) {
            bySize[p] = {0, p};
            for (uint32_t b = model_.parts[p].first; b < model_.parts[p].end(); ++b)
                bySize[p].first += countFaces(model_.bodies[b]);
        });
        std::ranges::sort(bySize, std::greater());
        for (const auto& [size, part] : bySize) totalFaces_ += size;
        // Threads take their parts from a counter, as a parallel loop keeps no order.
        std::atomic<size_t> next = 0;
        forEachIndex(bySize.size(), 1, [&](size_t) { meshPart(model_.parts[bySize[next++].second]); });
        sink_.send(CountPacket{"solids_direct", direct_});
        sink_.send(CountPacket{"solids_fallback", fallback_});
        if (open_ > 0)
            sink_.warn(
                open_ == 1
                    ? "One solid is not closed in the file, so it counts as a sheet, with no volume."
                    : fmt::format("{} solids are not closed in the file, so they count as sheets, with no volume.",
                                  open_.load()));
        if (!problems_.empty())
            sink_.warn(fmt::format(
                "Some geometry could not be read: {}{}.", std::ranges::min(problems_),
                problems_.size() > 1 ? fmt::format(", and {} more bodies have faults", problems_.size() - 1) : ""));
        return sentAny_;
    }

private:
    struct Draft {
        Topology topology;
        Wireframe wireframe;
        Box bounds;
    };

    void note(std::string problem) {
        const std::lock_guard lock(mutex_);
        problems_.push_back(std::move(problem));
    }

    Draft draft(const Model::PlacedBody& placed) {
        Draft draft;
        if (placed.body->kind == Body::Kind::Brep) {
            draft.topology = readTopology(placed.space(), placed.body->items);
            draft.bounds = estimateBounds(placed.space(), draft.topology);
        } else if (placed.body->kind == Body::Kind::Wireframe) {
            for (const Id item : placed.body->items) readWireframe(placed.space(), item, draft.wireframe);
            if (!draft.wireframe.unread.empty())
                note(fmt::format("#{} is damaged, or of a kind that is not shown", draft.wireframe.unread[0]));
            draft.bounds = draft.wireframe.bounds;
        }
        return draft;
    }

    Tolerance toleranceFor(const Box& bounds) const {
        constexpr double kSmallest = 1e-9;
        constexpr double kLargest = 1e16;
        const double size = bounds.diagonal();
        return {tolerance_.gapFor(size > kSmallest && size < kLargest ? size : 1), tolerance_.angle};
    }

    void meshPart(const Range& bodies) {
        std::vector<Draft> drafts(bodies.count);
        forEachIndex(drafts.size(), 1, [&](size_t i) { drafts[i] = draft(model_.bodies[bodies.first + i]); });
        // Long construction lines must not make the faces coarse.
        Box ofFaces;
        Box ofAll;
        for (const Draft& each : drafts) {
            if (!each.topology.faces.empty()) ofFaces.add(each.bounds);
            ofAll.add(each.bounds);
        }
        forEachIndex(drafts.size(), 1, [&](size_t i) {
            const Model::PlacedBody& placed = model_.bodies[bodies.first + i];
            const Draft own = std::move(drafts[i]);
            Geometry geometry = placed.body->kind == Body::Kind::Brep
                                    ? meshBrep(placed, own.topology, ofFaces, bodies.count == 1)
                                    : meshOther(placed, own.wireframe, ofAll);
            if (!isItsOwnShape(own.topology)) geometry.source = bodies.first + i + 1;
            send(placed.segment, std::move(geometry), own.topology.faces.size() + 1);
        });
    }

    Geometry meshOther(const Model::PlacedBody& placed, const Wireframe& wireframe, const Box& bounds) {
        const Styles& styles = placed.file->styles;
        if (placed.body->kind == Body::Kind::Wireframe) {
            Geometry geometry = meshWireframe(wireframe, toleranceFor(bounds));
            for (Edge& edge : geometry.lines.edges) edge.color = styles.colorOf(edge.source, Styles::Use::Curve);
            return geometry;
        }
        try {
            return readTessellation(placed.space(), placed.body->items[0],
                                    [&](Id face) { return styles.colorOf(face); });
        } catch (const Damage& damage) {
            note(damage.what());
            return {};
        }
    }

    Geometry meshBrep(const Model::PlacedBody& placed, const Topology& topology, const Box& estimate, bool isAlone) {
        Tolerance tolerance = toleranceFor(estimate);
        BodyMesh mesh = meshBody(placed.space(), topology, tolerance);
        // Surfaces count whole in the estimate of a body with few faces, and may reach far beyond them.
        if (isAlone && estimate != topology.bounds) {
            const Tolerance actual = toleranceFor(placedBounds(mesh.geometry, mesh.geometry.shell.positions, Mat4(1)));
            if (actual.chord < 0.95 * tolerance.chord) mesh = meshBody(placed.space(), topology, tolerance = actual);
        }
        const bool isDirect = mesh.problem.empty() || !askKernel(placed, topology, tolerance, mesh.geometry);
        ++(isDirect ? direct_ : fallback_);
        if (mesh.isOpen && mesh.geometry.shell.solids.empty()) ++open_;
        if (!mesh.problem.empty() && countUnmeshed(mesh.geometry) > 0) note(mesh.problem);
        paint(placed.file->styles, topology, mesh.geometry.shell);
        return std::move(mesh.geometry);
    }

    // Replaces the geometry if the kernel does better. False if the kernel could not be asked.
    bool askKernel(const Model::PlacedBody& placed, const Topology& topology, const Tolerance& tolerance,
                   Geometry& geometry) {
        try {
            const ExactShape shape = excerptOf(placed.file->source.file, placed.body->items, placed.body->context);
            Result<Geometry> other = sink_.kernel().and_then(
                [&](Kernel* kernel) { return kernel->mesh(shape, tolerance.chord, tolerance.angle); });
            if (other) restoreFaces(topology, other->shell);
            if (other && countUnmeshed(*other) < std::max<size_t>(1, countUnmeshed(geometry)))
                geometry = std::move(*other);
            return true;
        } catch (const Damage&) {
            return false;
        }
    }

    void send(SegmentNumber segment, Geometry geometry, size_t faces) {
        if (!geometry.shell.triangles.empty() || !geometry.lines.points.empty() || !geometry.points.positions.empty())
            sentAny_ = true;
        sink_.send(GeometryPacket{segment, std::move(geometry)});
        constexpr size_t kSteps = 200;
        const size_t before = doneFaces_.fetch_add(faces);
        if (kSteps * before / totalFaces_ != kSteps * (before + faces) / totalFaces_)
            sink_.progress(static_cast<double>(before + faces) / static_cast<double>(totalFaces_));
    }

    const Model& model_;
    MeshTolerance tolerance_;
    ImportSink& sink_;
    size_t totalFaces_ = 0;
    std::atomic<size_t> doneFaces_ = 0;
    std::atomic<uint64_t> direct_ = 0;
    std::atomic<uint64_t> fallback_ = 0;
    std::atomic<uint64_t> open_ = 0;
    std::atomic<bool> sentAny_ = false;
    std::mutex mutex_;
    std::vector<std::string> problems_;
};

}  // namespace

bool meshParts(const Model& model, const MeshTolerance& tolerance, ImportSink& sink) {
    return PartMesher(model, tolerance, sink).run();
}

}  // namespace trammel::step
