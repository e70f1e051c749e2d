#include "core/geometry/bare_mesh.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "core/base/disjoint_sets.h"

namespace trammel {
namespace {

// A corner is 3 * triangle + i. It also names the side that runs from it to the next corner.
uint32_t nextCorner(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

struct Crease {
    uint32_t leftFace;
    uint32_t rightFace;
    uint32_t from;  // welded vertices
    uint32_t to;
    uint32_t corner;
};

class MeshAnalysis {
public:
    explicit MeshAnalysis(BareMesh mesh)
        : mesh_(std::move(mesh)),
          fans_(3 * mesh_.triangles.size()),
          regions_(mesh_.triangles.size()),
          bodies_(mesh_.triangles.size()) {}

    Geometry run() {
        out_.origin = mesh_.origin;
        weld();
        matchSides();
        joinBends();
        numberFaces();
        emitTriangles();
        emitEdges();
        if (watertight_ && !mesh_.triangles.empty()) addSolid(out_.shell, 0, isOneBody());
        return std::move(out_);
    }

private:
    uint32_t cornerCount() const { return static_cast<uint32_t>(3 * mesh_.triangles.size()); }
    uint32_t given(uint32_t corner) const { return mesh_.triangles[corner / 3][static_cast<int>(corner % 3)]; }
    uint32_t welded(uint32_t corner) const { return weldedOf_[given(corner)]; }
    const Vec3f& position(uint32_t corner) const { return mesh_.positions[given(corner)]; }

    void weld() {
        // Welding compares bits, and exporters write one zero as 0, -0 and 2e-18. Away from zero, floats round such
        // noise off by themselves.
        constexpr float kNoise = 1e-9F;
        Vec3f reach(0);
        for (const Vec3f& p : mesh_.positions) reach = glm::max(reach, glm::abs(p));
        const float noise = kNoise * std::max({reach.x, reach.y, reach.z});
        for (Vec3f& p : mesh_.positions) {
            for (int axis = 0; axis < 3; ++axis) p[axis] = std::abs(p[axis]) > noise ? p[axis] : 0;
        }
        weldedOf_.resize(mesh_.positions.size());
        weldedCount_ = meshopt_generateVertexRemap(weldedOf_.data(), nullptr, weldedOf_.size(), mesh_.positions.data(),
                                                   weldedOf_.size(), sizeof(Vec3f));
        areaNormals_.reserve(mesh_.triangles.size());
        for (uint32_t c = 0; c < cornerCount(); c += 3) {
            const Vec3 a(position(c));
            areaNormals_.emplace_back(glm::cross(Vec3(position(c + 1)) - a, Vec3(position(c + 2)) - a));
        }
    }

    bool isCollapsed(uint32_t triangle) const {
        const uint32_t c = 3 * triangle;
        return welded(c) == welded(c + 1) || welded(c + 1) == welded(c + 2) || welded(c + 2) == welded(c);
    }

    // Buckets the sides by their lower vertex and sorts each bucket, which brings the sides of one edge together.
    void matchSides() {
        const auto lower = [&](uint32_t c) { return std::min(welded(c), welded(nextCorner(c))); };
        std::vector<uint32_t> starts(weldedCount_ + 2);
        for (uint32_t c = 0; c < cornerCount(); ++c) starts[lower(c) + 2] += isCollapsed(c / 3) ? 0 : 1;
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<Side> sides(starts.back());
        for (uint32_t c = 0; c < cornerCount(); ++c) {
            if (!isCollapsed(c / 3)) sides[starts[lower(c) + 1]++] = {std::max(welded(c), welded(nextCorner(c))), c};
        }
        for (size_t v = 0; v < weldedCount_; ++v) {
            const auto end = sides.begin() + starts[v + 1];
            std::sort(sides.begin() + starts[v], end);
            for (auto first = sides.begin() + starts[v]; first != end;) {
                const auto last = std::find_if(first, end, [&](const Side& s) { return s.first != first->first; });
                joinEdge({first, last});
                first = last;
            }
        }
    }

    using Side = std::pair<uint32_t, uint32_t>;  // the higher vertex, and the corner

    void joinEdge(std::span<const Side> sides) {
        const uint32_t a = sides.front().second;
        const uint32_t b = sides.back().second;
        const auto forward = std::ranges::count_if(sides, [&](const Side& s) { return welded(s.second) == welded(a); });
        const bool balanced = 2 * static_cast<size_t>(forward) == sides.size();
        watertight_ = watertight_ && balanced;
        bodies_.join(a / 3, b / 3);
        if (sides.size() == 2 && balanced && isSmooth(a / 3, b / 3)) {
            constexpr double kFlatCosine = 1 - 1e-7;
            if (cosine(a / 3, b / 3) > kFlatCosine) return joinSides(a, b);
            bends_.emplace_back(a, b);
        } else if (sides.size() != 2 || !isFlatJoin(a / 3, b / 3, balanced)) {
            creases_.push_back({a / 3, a == b ? kNoIndex : b / 3, welded(a), welded(nextCorner(a)), a});
        }
    }

    void joinSides(uint32_t a, uint32_t b) {
        regions_.join(a / 3, b / 3);
        joinCorners(a, nextCorner(b));
        joinCorners(nextCorner(a), b);
    }

    // A flat patch that dwarfs all the facets it bends into is a plane between fillets, and a face of its own.
    void joinBends() {
        constexpr float kLeastLead = 4;
        struct Patch {
            float area = 0;
            float largestNeighbor = 0;
            uint32_t triangles = 0;

            bool isPlane() const { return triangles > 1 && area > kLeastLead * largestNeighbor; }
        };
        std::vector<Patch> patches(mesh_.triangles.size());
        std::vector<uint32_t> patchOf(patches.size());
        for (uint32_t t = 0; t < patches.size(); ++t) {
            Patch& patch = patches[patchOf[t] = regions_.find(t)];
            patch.area += glm::length(areaNormals_[t]);
            ++patch.triangles;
        }
        for (const auto& [a, b] : bends_) {
            Patch& left = patches[patchOf[a / 3]];
            Patch& right = patches[patchOf[b / 3]];
            left.largestNeighbor = std::max(left.largestNeighbor, right.area);
            right.largestNeighbor = std::max(right.largestNeighbor, left.area);
        }
        for (const auto& [a, b] : std::exchange(bends_, {})) {
            if (!patches[patchOf[a / 3]].isPlane() && !patches[patchOf[b / 3]].isPlane()) joinSides(a, b);
        }
    }

    // The cosine of the angle between two triangles; 1 if one of them has no direction.
    double cosine(uint32_t s, uint32_t t) const {
        const Vec3 a(areaNormals_[s]);
        const Vec3 b(areaNormals_[t]);
        const double lengths = std::sqrt(squaredLength(a) * squaredLength(b));
        return lengths > 0 ? glm::dot(a, b) / lengths : 1;
    }

    bool isSmooth(uint32_t s, uint32_t t) const {
        if (!mesh_.triangleColors.empty() && mesh_.triangleColors[s] != mesh_.triangleColors[t]) return false;
        if (!mesh_.triangleSources.empty() && mesh_.triangleSources[s] != mesh_.triangleSources[t]) return false;
        if (!mesh_.triangleFinishes.empty() && mesh_.triangleFinishes[s] != mesh_.triangleFinishes[t]) return false;
        return areaNormals_[s] != Vec3f(0) && areaNormals_[t] != Vec3f(0) && cosine(s, t) >= smoothCosine_;
    }

    // A change of colour or of winding parts two faces, but is no crease to draw.
    bool isFlatJoin(uint32_t s, uint32_t t, bool sameWinding) const {
        return (sameWinding ? cosine(s, t) : -cosine(s, t)) >= smoothCosine_;
    }

    void joinCorners(uint32_t a, uint32_t b) {
        if (!mesh_.colors.empty() && mesh_.colors[given(a)] != mesh_.colors[given(b)]) return;
        if (!mesh_.normals.empty() && mesh_.normals[given(a)] != mesh_.normals[given(b)]) return;
        if (!mesh_.uvs.empty() && mesh_.uvs[given(a)] != mesh_.uvs[given(b)]) return;
        fans_.join(a, b);
    }

    bool isOneBody() {
        uint32_t bodies = 0;
        for (uint32_t t = 0; t < mesh_.triangles.size(); ++t) bodies += !isCollapsed(t) && bodies_.find(t) == t ? 1 : 0;
        return bodies == 1;
    }

    void numberFaces() {
        std::vector<Face>& faces = out_.shell.faces;
        faceOf_.resize(mesh_.triangles.size());
        for (uint32_t t = 0; t < faceOf_.size(); ++t) {
            const uint32_t region = regions_.find(t);
            // Triangles without area join the face before them, and so add no face that nobody could see.
            const bool opensFace = region == t && (t == 0 || areaNormals_[t] != Vec3f(0));
            faceOf_[t] = opensFace ? static_cast<uint32_t>(faces.size()) : faceOf_[region == t ? t - 1 : region];
            if (opensFace)
                faces.push_back({.color = mesh_.triangleColors.empty() ? kNoColor : mesh_.triangleColors[t],
                                 .finish = mesh_.triangleFinishes.empty() ? 0 : mesh_.triangleFinishes[t],
                                 .source = mesh_.triangleSources.empty() ? 0 : mesh_.triangleSources[t]});
            ++faces[faceOf_[t]].triangles.count;
        }
        for (size_t f = 1; f < faces.size(); ++f) faces[f].triangles.first = faces[f - 1].triangles.end();
    }

    void emitTriangles() {
        Shell& shell = out_.shell;
        shell.triangles.resize(mesh_.triangles.size());
        std::vector<uint32_t> filled(shell.faces.size());
        std::vector<uint32_t> indexOf(cornerCount());
        for (uint32_t t = 0; t < faceOf_.size(); ++t) {
            Triangle& triangle = shell.triangles[shell.faces[faceOf_[t]].triangles.first + filled[faceOf_[t]]++];
            for (uint32_t c = 3 * t; c < 3 * t + 3; ++c) {
                const uint32_t fan = fans_.find(c);
                if (fan == c) {
                    indexOf[c] = static_cast<uint32_t>(shell.positions.size());
                    shell.positions.push_back(position(c));
                    shell.normals.emplace_back(0);
                    if (!mesh_.colors.empty()) shell.colors.push_back(mesh_.colors[given(c)]);
                    if (!mesh_.uvs.empty()) shell.uvs.push_back(mesh_.uvs[given(c)]);
                }
                triangle[static_cast<int>(c % 3)] = indexOf[fan];
                shell.normals[indexOf[fan]] += cornerNormal(c);
            }
        }
        for (Vec3f& normal : shell.normals) normal = Vec3f(normalizedOr(Vec3(normal), Vec3(0, 0, 1)));
    }

    // Weighted by area, so that a large flat side stays flat beside the small triangles of its fillet.
    Vec3f cornerNormal(uint32_t corner) const {
        const Vec3f& own = areaNormals_[corner / 3];
        if (mesh_.normals.empty()) return own;
        const Vec3f authors = normalizedOr(mesh_.normals[given(corner)], normalizedOr(own, Vec3f(0)));
        return glm::dot(authors, own) < 0 ? -authors : authors;
    }

    Vec3 headingOf(const Crease& border) const {
        return normalizedOr(Vec3(position(nextCorner(border.corner)) - position(border.corner)), Vec3(0));
    }

    // Chains the creases between each pair of faces into polylines. An open border also ends at its corners.
    void emitEdges() {
        for (Crease& crease : creases_) {
            crease.leftFace = faceOf_[crease.leftFace];
            if (crease.rightFace != kNoIndex) crease.rightFace = faceOf_[crease.rightFace];
            if (crease.leftFace <= crease.rightFace) continue;
            std::swap(crease.leftFace, crease.rightFace);
            std::swap(crease.from, crease.to);
        }
        const auto key = [](const Crease& c) { return std::tuple(c.leftFace, c.rightFace, c.from); };
        std::ranges::sort(creases_, {}, key);
        std::vector<uint32_t> following(creases_.size(), kNoIndex);
        std::vector<bool> followsAnother(creases_.size());
        for (size_t i = 0; i < creases_.size(); ++i) {
            const std::tuple wanted(creases_[i].leftFace, creases_[i].rightFace, creases_[i].to);
            const size_t next = std::ranges::lower_bound(creases_, wanted, {}, key) - creases_.begin();
            if (next == creases_.size() || key(creases_[next]) != wanted || followsAnother[next]) continue;
            if (creases_[i].rightFace == kNoIndex &&
                glm::dot(headingOf(creases_[i]), headingOf(creases_[next])) < smoothCosine_)
                continue;
            following[i] = static_cast<uint32_t>(next);
            followsAnother[next] = true;
        }
        std::vector<bool> done(creases_.size());
        for (const bool rings : {false, true}) {
            for (uint32_t i = 0; i < creases_.size(); ++i) {
                if (!done[i] && (rings || !followsAnother[i])) emitChain(i, following, done);
            }
        }
    }

    void emitChain(uint32_t start, const std::vector<uint32_t>& following, std::vector<bool>& done) {
        std::vector<Vec3f>& points = out_.lines.points;
        const auto pointOf = [&](const Crease& c, uint32_t vertex) {
            return position(welded(c.corner) == vertex ? c.corner : nextCorner(c.corner));
        };
        Edge edge{{static_cast<uint32_t>(points.size()), 1}, creases_[start].leftFace, creases_[start].rightFace};
        points.push_back(pointOf(creases_[start], creases_[start].from));
        for (uint32_t i = start; i != kNoIndex && !done[i]; i = following[i]) {
            done[i] = true;
            points.push_back(pointOf(creases_[i], creases_[i].to));
            ++edge.points.count;
        }
        out_.lines.edges.push_back(edge);
        const Vec3f& first = points[edge.points.first];
        if (first == points.back()) return;
        addVertex(creases_[start].from, first);
        addVertex(lastVertex(start, following), points.back());
    }

    uint32_t lastVertex(uint32_t crease, const std::vector<uint32_t>& following) const {
        while (following[crease] != kNoIndex) crease = following[crease];
        return creases_[crease].to;
    }

    void addVertex(uint32_t vertex, const Vec3f& point) {
        isVertex_.resize(weldedCount_);
        if (!isVertex_[vertex]) out_.vertices.push_back({out_.absolute(point)});
        isVertex_[vertex] = true;
    }

    BareMesh mesh_;
    std::vector<std::pair<uint32_t, uint32_t>> bends_;  // the two sides of each smooth edge that is not flat
    Geometry out_;
    std::vector<uint32_t> weldedOf_;
    size_t weldedCount_ = 0;
    std::vector<Vec3f> areaNormals_;
    DisjointSets fans_;     // corners that share a position and a normal
    DisjointSets regions_;  // triangles of one face
    DisjointSets bodies_;   // triangles that hang together
    std::vector<uint32_t> faceOf_;
    std::vector<Crease> creases_;  // these name triangles until emitEdges() turns them into faces
    std::vector<bool> isVertex_;
    bool watertight_ = true;
    double smoothCosine_ = std::cos(kCreaseAngle);
};

}  // namespace

void addPolygon(BareMesh& mesh, std::vector<uint32_t> corners) {
    const auto at = [&](size_t i) { return Vec3(mesh.positions[corners[i % corners.size()]]); };
    Vec3 normal(0);
    for (size_t i = 1; i + 1 < corners.size(); ++i) normal += glm::cross(at(i) - at(0), at(i + 1) - at(0));
    const auto turn = [&](size_t a, size_t b, size_t c) {
        return glm::dot(glm::cross(at(b) - at(a), at(c) - at(a)), normal);
    };
    const auto isEar = [&](size_t i) {
        for (size_t j = i + 3; j < i + corners.size(); ++j) {
            if (turn(i, i + 1, j) > 0 && turn(i + 1, i + 2, j) > 0 && turn(i + 2, i, j) >= 0) return false;
        }
        return turn(i, i + 1, i + 2) > 0;
    };
    while (corners.size() >= 3) {
        size_t i = 0;
        while (corners.size() > 3 && i < corners.size() && !isEar(i)) ++i;
        mesh.triangles.emplace_back(corners[i % corners.size()], corners[(i + 1) % corners.size()],
                                    corners[(i + 2) % corners.size()]);
        corners.erase(corners.begin() + static_cast<ptrdiff_t>((i + 1) % corners.size()));
    }
}

Geometry geometryFromMesh(BareMesh mesh) {
    return MeshAnalysis(std::move(mesh)).run();
}

}  // namespace trammel
