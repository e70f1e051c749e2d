#include "plugins/step/mesh/topology.h"

#include <bit>

#include "core/base/parallel.h"
#include "plugins/step/mesh/repair.h"

namespace trammel::step {
namespace {

// An edge curve and 0, a vertex and 0, or the two points of a polygon's side, the lesser first.
using Key = std::pair<Id, Id>;

// Numbers keys in the order of their first appearance.
class Numbering {
public:
    explicit Numbering(size_t most) : slots_(std::bit_ceil(most + most / 2 + 1), kNoIndex) {}

    uint32_t numberOf(const Key& key) {
        constexpr uint64_t kGolden = 0x9E3779B97F4A7C15;
        for (size_t slot = ((key.first * kGolden + key.second) * kGolden) >> 32;; ++slot) {
            uint32_t& number = slots_[slot & (slots_.size() - 1)];
            if (number == kNoIndex) {
                number = static_cast<uint32_t>(keys.size());
                keys.push_back(key);
            }
            if (keys[number] == key) return number;
        }
    }

    std::vector<Key> keys;

private:
    std::vector<uint32_t> slots_;
};

// Looks through the entities that only orient another.
Entity unoriented(const ExchangeFile& file, Id id, bool& reversed) {
    for (Depth depth;; depth = depth.deeper(id)) {
        Entity entity = file[id];
        if (!isAnyOf(entity.type, Type::OrientedClosedShell, Type::OrientedOpenShell, Type::OrientedFace,
                     Type::OrientedEdge))
            return entity;
        id = entity.skip(entity.type == Type::OrientedEdge ? 3 : 2).reference();
        reversed = reversed == entity.flag();
    }
}

class TopologyReader {
public:
    explicit TopologyReader(const Space& space) : space_(space), file_(space.file) {}

    Topology read(std::span<const Id> items) {
        result_.isSolid =
            isAnyOf(file_.typeOf(items[0]), Type::ManifoldSolidBrep, Type::BrepWithVoids, Type::FacetedBrep);
        for (const Id item : items) addShells(item);
        readEdges(readFaces());
        repair(result_);
        return std::move(result_);
    }

private:
    static constexpr size_t kBatch = 64;

    struct RawUse {
        Key edge;
        bool forward;
    };

    // The loops of some faces in a row.
    struct Batch {
        std::vector<RawUse> uses;
        std::vector<uint32_t> loopSizes;
    };

    struct RawEdge {
        std::array<Id, 2> ends{};
        Id curve = 0;
        bool sameSense = true;
    };

    void addShells(Id item) {
        try {
            for (const auto& [shell, reversed] : shellsOf(file_, item)) {
                const std::vector<Id> faces = facesOf(file_, shell);
                result_.shells.push_back(
                    {shell, {static_cast<uint32_t>(result_.faces.size()), static_cast<uint32_t>(faces.size())}});
                for (const Id face : faces) result_.faces.push_back({.id = face, .reversed = reversed});
            }
        } catch (const Damage& damage) {
            result_.faces.push_back({.id = item, .damage = damage.what()});
        }
    }

    void readLoop(Entity bound, Batch& batch) const {
        Entity loop = file_[bound.skip().reference()];
        const size_t first = batch.uses.size();
        if (loop.type == Type::EdgeLoop) {
            loop.skip().list([&] {
                bool reversed = false;
                const Id edge = unoriented(file_, loop.reference(), reversed).id();
                batch.uses.push_back({{edge, 0}, !reversed});
            });
        } else if (loop.type == Type::PolyLoop) {
            const std::vector<Id> points = loop.skip().references();
            for (size_t i = 0; i < points.size(); ++i) {
                const Id next = points[(i + 1) % points.size()];
                if (points[i] != next) batch.uses.push_back({std::minmax(points[i], next), points[i] < next});
            }
        } else if (loop.type != Type::VertexLoop) {
            throw Damage(loop.id(), "is no loop");
        }
        const std::span uses = std::span(batch.uses).subspan(first);
        if (!bound.flag()) {
            std::ranges::reverse(uses);
            for (RawUse& use : uses) use.forward = !use.forward;
        }
        if (!uses.empty()) batch.loopSizes.push_back(static_cast<uint32_t>(uses.size()));
    }

    void readFace(Topology::Face& face, Batch& batch) const {
        const size_t uses = batch.uses.size();
        const size_t loops = batch.loopSizes.size();
        try {
            Entity entity = unoriented(file_, face.id, face.reversed);
            if (!isFace(entity.type)) throw Damage(face.id, "is no face");
            face.id = entity.id();
            entity.skip().list([&] {
                const Entity bound = file_[entity.reference()];
                face.hasOuterLoop = face.hasOuterLoop || bound.type == Type::FaceOuterBound;
                readLoop(bound, batch);
            });
            if (entity.type != Type::Face) {
                face.surface = entity.reference();
                face.sameSense = entity.flag();
            }
        } catch (const Damage& damage) {
            if (face.damage.empty()) face.damage = damage.what();
            batch.uses.resize(uses);
            batch.loopSizes.resize(loops);
        }
        face.loops.count = static_cast<uint32_t>(batch.loopSizes.size() - loops);
    }

    std::vector<Key> readFaces() {
        std::vector<Topology::Face>& faces = result_.faces;
        std::vector<Batch> batches((faces.size() + kBatch - 1) / kBatch);
        forEachIndex(batches.size(), 1, [&](size_t b) {
            for (size_t f = b * kBatch; f < std::min(faces.size(), (b + 1) * kBatch); ++f)
                readFace(faces[f], batches[b]);
        });
        size_t useCount = 0;
        for (const Batch& batch : batches) useCount += batch.uses.size();
        Numbering edges(useCount);
        result_.uses.reserve(useCount);
        for (const Batch& batch : batches) {
            for (const RawUse& use : batch.uses) result_.uses.push_back({edges.numberOf(use.edge), use.forward});
            for (const uint32_t size : batch.loopSizes)
                result_.loops.push_back({result_.loops.empty() ? 0 : result_.loops.back().end(), size});
        }
        for (size_t f = 1; f < faces.size(); ++f) faces[f].loops.first = faces[f - 1].loops.end();
        return std::move(edges.keys);
    }

