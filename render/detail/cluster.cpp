// Thins out a dense mesh by the cells of two lattices. Where the surface is smooth, a cell of several tolerances
// becomes one vertex, since moving along the surface does not show. Elsewhere, cells are about one tolerance wide.
#include <bit>
#include <utility>

#include "render/detail/draw_mesh.h"

namespace trammel {
namespace {

// In tolerances. A surface that turns by 60° within a wide cell sags by less than one.
constexpr float kWideCell = 6;
constexpr float kNarrowCell = 1.1F;
constexpr float kSmoothCosine = 0.866F;
constexpr int kSameShade = 24;

// Numbers keys in the order in which they first come.
class Numbering {
public:
    uint32_t operator()(uint64_t key) {
        if (key == lastKey_) return lastNumber_;
        if (2 * size_ >= slots_.size()) grow();
        Slot& slot = find(key);
        if (slot.number == kNoIndex) slot = {key, size_++};
        lastKey_ = key;
        return lastNumber_ = slot.number;
    }

private:
    struct Slot {
        uint64_t key = 0;
        uint32_t number = kNoIndex;
    };

    Slot& find(uint64_t key) {
        size_t i = key * 0x9E3779B97F4A7C15ULL >> std::countl_zero(slots_.size() - 1);
        while (slots_[i].number != kNoIndex && slots_[i].key != key) i = (i + 1) & (slots_.size() - 1);
        return slots_[i];
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::max<size_t>(1024, 4 * slots_.size())))) {
            if (slot.number != kNoIndex) find(slot.key) = slot;
        }
    }

    std::vector<Slot> slots_;
    uint32_t size_ = 0;
    uint64_t lastKey_ = UINT64_MAX;
    uint32_t lastNumber_ = 0;
};

class Clusterer {
public:
    Clusterer(const Geometry& geometry, float tolerance)
        : geometry_(geometry),
          shell_(geometry.shell),
          corner_(geometry.relative(geometry.bounds.min)),
          tolerance_(tolerance) {}

    Geometry run() {
        out_.origin = geometry_.origin;
        takeColors();
        surveyWideCells();
        emitVertices();
        emitTriangles();
        emitLines();
        return std::move(out_);
    }

private:
    struct Cell {
        Vec3f position{0};  // sums, from the lattice's corner
        Vec3f normal{0};
        float count = 0;
        Color color;
        bool isSmooth = true;
        uint32_t vertex = kNoIndex;
    };

    uint64_t keyOf(const Vec3f& position, float cellSize) const {
        const glm::uvec3 cell(glm::clamp((position - corner_) * (1 / (cellSize * tolerance_)), 0.0F, 1e6F));
        return uint64_t{cell.x} << 40 | uint64_t{cell.y} << 20 | cell.z;
    }

    Color colorOf(size_t vertex) const { return colors_.empty() ? kNoColor : colors_[vertex]; }

    // Vertices will be shared between faces, so they take their faces' colours along.
    void takeColors() {
        colors_ = shell_.colors;
        for (uint32_t f = 0; f < shell_.faces.size(); ++f) {
            const Color own = shell_.faces[f].color;
            if (!own.isSet()) continue;
            colors_.resize(shell_.positions.size(), kNoColor);
            for (const Triangle& t : trianglesOf(shell_, f)) {
                for (const uint32_t i : {t.x, t.y, t.z})
                    colors_[i] = colors_[i].isSet() ? colors_[i].withAlpha(own.a) : own;
            }
        }
    }

    void surveyWideCells() {
        Numbering numbers;
        const auto cellAt = [&](const Vec3f& position) {
            const uint32_t number = numbers(keyOf(position, kWideCell));
            if (number == cells_.size()) cells_.emplace_back();
            return number;
        };
        vertexOf_.resize(shell_.positions.size());
        for (size_t i = 0; i < vertexOf_.size(); ++i) {
            vertexOf_[i] = cellAt(shell_.positions[i]);
            Cell& cell = cells_[vertexOf_[i]];
            cell.position += shell_.positions[i] - corner_;
            cell.normal += shell_.normals[i];
            if (++cell.count == 1) cell.color = colorOf(i);
        }
        for (Cell& cell : cells_) cell.normal = normalizedOr(cell.normal, Vec3f(0));
        for (size_t i = 0; i < vertexOf_.size(); ++i) {
            Cell& cell = cells_[vertexOf_[i]];
            const Color c = colorOf(i);
            if (glm::dot(cell.normal, shell_.normals[i]) < kSmoothCosine ||
                (c != cell.color &&
                 (c.a != cell.color.a ||
                  std::abs(c.r - cell.color.r) + std::abs(c.g - cell.color.g) + std::abs(c.b - cell.color.b) >
                      kSameShade)))
                cell.isSmooth = false;
        }
        for (const Vec3f& point : geometry_.lines.points) {
            const uint32_t number = cellAt(point);
            cells_[number].isSmooth = false;
        }
    }

