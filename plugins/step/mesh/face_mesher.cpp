#include "plugins/step/mesh/face_mesher.h"

#include <bit>

#include "plugins/step/mesh/ruler.h"
#include "plugins/step/mesh/stitch.h"
#include "plugins/step/mesh/strip.h"

namespace trammel::step {
namespace {

constexpr size_t kMostNodes = 1 << 20;

// Kept from face to face, as most faces take less time than allocating for them would.
struct Workspace {
    Triangulation triangulation;
    std::vector<Triangulation::Point> lattice;
    std::vector<Stretch> stretches;
    std::vector<Triangle> triangles;
    std::vector<uint32_t> numbers;
};

class FaceMesher {
public:
    FaceMesher(Surface& surface, const Tolerance& tolerance, Workspace& workspace)
        : surface_(surface), tolerance_(tolerance), work_(workspace), mesh_(workspace.triangulation) {}

    FaceMesh run(const Boundary& boundary, const Vec3& origin) {
        Domain domain = layOut(surface_, boundary, tolerance_);
        for (Contour& contour : domain.contours) {
            rings_.push_back({static_cast<uint32_t>(nodes_.size()), static_cast<uint32_t>(contour.nodes.size())});
            if (nodes_.empty()) {
                nodes_ = std::move(contour.nodes);
            } else {
                nodes_.insert(nodes_.end(), contour.nodes.begin(), contour.nodes.end());
            }
        }
        if (!isRuled() || rings_.size() > 1 || !triangulateStrip(nodes_, tolerance_, work_.triangles))
            triangulate(domain);
        for (const Contour& contour : domain.contours) {
            if (contour.loop != kNoIndex) domain.reversed[contour.loop] = contour.reversed;
        }
        result_.reversedLoops = std::move(domain.reversed);
        output(origin);
        return std::move(result_);
    }

private:
    bool isPlane() const { return surface_.form.kind == FormKind::Plane; }
    bool isRuled() const {
        return isPlane() || surface_.form.kind == FormKind::Cylinder || surface_.form.kind == FormKind::Cone;
    }

    void triangulate(Domain& domain) {
        placeOnLattice();
        const auto boundaryNodes = static_cast<uint32_t>(nodes_.size());
        mesh_.start(work_.lattice);
        nodes_.resize(nodes_.size() + Triangulation::kFrameVertices);
        work_.stretches.clear();
        for (const Range& ring : rings_) {
            for (uint32_t i = ring.first; i < ring.end(); ++i) {
                work_.stretches.emplace_back(i, i + 1 < ring.end() ? i + 1 : ring.first);
                mesh_.constrain(mesh_.vertexOf(i), mesh_.vertexOf(work_.stretches.back().second));
            }
        }
        mesh_.markInside();
        const bool exact = checkSides(domain);
        for (const uint32_t vertex : mesh_.crossings()) {
            result_.crossedEdges.push_back(nodes_[vertex].edge);
            result_.crossedEdges.push_back(nodes_[(vertex + boundaryNodes - 1) % boundaryNodes].edge);
        }
        if (!isPlane()) {
            seed();
            refine();
        }
        mesh_.collect(work_.triangles);
        if (!isPlane()) checkFolds();
        if (!exact) stitch(nodes_, work_.stretches, tolerance_.chord, work_.triangles);
    }

    void placeOnLattice() {
        Box2 box;
        for (const Node& node : nodes_) box.add(node.uv);
        // A cell's diagonal strays as far as its two sides together, and turns farther than either.
        const Tolerance perSide = isRuled() ? tolerance_ : Tolerance{0.45 * tolerance_.chord, 0.7 * tolerance_.angle};
        for (int axis = 0; axis < 2; ++axis) {
            const double size = box.size()[axis];
            const bool plain = isPlane() || size == 0;
            rulers_.push_back(plain ? Ruler({box.min[axis], box.max[axis]}, size)
                                    : Ruler(surface_, axis, box, perSide));
        }
        const double longest = std::max(rulers_[0].length(), rulers_[1].length());
        if (!(longest > 1e-30 && longest < kInfinity)) throw MeshFailure("it has no size");
        scale_ = Triangulation::kExtent / longest;
        work_.lattice.clear();
        for (const Node& node : nodes_)
            work_.lattice.push_back(snap({rulers_[0].markOf(node.uv.x), rulers_[1].markOf(node.uv.y)}));
    }