    // An edge with a missing entity gets the vertex 0, which is missing too.
    RawEdge readEdge(const Key& key) const {
        if (key.second != 0) return {{key.first, key.second}};
        try {
            Entity entity = file_[key.first];
            if (entity.type != Type::EdgeCurve) return {};
            entity.skip();
            return {{entity.reference(), entity.reference()}, entity.reference(), entity.flag()};
        } catch (const Damage&) {
            return {};
        }
    }

    Topology::Vertex readVertex(Id id) const {
        try {
            Entity entity = file_[id];
            const Vec3 position = space_.point(entity.type == Type::VertexPoint ? entity.skip().reference() : id);
            if (isInReach(position)) return {id, position};
        } catch (const Damage&) {
            return {id, {}, true};
        }
        return {id, {}, true};
    }

    void readCurveOf(Topology::Edge& edge, const RawEdge& raw) const {
        const Topology::Vertex& start = result_.vertices[edge.ends[0]];
        const Topology::Vertex& end = result_.vertices[edge.ends[1]];
        edge.damaged = start.damaged || end.damaged;
        try {
            if (edge.damaged || raw.curve == 0 || isStraight(file_, raw.curve)) return;
            CurvePtr curve = readCurve(space_, raw.curve);
            const Interval range =
                rangeBetween(*curve, start.position, end.position, raw.sameSense != runsBackward(file_, raw.curve));
            edge.damaged = !range.isFinite();
            if (!edge.damaged) edge.arc = {std::move(curve), range};
        } catch (const Damage&) {
            edge.damaged = true;
        } catch (const Unsupported&) {
            edge.unsupported = true;
        }
    }

    void readEdges(const std::vector<Key>& keys) {
        std::vector<RawEdge> raw(keys.size());
        forEachIndex(keys.size(), 4 * kBatch, [&](size_t e) { raw[e] = readEdge(keys[e]); });
        Numbering vertices(2 * keys.size());
        result_.edges.resize(keys.size());
        for (size_t e = 0; e < keys.size(); ++e) {
            result_.edges[e].id = keys[e].second == 0 ? keys[e].first : 0;
            result_.edges[e].ends = {vertices.numberOf({raw[e].ends[0], 0}), vertices.numberOf({raw[e].ends[1], 0})};
        }
        result_.vertices.resize(vertices.keys.size());
        forEachIndex(vertices.keys.size(), 4 * kBatch,
                     [&](size_t v) { result_.vertices[v] = readVertex(vertices.keys[v].first); });
        forEachIndex(keys.size(), kBatch, [&](size_t e) { readCurveOf(result_.edges[e], raw[e]); });

        for (const Topology::Vertex& vertex : result_.vertices) {
            if (!vertex.damaged) result_.bounds.add(vertex.position);
        }
        for (Topology::Edge& edge : result_.edges) {
            if (edge.arc.curve) addToBounds(edge);
        }
    }

    void addToBounds(Topology::Edge& edge) {
        const bool isShort = edge.arc.curve->form.kind == FormKind::Circle && std::abs(edge.arc.range.length()) < 2;
        const int steps = isShort ? 2 : 4;
        for (int i = 1; i < steps && !edge.damaged; ++i) {
            const Vec3 point = edge.arc.curve->at(edge.arc.range.at(1.0 * i / steps)).position;
            edge.damaged = !isInReach(point);
            if (!edge.damaged) result_.bounds.add(point);
        }
        if (edge.damaged) edge.arc = {};
    }

    const Space& space_;
    const ExchangeFile& file_;
    Topology result_;
};

}  // namespace

bool isFace(Type type) {
    return isAnyOf(type, Type::AdvancedFace, Type::FaceSurface, Type::Face, Type::OrientedFace);
}

bool isBrep(Type type) {
    return isFace(type) ||
           isAnyOf(type, Type::ManifoldSolidBrep, Type::BrepWithVoids, Type::FacetedBrep, Type::ShellBasedSurfaceModel,
                   Type::FaceBasedSurfaceModel, Type::OpenShell, Type::ClosedShell);
}

std::vector<std::pair<Id, bool>> shellsOf(const ExchangeFile& file, Id body) {
    Entity entity = file[body];
    std::vector<Id> ids{body};
    if (isAnyOf(entity.type, Type::ShellBasedSurfaceModel, Type::FaceBasedSurfaceModel)) {
        ids = entity.skip().references();
    } else if (isAnyOf(entity.type, Type::ManifoldSolidBrep, Type::BrepWithVoids, Type::FacetedBrep)) {
        ids = {entity.skip().reference()};
        if (entity.type == Type::BrepWithVoids) std::ranges::copy(entity.references(), std::back_inserter(ids));
    }
    std::vector<std::pair<Id, bool>> shells;
    for (const Id id : ids) {
        bool reversed = false;
        const Id shell = unoriented(file, id, reversed).id();
        shells.emplace_back(shell, reversed);
    }
    return shells;
}

std::vector<Id> facesOf(const ExchangeFile& file, Id shell) {
    Entity entity = file[shell];
    return isFace(entity.type) ? std::vector{shell} : entity.skip().references();
}

Topology readTopology(const Space& space, std::span<const Id> items) {
    return TopologyReader(space).read(items);
}

}  // namespace trammel::step
