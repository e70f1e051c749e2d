// Simplifies by moving sites onto their neighbours: first within the cells of a lattice, which is quick and takes care
// of all that is smaller than the tolerance, and then along edges, which thins out curves and curved faces. Faces and
// lines share their sites, so they stay together. Each site keeps count of how far the surface around it has moved.
#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "render/detail/draw_mesh.h"

namespace trammel {
namespace {

// In tolerances.
constexpr float kCellSize = 0.5F;
constexpr float kLargeFaceSide = 8;
constexpr float kPlaneSlack = 0.02F;
constexpr std::array kPassLimits{0.3F, 0.6F, 1.0F, 1.0F, 1.0F};

constexpr size_t kMostTrianglesAround = 12;

// For each key, some numbers.
class Buckets {
public:
    // `forEach(add)` calls `add(key, value)` for each, and is called twice.
    template <class ForEach>
    void fill(size_t keys, const ForEach& forEach) {
        starts_.assign(keys + 2, 0);
        forEach([&](uint32_t key, uint32_t) { ++starts_[key + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        values_.resize(starts_.back());
        forEach([&](uint32_t key, uint32_t value) { values_[starts_[key + 1]++] = value; });
    }

    std::span<const uint32_t> operator[](uint32_t key) const {
        return std::span(values_).subspan(starts_[key], starts_[key + 1] - starts_[key]);
    }

private:
    std::vector<uint32_t> starts_;
    std::vector<uint32_t> values_;
};

// A triangle or a line. Its corners take their places from `sites`, and all else from `vertices`.
template <size_t N>
struct Piece {
    std::array<uint32_t, N> sites;
    std::array<uint32_t, N> vertices;
    uint32_t group;  // a triangle's face, or a line's kind

    bool isGone() const { return sites[0] == sites[1] || sites[1] == sites[2 % N] || sites[0] == sites[N - 1]; }
    size_t cornerAt(uint32_t site) const { return std::ranges::find(sites, site) - sites.begin(); }
};

class Simplifier {
public:
    Simplifier(const DrawMesh& mesh, float tolerance, bool keepsPattern)
        : mesh_(mesh),
          sites_(mesh),
          tolerance_(tolerance),
          keepsPattern_(keepsPattern),
          errors_(sites_.positions.size()),
          guardOf_(errors_.size(), kNoIndex) {}

    DrawMesh run() {
        guardLargePlanes();
        cluster();
        for (const float limit : kPassLimits) collapse(limit * tolerance_);
        return emit();
    }

private:
    const Vec3f& at(uint32_t site) const { return sites_.positions[site]; }

    void guardLargePlanes() {
        const std::vector<uint32_t>& corners = mesh_[Primitive::Triangles];
        for (size_t face = 0; face + 1 < mesh_.faceStarts.size(); ++face) {
            const auto own = std::span(corners).subspan(3 * mesh_.faceStarts[face],
                                                        3 * (mesh_.faceStarts[face + 1] - mesh_.faceStarts[face]));
            if (own.empty()) continue;
            const glm::i16vec4 first = mesh_.vertices[own[0]].normal;
            const Vec3f normal = mesh_.vertices[own[0]].unitNormal();
            const auto isAlike = [&](uint32_t v) {
                return mesh_.vertices[v].normal == first || glm::dot(mesh_.vertices[v].unitNormal(), normal) > 0.9995F;
            };
            if (!std::ranges::all_of(own, isAlike)) continue;
            float twice = 0;
            const auto position = [&](size_t i) { return mesh_.vertices[own[i]].position; };
            for (size_t i = 0; i < own.size(); i += 3)
                twice += glm::dot(glm::cross(position(i + 1) - position(i), position(i + 2) - position(i)), normal);
            if (std::abs(twice) < 2 * std::pow(kLargeFaceSide * tolerance_, 2.0F)) continue;
            for (const uint32_t vertex : own) {
                uint32_t& guard = guardOf_[sites_.ofVertex[vertex]];
                if (guard == kNoIndex) {
                    guard = static_cast<uint32_t>(guards_.size());
                    guards_.emplace_back(0);
                }
                guards_[guard] += glm::outerProduct(normal, normal);
            }
        }
    }

    bool staysInItsPlanes(uint32_t site, uint32_t goal) const {
        if (guardOf_[site] == kNoIndex) return true;
        const Vec3f way = at(goal) - at(site);
        return glm::dot(way, guards_[guardOf_[site]] * way) <=
               std::pow(kPlaneSlack * tolerance_, 2.0F) + 1e-7F * squaredLength(way);
    }

    // An open hash table of the sites that stay, by their cells.
    std::vector<uint32_t> chooseHosts() {
        const size_t count = sites_.positions.size();
        std::vector<uint32_t> table(std::bit_ceil(2 * count + 2), kNoIndex);
        std::vector<uint32_t> hosts(count);
        const auto cellOf = [scale = 1 / (kCellSize * tolerance_)](const Vec3f& p) {
            return glm::ivec3(glm::clamp(glm::floor(p * scale), -1e9F, 1e9F));
        };
        for (const bool guarded : {true, false}) {
            for (uint32_t site = 0; site < count; ++site) {
                if ((guardOf_[site] != kNoIndex) != guarded) continue;
                const glm::ivec3 cell = cellOf(at(site));
                const glm::uvec3 mixed = glm::uvec3(cell) * glm::uvec3(0x9E3779B1U, 0x85EBCA77U, 0xC2B2AE3DU);
                size_t slot = std::rotl(mixed.x + mixed.y + mixed.z, 13) * 0x9E3779B1ULL >> 20;
                for (;; ++slot) {
                    uint32_t& host = table[slot & (table.size() - 1)];
                    if (host == kNoIndex) host = site;
                    if (cellOf(at(host)) != cell || !staysInItsPlanes(site, host)) continue;
                    hosts[site] = host;
                    errors_[host] = std::max(errors_[host], glm::distance(at(site), at(host)));
                    break;
                }
            }
        }
        return hosts;
    }

    void cluster() {
        const std::vector<uint32_t> hosts = chooseHosts();
        const auto hostOf = [&](uint32_t vertex) { return hosts[sites_.ofVertex[vertex]]; };
        const std::vector<uint32_t>& c = mesh_[Primitive::Triangles];
        for (uint32_t face = 0; face + 1 < mesh_.faceStarts.size(); ++face) {
            for (size_t i = 3 * mesh_.faceStarts[face]; i < 3 * mesh_.faceStarts[face + 1]; i += 3) {
                const Piece<3> triangle{
                    {hostOf(c[i]), hostOf(c[i + 1]), hostOf(c[i + 2])}, {c[i], c[i + 1], c[i + 2]}, face};
                if (!triangle.isGone()) triangles_.push_back(triangle);
            }
        }
        for (const Primitive kind : {Primitive::Curves, Primitive::HardEdges, Primitive::TangentEdges}) {
            const std::vector<uint32_t>& ends = mesh_[kind];
            for (size_t i = 0; i < ends.size(); i += 2) {
                const Piece<2> line{
                    {hostOf(ends[i]), hostOf(ends[i + 1])}, {ends[i], ends[i + 1]}, static_cast<uint32_t>(kind)};
                if (!line.isGone()) lines_.push_back(line);
            }
        }
        std::vector<bool> hasPoint(hosts.size());
        for (const uint32_t vertex : mesh_[Primitive::Points]) {
            if (!hasPoint[hostOf(vertex)]) points_.push_back(vertex);
            hasPoint[hostOf(vertex)] = true;
        }
    }

    // It also drops what has collapsed, and what has come to lie on an earlier piece.
    template <size_t N>
    void index(std::vector<Piece<N>>& pieces, Buckets& around) const {
        const auto fill = [&] {
            around.fill(errors_.size(), [&](const auto& add) {
                for (uint32_t i = 0; i < pieces.size(); ++i) {
                    for (const uint32_t site : pieces[i].sites) add(site, i);
                }
            });
        };
        std::vector<uint32_t> table(std::bit_ceil(2 * pieces.size() + 2), kNoIndex);
        const auto keyOf = [](std::array<uint32_t, N> sites) {
            std::ranges::rotate(sites, std::ranges::min_element(sites));
            return sites;
        };
        uint32_t kept = 0;
        for (const Piece<N> piece : pieces) {
            if (piece.isGone()) continue;
            const std::array<uint32_t, N> key = keyOf(piece.sites);
            size_t slot = (key[0] * 0x9E3779B97F4A7C15ULL + key[1] * 0xC2B2AE3D27D4EB4FULL +
                           key[N - 1] * 0x165667B19E3779F9ULL) >>
                          32;
            while (table[slot &= table.size() - 1] != kNoIndex && keyOf(pieces[table[slot]].sites) != key) ++slot;
            if (table[slot] != kNoIndex) continue;
            table[slot] = kept;
            pieces[kept++] = piece;
        }
        pieces.resize(kept);
        fill();
    }

    // How far the surface moves if the site goes to `goal`; infinite if a triangle would fold over.
    float shiftOfSurface(uint32_t site, uint32_t goal, float limit) const {
        const Vec3f way = at(site) - at(goal);
        float most = 0;
        for (const uint32_t t : trianglesAround_[site]) {
            const Piece<3>& triangle = triangles_[t];
            if (triangle.isGone() || triangle.cornerAt(goal) < 3) continue;
            const size_t corner = triangle.cornerAt(site);
            const Vec3f& a = at(triangle.sites[(corner + 1) % 3]);
            const Vec3f side = at(triangle.sites[(corner + 2) % 3]) - a;
            const Vec3f before = glm::cross(side, at(site) - a);
            const Vec3f after = glm::cross(side, at(goal) - a);
            const float squared = squaredLength(after);
            if (glm::dot(before, after) <= 0.3F * std::sqrt(squaredLength(before) * squared)) return INFINITY;
            most = std::max(most, std::abs(glm::dot(way, after)) / std::sqrt(squared));
            if (most > limit) break;
        }
        return most;
    }

    struct Move {
        uint32_t goal = kNoIndex;
        float cost = 0;
    };

    Move bestMove(uint32_t site, float limit) {
        Move best{kNoIndex, limit};
        const auto offer = [&](uint32_t goal, float cost) {
            if (cost <= best.cost && staysInItsPlanes(site, goal)) best = {goal, cost};
        };
        along_.clear();
        for (const uint32_t l : linesAround_[site]) {
            if (!lines_[l].isGone()) along_.push_back(lines_[l].sites[lines_[l].sites[0] == site ? 1 : 0]);
        }
        for (const uint32_t goal : along_) offer(goal, glm::distance(at(site), at(goal)));
        if (along_.size() == 2 && !keepsPattern_) {
            const Vec3 a = at(along_[0]);
            const Vec3 b = at(along_[1]);
            const auto bow = static_cast<float>(
                glm::distance(Vec3(at(site)), glm::mix(a, b, nearestOnStretch(a, b, Vec3(at(site))))));
            for (const uint32_t goal : along_) {
                if (bow < best.cost) offer(goal, std::max(bow, shiftOfSurface(site, goal, best.cost)));
            }
        }
        // Within one face, a site may go to any neighbour.
        const std::span<const uint32_t> around = trianglesAround_[site];
        bool isInner = along_.empty() && !keepsPattern_ && around.size() <= kMostTrianglesAround;
        uint32_t balance = 0;
        for (size_t i = 0; i < around.size() && isInner; ++i) {
            const Piece<3>& triangle = triangles_[around[i]];
            isInner = triangle.group == triangles_[around[0]].group;
            if (!triangle.isGone())
                balance += triangle.sites[(triangle.cornerAt(site) + 1) % 3] -
                           triangle.sites[(triangle.cornerAt(site) + 2) % 3];
        }
        for (const uint32_t t : around) {
            if (triangles_[t].isGone()) continue;
            const uint32_t goal = triangles_[t].sites[(triangles_[t].cornerAt(site) + 1) % 3];
            const float distance = glm::distance(at(site), at(goal));
            offer(goal, isInner && balance == 0 ? std::min(distance, shiftOfSurface(site, goal, best.cost)) : distance);
        }
        return best;
    }

    // A corner takes the normal that its face has at the goal, if it has one there.
    void carryOut(uint32_t site, uint32_t goal) {
        heirs_.clear();
        for (const uint32_t t : trianglesAround_[site]) {
            const Piece<3>& triangle = triangles_[t];
            if (!triangle.isGone() && triangle.cornerAt(goal) < 3)
                heirs_.emplace_back(triangle.vertices[triangle.cornerAt(site)],
                                    triangle.vertices[triangle.cornerAt(goal)]);
        }
        for (const uint32_t t : trianglesAround_[site]) {
            Piece<3>& triangle = triangles_[t];
            if (triangle.isGone()) continue;
            const size_t corner = triangle.cornerAt(site);
            const auto heir =
                std::ranges::find(heirs_, triangle.vertices[corner], &std::pair<uint32_t, uint32_t>::first);
            if (heir != heirs_.end()) triangle.vertices[corner] = heir->second;
            triangle.sites[corner] = goal;
        }
        for (const uint32_t l : linesAround_[site]) std::ranges::replace(lines_[l].sites, site, goal);
    }

    void collapse(float limit) {
        index(triangles_, trianglesAround_);
        index(lines_, linesAround_);
        std::vector<bool> isStale(errors_.size());  // it has gained pieces that its buckets lack
        for (uint32_t site = 0; site < errors_.size(); ++site) {
            if (isStale[site] || errors_[site] > limit ||
                (trianglesAround_[site].empty() && linesAround_[site].empty()))
                continue;
            const Move move = bestMove(site, limit - errors_[site]);
            if (move.goal == kNoIndex) continue;
            carryOut(site, move.goal);
            isStale[move.goal] = true;
            const float error = errors_[site] + move.cost;
            errors_[move.goal] = std::max(errors_[move.goal], error);
            for (const uint32_t neighbor : along_) errors_[neighbor] = std::max(errors_[neighbor], error / 2);
        }
    }

    DrawMesh emit() {
        index(triangles_, trianglesAround_);
        index(lines_, linesAround_);
        DrawMesh out;
        std::vector<uint32_t> latest(errors_.size(), kNoIndex);
        std::vector<uint32_t> earlier;
        // Corners at one site share a vertex if they look alike.
        const auto vertexFor = [&](uint32_t site, uint32_t original) {
            DrawVertex vertex = mesh_.vertices[original];
            const float leastCosine = guardOf_[site] != kNoIndex ? 0.9995F : 0.97F;
            for (uint32_t i = latest[site]; i != kNoIndex; i = earlier[i]) {
                const DrawVertex& other = out.vertices[i];
                if (other.color == vertex.color && other.uv == vertex.uv &&
                    (other.normal == vertex.normal || glm::dot(other.unitNormal(), vertex.unitNormal()) > leastCosine))
                    return i;
            }
            vertex.position = at(site);
            earlier.push_back(latest[site]);
            out.vertices.push_back(vertex);
            return latest[site] = static_cast<uint32_t>(out.vertices.size() - 1);
        };
        out.faceStarts.resize(mesh_.faceStarts.size());
        for (const Piece<3>& triangle : triangles_) {
            ++out.faceStarts[triangle.group + 1];
            for (int i = 0; i < 3; ++i)
                out[Primitive::Triangles].push_back(vertexFor(triangle.sites[i], triangle.vertices[i]));
        }
        std::partial_sum(out.faceStarts.begin(), out.faceStarts.end(), out.faceStarts.begin());
        for (const Piece<2>& line : lines_) {
            for (int i = 0; i < 2; ++i) out.indices[line.group].push_back(vertexFor(line.sites[i], line.vertices[i]));
        }
        for (const uint32_t vertex : points_)
            out[Primitive::Points].push_back(vertexFor(sites_.ofVertex[vertex], vertex));
        return out;
    }

    const DrawMesh& mesh_;
    Sites sites_;
    float tolerance_;
    bool keepsPattern_;
    std::vector<float> errors_;
    std::vector<uint32_t> guardOf_;
    std::vector<glm::mat3> guards_;  // each the sum of n nᵀ over a site's large planes
    std::vector<Piece<3>> triangles_;
    std::vector<Piece<2>> lines_;
    std::vector<uint32_t> points_;
    Buckets trianglesAround_;
    Buckets linesAround_;
    std::vector<uint32_t> along_;  // the neighbours along lines of the site at hand
    std::vector<std::pair<uint32_t, uint32_t>> heirs_;
};

}  // namespace

DrawMesh simplified(const DrawMesh& mesh, float tolerance, bool keepsPattern) {
    return Simplifier(mesh, tolerance, keepsPattern).run();
}

}  // namespace trammel