    Triangulation::Point snap(const Vec2& marks) const {
        return glm::clamp(marks * scale_ + 0.5, 0.0, 1.0 * Triangulation::kExtent);
    }

    Vec2 uvOf(const Vec2& point) const {
        return {rulers_[0].valueAt(point.x / scale_), rulers_[1].valueAt(point.y / scale_)};
    }

    // Turns each ring so that the inside is on its left. True if the triangles are then bounded by just the rings.
    bool checkSides(Domain& domain) {
        bool exact = true;
        for (size_t r = 0; r < rings_.size(); ++r) {
            const std::span stretches = std::span(work_.stretches).subspan(rings_[r].first, rings_[r].count);
            int64_t votes = 0;
            for (const auto& [from, to] : stretches) {
                votes += mesh_.sideOf(mesh_.vertexOf(from), mesh_.vertexOf(to));
                exact = exact && nodes_[from].point == nodes_[mesh_.vertexOf(from)].point;
            }
            exact = exact && std::abs(votes) == std::ssize(stretches);
            if (2 * votes >= -std::ssize(stretches)) continue;
            domain.contours[r].reversed = !domain.contours[r].reversed;
            for (auto& [from, to] : stretches) std::swap(from, to);
        }
        return exact;
    }

    uint32_t insert(const Triangulation::Point& point, uint32_t near, const Footprint* known) {
        const uint32_t vertex = mesh_.insertInside(point, near);
        if (vertex == kNoIndex) return near;
        const Footprint footprint = known != nullptr ? *known : surface_.footprint(uvOf(point));
        if (nodes_.size() >= kMostNodes || !isFinite(footprint.position)) throw MeshFailure("its surface is too wild");
        nodes_.push_back({footprint, footprint.position});
        return vertex;
    }

    // Inserts the corners of the unit cells, but for those that would make slivers with the boundary.
    void seed() {
        constexpr double kClearance = 0.35;
        const glm::ivec2 cells(rulers_[0].length(), rulers_[1].length());
        if (cells.x < 2 || cells.y < 2) return;
        // For each row, the places where the boundary crosses it.
        std::vector<std::vector<std::pair<double, uint32_t>>> rows(cells.y + 1);
        std::vector<bool> crowded(rows.size() * (cells.x + 1));
        const auto indexOf = [&](const glm::ivec2& corner) { return corner.y * (cells.x + 1) + corner.x; };
        for (const auto& [from, to] : work_.stretches) {
            const Vec2 a = Vec2(work_.lattice[from]) / scale_;
            const Vec2 b = Vec2(work_.lattice[to]) / scale_;
            const int steps = static_cast<int>(glm::distance(a, b) * 4) + 1;
            for (int step = 0; step < steps; ++step) {
                const Vec2 p = glm::mix(a, b, 1.0 * step / steps);
                const glm::ivec2 corner(p + 0.5);
                if (squaredLength(p - Vec2(corner)) < kClearance * kClearance) crowded[indexOf(corner)] = true;
            }
            for (int y = static_cast<int>(std::min(a.y, b.y)) + 1; y <= std::max(a.y, b.y); ++y)
                rows[y].emplace_back(std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)), mesh_.vertexOf(from));
        }
        // Coarse rows go first, so that a new point has neighbours on both sides and flips few edges.
        for (int stride = static_cast<int>(std::bit_floor<unsigned>(cells.y - 1)); stride > 0; stride /= 2) {
            for (int y = stride; y < cells.y; y += 2 * stride) {
                std::ranges::sort(rows[y]);
                for (size_t i = 0; i + 1 < rows[y].size(); i += 2) {
                    uint32_t near = rows[y][i].second;
                    for (int x = static_cast<int>(rows[y][i].first) + 1; x < rows[y][i + 1].first; ++x) {
                        if (!crowded[indexOf({x, y})]) near = insert(snap({x, y}), near, nullptr);
                    }
                }
            }
        }
    }