    uint32_t siteOf(const Vec3f& position) {
        const uint32_t site = narrowCells_(keyOf(position, kNarrowCell));
        if (site == sites_.size()) sites_.push_back({position});
        return site;
    }

    uint32_t addVertex(const Vec3f& position, const Vec3f& normal, Color color) {
        out_.shell.positions.push_back(position);
        out_.shell.normals.push_back(normal);
        if (!colors_.empty()) out_.shell.colors.push_back(color);
        earlier_.push_back(kNoIndex);
        return static_cast<uint32_t>(earlier_.size() - 1);
    }

    // Corners in a narrow cell share their place, and share a vertex if they also look alike.
    void emitVertices() {
        constexpr int kMostTried = 8;
        for (size_t i = 0; i < vertexOf_.size(); ++i) {
            Cell& cell = cells_[vertexOf_[i]];
            if (cell.isSmooth) {
                if (cell.vertex == kNoIndex)
                    cell.vertex = addVertex(corner_ + cell.position / cell.count, cell.normal, cell.color);
                vertexOf_[i] = cell.vertex;
                continue;
            }
            const uint32_t number = siteOf(shell_.positions[i]);
            Site& site = sites_[number];
            const auto isAlike = [&](uint32_t v) {
                return glm::dot(out_.shell.normals[v], shell_.normals[i]) > kSmoothCosine &&
                       (colors_.empty() || out_.shell.colors[v] == colors_[i]);
            };
            uint32_t vertex = site.latest;
            for (int tried = 1; vertex != kNoIndex && !isAlike(vertex); ++tried)
                vertex = tried < kMostTried ? earlier_[vertex] : kNoIndex;
            if (vertex == kNoIndex) {
                vertex = addVertex(site.position, shell_.normals[i], colorOf(i));
                earlier_[vertex] = std::exchange(site.latest, vertex);
            }
            vertexOf_[i] = vertex;
        }
    }

    void emitTriangles() {
        const std::vector<Vec3f>& at = out_.shell.positions;
        out_.shell.faces = shell_.faces;
        for (uint32_t f = 0; f < shell_.faces.size(); ++f) {
            std::vector<Triangle>& kept = out_.shell.triangles;
            const auto first = static_cast<uint32_t>(kept.size());
            for (const Triangle& given : trianglesOf(shell_, f)) {
                const Triangle t(vertexOf_[given.x], vertexOf_[given.y], vertexOf_[given.z]);
                if (t.x != t.y && t.y != t.z && t.z != t.x && at[t.x] != at[t.y] && at[t.y] != at[t.z] &&
                    at[t.z] != at[t.x])
                    kept.push_back(t);
            }
            out_.shell.faces[f].triangles = {first, static_cast<uint32_t>(kept.size()) - first};
        }
    }

    void emitLines() {
        std::vector<Vec3f> points;
        for (uint32_t e = 0; e < geometry_.lines.edges.size(); ++e) {
            points.clear();
            for (const Vec3f& given : pointsOf(geometry_.lines, e)) {
                const uint32_t site = siteOf(given);
                if (points.empty() || points.back() != sites_[site].position) points.push_back(sites_[site].position);
            }
            if (points.size() < 2) continue;
            Edge& edge = addCurve(out_.lines, points);
            const Range own = edge.points;
            edge = geometry_.lines.edges[e];
            edge.points = own;
        }
    }

    struct Site {
        Vec3f position;
        uint32_t latest = kNoIndex;  // of its vertices
    };

    const Geometry& geometry_;
    const Shell& shell_;
    Vec3f corner_;
    float tolerance_;
    Geometry out_;
    std::vector<Color> colors_;
    std::vector<Cell> cells_;
    std::vector<uint32_t> vertexOf_;  // at first the wide cell
    Numbering narrowCells_;
    std::vector<Site> sites_;
    std::vector<uint32_t> earlier_;  // by vertex: another at its site
};

}  // namespace

Geometry clustered(const Geometry& geometry, float tolerance) {
    return Clusterer(geometry, tolerance).run();
}

}  // namespace trammel
