#include "core/geometry/bare_mesh.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

#include "core/base/bytes.h"
#include "core/base/disjoint_sets.h"
#include "core/base/parallel.h"
#include "core/geometry/creases.h"

namespace trammel {
namespace {

// A corner is 3 * triangle + i. It also names the side that runs from it to the next corner.
uint32_t nextCorner(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

uint32_t previousCorner(uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

// Unlike a vector, it is not cleared first.
template <class T>
using Scratchpad = std::unique_ptr<T[]>;

template <class T>
Scratchpad<T> scratchpad(size_t size) {
    return std::make_unique_for_overwrite<T[]>(size);
}

// For each position, the first that is equal to it.
std::vector<uint32_t> weld(std::vector<Vec3f>& positions) {
    // Welding compares bits, and exporters write one zero as 0, -0 and 2e-18. Away from zero, floats round such noise
    // off by themselves.
    constexpr float kNoise = 1e-9F;
    Vec3f reach(0);
    for (const Vec3f& p : positions) reach = glm::max(reach, glm::abs(p));
    const float noise = kNoise * std::max({reach.x, reach.y, reach.z});
    std::vector<uint32_t> table(std::bit_ceil(positions.size() * 3 / 2 + 2), kNoIndex);
    std::vector<uint32_t> firstOf(positions.size());
    const int shift = std::countl_zero(table.size() - 1);
    forEachRun(positions.size(), [&](uint32_t first, uint32_t end) {
        for (uint32_t i = first; i < end; ++i) {
            Vec3f& p = positions[i];
            for (int axis = 0; axis < 3; ++axis) p[axis] = std::abs(p[axis]) > noise ? p[axis] : 0;
            firstOf[i] = static_cast<uint32_t>((valueAt<uint64_t>(bytesOf(p), 0) * 0x9E3779B97F4A7C15ULL +
                                                valueAt<uint64_t>(bytesOf(p), sizeof(float)) * 0xC2B2AE3D27D4EB4FULL) >>
                                               shift);
        }
    });
    // A slot keeps some bits of its position beside the index, so that few others need to be looked at.
    const uint32_t indexMask = std::bit_ceil(static_cast<uint32_t>(positions.size() + 1)) - 1;
    constexpr size_t kLookAhead = 16;
    for (uint32_t i = 0; i < positions.size(); ++i) {
        if (i + kLookAhead < positions.size()) __builtin_prefetch(&table[firstOf[i + kLookAhead]]);
        const auto bits = std::bit_cast<glm::uvec3>(positions[i]);
        const uint32_t mark = (bits.x + 3 * bits.y + 5 * bits.z) * 0x9E3779B1U & ~indexMask;
        size_t slot = firstOf[i];
        while (table[slot] != kNoIndex &&
               ((table[slot] & ~indexMask) != mark || positions[table[slot] & indexMask] != positions[i]))
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == kNoIndex) table[slot] = mark | i;
        firstOf[i] = table[slot] & indexMask;
    }
    return firstOf;
}

class MeshAnalysis {
public:
    explicit MeshAnalysis(BareMesh mesh)
        : mesh_(std::move(mesh)), count_(static_cast<uint32_t>(mesh_.triangles.size())) {}

    Geometry run() {
        out_.origin = mesh_.origin;
        if (count_ > 0) {
            matchSides();
            joinRegions();
            emitVertices();
            sortByFace();
            addCreases(std::move(creases_), out_);
            if (watertight_) addSolid(out_.shell, 0, isOneBody());
        }
        out_.shell.finishes = std::move(mesh_.finishes);
        out_.points = std::move(mesh_.points);
        for (uint32_t e = 0; e < mesh_.curves.edges.size(); ++e)
            addCurve(out_.lines, pointsOf(mesh_.curves, e)).color = mesh_.curves.edges[e].color;
        return std::move(out_);
    }

private:
    static constexpr uint32_t kFlat = 1U << 31;  // marks a twin that lies in the same plane

    static_assert(sizeof(Triangle) == 3 * sizeof(uint32_t));

    static uint32_t& at(std::vector<Triangle>& triangles, uint32_t corner) { return (&triangles.front().x)[corner]; }
    uint32_t given(uint32_t corner) { return at(mesh_.triangles, corner); }
    uint32_t welded(uint32_t corner) { return at(weldedTriangles(), corner); }
    bool hasChannels() const {
        return !mesh_.colors.empty() || !mesh_.normals.empty() || !mesh_.uvs.empty() || !mesh_.scalars.empty();
    }

    // Corners that bring nothing but their position are welded in place.
    std::vector<Triangle>& weldedTriangles() { return welded_.empty() ? mesh_.triangles : welded_; }

    void weldCorners() {
        const std::vector<uint32_t> firstOf = weld(mesh_.positions);
        if (hasChannels()) welded_.resize(count_);
        areaNormals_ = scratchpad<Vec3f>(count_);
        forEachRun(count_, [&](uint32_t first, uint32_t end) {
            for (uint32_t t = first; t < end; ++t) {
                const Triangle own = mesh_.triangles[t];
                weldedTriangles()[t] = {firstOf[own.x], firstOf[own.y], firstOf[own.z]};
                const Vec3 a(mesh_.positions[own.x]);
                areaNormals_[t] = glm::cross(Vec3(mesh_.positions[own.y]) - a, Vec3(mesh_.positions[own.z]) - a);
            }
        });
    }

    static bool isCollapsed(const Triangle& t) { return t.x == t.y || t.y == t.z || t.z == t.x; }

    // What the sides of a run of vertices have shown, where triangles do not just run on smoothly.
    struct Findings {
        std::vector<Crease> creases;  // these name triangles until the faces are numbered
        std::vector<std::pair<uint32_t, uint32_t>> touching;
    };

    // Sorting these brings the sides of an edge together.
    struct Side {
        Side(uint32_t higher, uint32_t corner, bool rises)
            : bits(uint64_t{higher} << 32 | corner << 1 | (rises ? 1 : 0)) {}

        uint32_t higher() const { return bits >> 32; }
        uint32_t corner() const { return static_cast<uint32_t>(bits) >> 1; }
        bool rises() const { return (bits & 1) != 0; }

        uint64_t bits = 0;
    };

    // Nearly all vertices have about six.
    static void sortSides(std::vector<Side>& sides) {
        constexpr size_t kFew = 16;
        if (sides.size() > kFew) std::ranges::sort(sides, std::greater(), &Side::bits);
        for (size_t i = 1; i < sides.size(); ++i) {
            for (size_t k = i; k > 0 && sides[k].bits > sides[k - 1].bits; --k) std::swap(sides[k], sides[k - 1]);
        }
    }

    // Lists the sides by their lower vertex and sorts each list, which brings the sides of one edge together. Until its
    // list's turn has come, a side's twin is the next in that list.
    void matchSides() {
        weldCorners();
        const uint32_t* const corners = &weldedTriangles().front().x;
        std::vector<uint32_t> heads(mesh_.positions.size(), kNoIndex);
        twins_ = scratchpad<uint32_t>(3 * size_t{count_});
        for (uint32_t c = 0; c < 3 * count_; c += 3) {
            const Triangle v(corners[c], corners[c + 1], corners[c + 2]);
            const bool hasSides = !isCollapsed(v);
            twins_[c] = hasSides ? std::exchange(heads[std::min(v.x, v.y)], c) : kNoIndex;
            twins_[c + 1] = hasSides ? std::exchange(heads[std::min(v.y, v.z)], c + 1) : kNoIndex;
            twins_[c + 2] = hasSides ? std::exchange(heads[std::min(v.z, v.x)], c + 2) : kNoIndex;
        }
        std::vector<Findings> runs(runCount(mesh_.positions.size()));
        forEachRun(mesh_.positions.size(), [&](uint32_t first, uint32_t end) {
            std::vector<Side> around;
            for (uint32_t v = first; v < end; ++v) {
                around.clear();
                for (uint32_t corner = heads[v]; corner != kNoIndex; corner = std::exchange(twins_[corner], kNoIndex))
                    around.emplace_back(corners[corner] ^ corners[nextCorner(corner)] ^ v, corner,
                                        corners[corner] == v);
                sortSides(around);
                for (size_t i = 0, next = 0; i < around.size(); i = next) {
                    while (next < around.size() && around[next].higher() == around[i].higher()) ++next;
                    joinEdge(std::span(around).subspan(i, next - i), runs[first / kRunLength]);
                }
            }
        });
        for (Findings& run : runs) {
            creases_.insert(creases_.end(), run.creases.begin(), run.creases.end());
            touching_.insert(touching_.end(), run.touching.begin(), run.touching.end());
            run = {};
        }
    }

    void joinEdge(std::span<const Side> sides, Findings& findings) {
        constexpr double kFlatCosine = 1 - 1e-7;
        const uint32_t a = sides.back().corner();
        const uint32_t b = sides.front().corner();
        const auto forward = std::ranges::count_if(sides, &Side::rises);
        const bool balanced = 2 * static_cast<size_t>(forward) == sides.size();
        if (!balanced) watertight_.store(false, std::memory_order_relaxed);
        const Vec3 s(areaNormals_[a / 3]);
        const Vec3 t(areaNormals_[b / 3]);
        const double squaredLengths = squaredLength(s) * squaredLength(t);
        const double product = balanced ? glm::dot(s, t) : -glm::dot(s, t);
        const auto isWithin = [&](double cosine) {
            return product > 0 && product * product >= cosine * cosine * squaredLengths;
        };
        if (sides.size() == 2 && balanced && isWithin(smoothCosine_) && looksAlike(a / 3, b / 3)) {
            const uint32_t mark = isWithin(kFlatCosine) ? kFlat : 0;
            twins_[a] = b | mark;
            twins_[b] = a | mark;
            return;
        }
        findings.touching.emplace_back(a / 3, b / 3);
        // A change of colour or of winding parts two faces, but is no crease to draw. Nor is a triangle without area.
        if (sides.size() == 2 && (isWithin(smoothCosine_) || (squaredLengths == 0 && balanced))) return;
        const uint32_t from = welded(a);
        const uint32_t to = welded(nextCorner(a));
        findings.creases.push_back(
            {a / 3, a == b ? kNoIndex : b / 3, from, to, mesh_.positions[from], mesh_.positions[to]});
    }

    bool looksAlike(uint32_t s, uint32_t t) const {
        const auto isSame = [&](const auto& channel) { return channel.empty() || channel[s] == channel[t]; };
        return isSame(mesh_.triangleColors) && isSame(mesh_.triangleSources) && isSame(mesh_.triangleFinishes);
    }

    // Each pair once, with the corner and its twin.
    template <class Use>
    void forEachTwin(bool flat, const Use& use) {
        for (uint32_t c = 0; c < 3 * count_; ++c) {
            const uint32_t other = twins_[c] ^ (flat ? kFlat : 0);
            if (other < c) use(c, other);
        }
    }

    // A flat patch that dwarfs all the facets it bends into is a plane between fillets, and a face of its own.
    void partPlanes() {
        constexpr float kLeastLead = 4;
        std::vector<bool> isInPatch(count_);
        forEachTwin(true, [&](uint32_t a, uint32_t b) {
            regions_.join(a / 3, b / 3);
            isInPatch[a / 3] = isInPatch[b / 3] = true;
        });
        std::vector<uint32_t> members;
        for (uint32_t t = 0; t < count_; ++t) {
            if (isInPatch[t]) members.push_back(t);
        }
        if (members.empty()) return;
        std::vector<float> areas(count_);
        for (const uint32_t t : members) areas[regions_.find(t)] += glm::length(areaNormals_[t]);
        const auto forEachBend = [&](const auto& use) {
            for (const uint32_t t : members) {
                for (uint32_t c = 3 * t; c < 3 * t + 3; ++c) {
                    if (twins_[c] < kFlat) use(regions_.find(t), c);
                }
            }
        };
        std::vector<bool> isFacet(count_);
        forEachBend([&](uint32_t patch, uint32_t corner) {
            const uint32_t other = twins_[corner] / 3;
            if (areas[patch] <=
                kLeastLead * (isInPatch[other] ? areas[regions_.find(other)] : glm::length(areaNormals_[other])))
                isFacet[patch] = true;
        });
        forEachBend([&](uint32_t patch, uint32_t corner) {
            if (isFacet[patch]) return;
            touching_.emplace_back(corner / 3, twins_[corner] / 3);
            twins_[std::exchange(twins_[corner], kNoIndex)] = kNoIndex;
        });
    }

    // Each run is joined by itself first, and then with the others.
    void joinRegions() {
        regions_ = DisjointSets(count_);
        partPlanes();
        std::vector<std::vector<std::pair<uint32_t, uint32_t>>> across(runCount(count_));
        forEachRun(count_, [&](uint32_t first, uint32_t end) {
            for (uint32_t c = 3 * first; c < 3 * end; ++c) {
                if (twins_[c] < c && !regions_.joinFrom(first, c / 3, twins_[c] / 3))
                    across[first / kRunLength].emplace_back(c / 3, twins_[c] / 3);
            }
        });
        for (const auto& pairs : across) {
            for (const auto& [a, b] : pairs) regions_.join(a, b);
        }
        numberFaces();
    }

    void numberFaces() {
        std::vector<Face>& faces = out_.shell.faces;
        faceOf_ = std::move(regions_).parents();
        for (uint32_t t = 0; t < count_; ++t) {
            const uint32_t earlier = faceOf_[t];
            // Triangles without area join the face before them, and so add no face that nobody could see.
            const bool opensFace = earlier == t && (t == 0 || areaNormals_[t] != Vec3f(0));
            faceOf_[t] = opensFace ? static_cast<uint32_t>(faces.size()) : faceOf_[earlier == t ? t - 1 : earlier];
            if (opensFace)
                faces.push_back({.color = mesh_.triangleColors.empty() ? kNoColor : mesh_.triangleColors[t],
                                 .finish = mesh_.triangleFinishes.empty() ? 0 : mesh_.triangleFinishes[t],
                                 .source = mesh_.triangleSources.empty() ? 0 : mesh_.triangleSources[t]});
            ++faces[faceOf_[t]].triangles.count;
        }
        for (size_t f = 1; f < faces.size(); ++f) faces[f].triangles.first = faces[f - 1].triangles.end();
        for (Crease& crease : creases_) {
            crease.leftFace = faceOf_[crease.leftFace];
            if (crease.rightFace != kNoIndex) crease.rightFace = faceOf_[crease.rightFace];
        }
    }

    bool isOneBody() const {
        DisjointSets bodies(out_.shell.faces.size());
        for (const auto& [a, b] : touching_) bodies.join(faceOf_[a], faceOf_[b]);
        for (uint32_t f = 0; f < out_.shell.faces.size(); ++f) {
            if (bodies.find(f) != 0) return false;
        }
        return true;
    }

    // The corners round a vertex that share a position and a normal are a fan. These step to the next one on either
    // side, or give kNoIndex.
    uint32_t ahead(uint32_t corner) {
        return twins_[corner] == kNoIndex ? kNoIndex : ifAlike(corner, nextCorner(twins_[corner] & ~kFlat));
    }

    uint32_t behind(uint32_t corner) {
        const uint32_t twin = twins_[previousCorner(corner)];
        return twin == kNoIndex ? kNoIndex : ifAlike(corner, twin & ~kFlat);
    }

    uint32_t ifAlike(uint32_t corner, uint32_t other) {
        if (welded_.empty()) return other;
        const auto isSame = [a = given(corner), b = given(other)](const auto& channel) {
            return a == b || channel.empty() || channel[a] == channel[b];
        };
        return isSame(mesh_.colors) && isSame(mesh_.normals) && isSame(mesh_.uvs) ? other : kNoIndex;
    }

    // A fan's lowest corner leads it. Looking both ways at once keeps a large fan from taking quadratic time.
    bool leads(uint32_t corner) {
        uint32_t left = ahead(corner);
        uint32_t right = behind(corner);
        while (left > corner && right > corner && left != right) {
            if (left != kNoIndex) left = ahead(left);
            if (right != kNoIndex && left != right) right = behind(right);
        }
        return left >= corner && right >= corner;
    }

    // Most positions lie within one face, which runs smoothly all round them, and need no search for their fans. This
    // numbers those from 0, and leaves kNoIndex for the others.
    uint32_t numberInnerPositions(std::vector<uint32_t>& numbers) {
        constexpr uint32_t kUnused = kNoIndex - 1;
        numbers.assign(mesh_.positions.size(), kUnused);
        const uint32_t* const corners = &weldedTriangles().front().x;
        const uint32_t* const own = &mesh_.triangles.front().x;
        for (uint32_t t = 0; t < count_; ++t) {
            const uint32_t face = faceOf_[t];
            for (uint32_t c = 3 * t; c < 3 * t + 3; ++c) {
                uint32_t& seen = numbers[corners[c]];
                seen = (seen == kUnused || seen == face) && twins_[c] != kNoIndex && own[c] == corners[c] ? face
                                                                                                          : kNoIndex;
            }
        }
        uint32_t count = 0;
        for (uint32_t& number : numbers) number = number < kUnused ? count++ : kNoIndex;
        return count;
    }

    void emitVertices() {
        Shell& shell = out_.shell;
        std::vector<uint32_t> numbers;
        shell.normals.resize(numberInnerPositions(numbers), Vec3f(0));
        std::vector<uint32_t> others;
        uint32_t* const corners = &weldedTriangles().front().x;
        for (uint32_t t = 0; t < count_; ++t) {
            const Vec3f normal = areaNormals_[t];
            for (uint32_t c = 3 * t; c < 3 * t + 3; ++c) {
                if (const uint32_t number = numbers[corners[c]]; number != kNoIndex) {
                    shell.normals[corners[c] = number] += normal;
                } else {
                    others.push_back(c);
                }
            }
        }
        std::vector<std::vector<uint32_t>> leaders(runCount(others.size()));
        forEachRun(others.size(), [&](uint32_t first, uint32_t end) {
            std::copy_if(&others[first], &others[end - 1] + 1, std::back_inserter(leaders[first / kRunLength]),
                         [&](uint32_t c) { return leads(c); });
        });
        others = std::vector<uint32_t>();
        std::vector<uint32_t> starts{static_cast<uint32_t>(shell.normals.size())};
        for (const std::vector<uint32_t>& run : leaders) starts.push_back(starts.back() + run.size());
        if (starts.back() == starts.front()) dropAdjacency();
        shell.positions.resize(starts.back());
        shell.normals.reserve(starts.back());
        shell.normals.resize(starts.back());
        shell.colors.resize(mesh_.colors.empty() ? 0 : starts.back());
        shell.uvs.resize(mesh_.uvs.empty() ? 0 : starts.back());
        for (const Scalars& each : mesh_.scalars)
            shell.scalars.push_back({each.name, std::vector<float>(starts.back())});
        forEachRun(numbers.size(), [&](uint32_t first, uint32_t end) {
            for (uint32_t v = first; v < end; ++v) {
                if (numbers[v] != kNoIndex) emitVertex(v, numbers[v], shell.normals[numbers[v]]);
            }
        });
        forEachIndex(leaders.size(), 1, [&](size_t run) {
            for (uint32_t index = starts[run]; const uint32_t leader : leaders[run]) emitFan(leader, index++);
        });
        shell.triangles = std::move(weldedTriangles());
        dropAdjacency();
    }

    void dropAdjacency() {
        twins_.reset();
        areaNormals_.reset();
    }

    // Normals are weighted by area, so that a large flat side stays flat beside the small triangles of its fillet.
    void emitVertex(uint32_t source, uint32_t index, Vec3 normalSum) {
        Shell& shell = out_.shell;
        shell.positions[index] = mesh_.positions[source];
        if (!mesh_.colors.empty()) shell.colors[index] = mesh_.colors[source];
        if (!mesh_.uvs.empty()) shell.uvs[index] = mesh_.uvs[source];
        for (size_t s = 0; s < shell.scalars.size(); ++s)
            shell.scalars[s].values[index] = mesh_.scalars[s].values[source];
        const Vec3 own = normalizedOr(normalSum, Vec3(0, 0, 1));
        const Vec3 authors = mesh_.normals.empty() ? own : normalizedOr(Vec3(mesh_.normals[source]), own);
        shell.normals[index] = glm::dot(authors, own) < 0 ? -authors : authors;
    }

    void emitFan(uint32_t leader, uint32_t index) {
        const uint32_t source = given(leader);
        Vec3f sum(0);
        const auto take = [&](uint32_t corner) {
            at(weldedTriangles(), corner) = index;
            sum += areaNormals_[corner / 3];
        };
        take(leader);
        uint32_t corner = ahead(leader);
        for (; corner != leader && corner != kNoIndex; corner = ahead(corner)) take(corner);
        for (corner = corner == leader ? kNoIndex : behind(leader); corner != kNoIndex; corner = behind(corner))
            take(corner);
        emitVertex(source, index, sum);
    }

    void sortByFace() {
        if (std::ranges::is_sorted(faceOf_)) return;
        Shell& shell = out_.shell;
        std::vector<uint32_t> next(shell.faces.size());
        for (size_t f = 0; f < next.size(); ++f) next[f] = shell.faces[f].triangles.first;
        const std::vector<Triangle> unsorted = std::exchange(shell.triangles, std::vector<Triangle>(count_));
        for (uint32_t t = 0; t < count_; ++t) shell.triangles[next[faceOf_[t]]++] = unsorted[t];
    }

    BareMesh mesh_;
    uint32_t count_;
    Geometry out_;
    std::vector<Triangle> welded_;
    Scratchpad<Vec3f> areaNormals_;
    Scratchpad<uint32_t> twins_;  // by corner: the side that runs the other way in the same face, or kNoIndex
    DisjointSets regions_{0};     // triangles of one face
    std::vector<uint32_t> faceOf_;
    std::vector<Crease> creases_;
    std::vector<std::pair<uint32_t, uint32_t>> touching_;  // triangles that share an edge, but not a face
    std::atomic<bool> watertight_ = true;
    double smoothCosine_ = std::cos(kCreaseAngle);
};

}  // namespace

Geometry geometryFromMesh(BareMesh mesh) {
    return MeshAnalysis(std::move(mesh)).run();
}

}  // namespace trammel