    // Splits edges that stray from the surface or turn too far, and then triangles whose middle strays.
    void refine() {
        const double chord = tolerance_.chord;
        const double leastCosine = std::cos(2 * tolerance_.angle);
        const auto strayOf = [](const Footprint& middle, const Vec3& p) {
            return std::abs(glm::dot(middle.position - p, middle.normal));
        };
        std::vector<bool> suspect;
        const auto checkEdge = [&](uint32_t from, uint32_t to) {
            const Node& a = nodes_[from];
            const Node& b = nodes_[to];
            const Triangulation::Point point = (mesh_.pointOf(from) + mesh_.pointOf(to)) / 2;
            const Footprint middle = surface_.footprint(uvOf(point));
            const double reach =
                squaredLength(middle.position - a.position) + squaredLength(middle.position - b.position);
            if (reach < chord * chord) return;
            const double stray = strayOf(middle, (a.position + b.position) / 2.0);
            const double cosine = glm::dot(a.normal, b.normal);
            if (stray > chord || (cosine < leastCosine && stray > chord / 10)) {
                insert(point, from, &middle);
            } else if (stray > 0.7 * chord) {
                suspect.resize(nodes_.size());
                suspect[from] = suspect[to] = true;
            }
        };
        mesh_.visitNewEdges(checkEdge);
        if (suspect.empty() || isRuled()) return;
        suspect.resize(nodes_.size());
        mesh_.collect(work_.triangles);
        for (const Triangle& t : work_.triangles) {
            if (int{suspect[t.x]} + int{suspect[t.y]} + int{suspect[t.z]} < 2) continue;
            const Triangulation::Point point = (mesh_.pointOf(t.x) + mesh_.pointOf(t.y) + mesh_.pointOf(t.z)) / 3;
            const Footprint middle = surface_.footprint(uvOf(point));
            if (strayOf(middle, (nodes_[t.x].position + nodes_[t.y].position + nodes_[t.z].position) / 3.0) > chord)
                insert(point, t.x, &middle);
        }
        mesh_.visitNewEdges(checkEdge);
    }

    // A fold that is narrower than the chord is within the tolerance like any other error.
    void checkFolds() const {
        for (const Triangle& t : work_.triangles) {
            const Node& a = nodes_[t.x];
            const Node& b = nodes_[t.y];
            const Node& c = nodes_[t.z];
            const Vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
            if (glm::dot(normal, a.normal + b.normal + c.normal) < 0 &&
                widthOf(a.position, b.position, c.position) > 2 * tolerance_.chord)
                throw MeshFailure("its triangles fold");
        }
    }

    void output(const Vec3& origin) {
        // Triangles along a pole have no area. A face that has no others keeps them, as a sign that it was meshed.
        std::vector<Triangle>& triangles = work_.triangles;
        const auto isSound = [&](const Triangle& t) {
            return nodes_[t.x].point != nodes_[t.y].point && nodes_[t.y].point != nodes_[t.z].point &&
                   nodes_[t.z].point != nodes_[t.x].point;
        };
        if (triangles.empty()) throw MeshFailure("it has no area");
        if (!surface_.poles.empty() && std::ranges::any_of(triangles, isSound))
            std::erase_if(triangles, std::not_fn(isSound));
        work_.numbers.assign(nodes_.size(), kNoIndex);
        result_.vertices.reserve(nodes_.size());
        for (Triangle& triangle : triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                const Node& node = nodes_[triangle[corner]];
                uint32_t& number = work_.numbers[triangle[corner]];
                if (number == kNoIndex) {
                    number = static_cast<uint32_t>(result_.vertices.size());
                    const Vec3f position(node.point - origin);
                    if (!isFinite(position) || !isFinite(node.normal)) throw MeshFailure("it is too far away");
                    result_.vertices.push_back(
                        {position, node.normal != Vec3(0) ? Vec3f(node.normal) : Vec3f(0, 0, 1)});
                }
                triangle[corner] = number;
            }
        }
        result_.triangles = triangles;
    }

    Surface& surface_;
    Tolerance tolerance_;
    Workspace& work_;
    Triangulation& mesh_;
    std::vector<Node> nodes_;  // by the triangulation's vertex numbers
    std::vector<Range> rings_;
    std::vector<Ruler> rulers_;
    double scale_ = 1;  // lattice units in a unit of the rulers
    FaceMesh result_;
};

}  // namespace

FaceMesh meshFace(Surface& surface, const Boundary& boundary, const Tolerance& tolerance, const Vec3& origin) {
    thread_local Workspace workspace;
    return FaceMesher(surface, tolerance, workspace).run(boundary, origin);
}

}  // namespace trammel::step
