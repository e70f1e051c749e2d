#include "core/query/picker.h"

#include <set>
#include <tuple>
#include <utility>

namespace trammel {
namespace {

// How far behind a face an edge may lie and still count as on it, in pixels.
constexpr double kDepthSlack = 1.5;

// From the world to where a geometry's floats are.
Mat4 inverseOfAffine(const Mat4& world, const Vec3& origin = Vec3(0)) {
    const Mat3 linear = glm::inverse(Mat3(world));
    return fromAxes(linear[0], linear[1], linear[2], linear * -Vec3(world[3]) - origin);
}

// A ray in some local coordinates. Its direction is not normalised there, so that distances stay the world's.
struct LocalRay {
    explicit LocalRay(const Ray& ray) : origin(ray.origin), direction(ray.direction), start(ray.start) {}
    LocalRay(const Ray& ray, const Mat4& toLocal)
        : origin(transformPoint(toLocal, ray.origin)),
          direction(transformVector(toLocal, ray.direction)),
          start(ray.start) {
        // An axis that it runs across gets a pace so slow that it never leaves a slab that it is in.
        for (int axis = 0; axis < 3; ++axis) slowness[axis] = direction[axis] != 0 ? 1 / direction[axis] : 1e290;
    }

    // Where it enters a box grown by `margin`; infinity if it misses.
    double enter(const Box& box, double margin = 0) const {
        const Vec3 a = (box.min - origin - (margin + 1e-200)) * slowness;
        const Vec3 b = (box.max - origin + (margin + 1e-200)) * slowness;
        const double in =
            std::max(std::max(std::min(a.x, b.x), std::min(a.y, b.y)), std::max(std::min(a.z, b.z), start));
        const double out = std::min(std::min(std::max(a.x, b.x), std::max(a.y, b.y)), std::max(a.z, b.z));
        return in <= out ? in : kInfinity;
    }

    // Cramer's rule for origin + t direction = a + u (b - a) + v (c - a). The slack closes the joints between
    // triangles.
    double hit(const Vec3& a, const Vec3& b, const Vec3& c) const {
        constexpr double kSlack = 1e-9;
        const Vec3 normal = glm::cross(b - a, c - a);
        const double determinant = glm::dot(direction, normal);
        const Vec3 moment = glm::cross(a - origin, direction);
        const double u = glm::dot(c - a, moment) / determinant;
        const double v = glm::dot(b - a, moment) / -determinant;
        const double t = glm::dot(a - origin, normal) / determinant;
        return u >= -kSlack && v >= -kSlack && u + v <= 1 + kSlack && t >= start ? t : kInfinity;
    }

    Vec3 origin;
    Vec3 direction;
    double start;
    Vec3 slowness{0};
};

// The ray under the cursor, widened by the aperture.
struct Beam {
    Beam(const Camera& camera, const Vec2& pixel, double aperture, const Mat4& localToWorld)
        : camera(camera), toWorld(localToWorld), ray(camera.rayThrough(pixel), inverseOfAffine(localToWorld)) {
        const Mat3 toLocal = glm::inverse(Mat3(localToWorld));
        const double scale = uniformScale(localToWorld);
        localAperture =
            aperture *
            (scale > 0 ? 1 / scale
                       : std::sqrt(squaredLength(toLocal[0]) + squaredLength(toLocal[1]) + squaredLength(toLocal[2])));
    }

    double operator()(const Box& box) const {
        if (!camera.isPerspective()) return ray.enter(box, localAperture * flatPixel);
        const Box placed = transformBox(toWorld, box);
        return ray.enter(box,
                         localAperture * camera.pixelSize(camera.depthOf(placed.center()) + placed.diagonal() / 2));
    }

    const Camera& camera;
    Mat4 toWorld;
    LocalRay ray;
    double localAperture;
    double flatPixel = camera.pixelSize(0);
};

// The point of a stretch that is nearest to a pixel on the screen, if some of the stretch is in front of the eye.
std::optional<Vec3> nearestOnScreen(const Camera& camera, const Vec2& pixel, Vec3 a, Vec3 b) {
    if (!camera.clipToFront(a, b)) return std::nullopt;
    const double s = nearestOnStretch(camera.project(a), camera.project(b), pixel);
    const double sizeA = camera.pixelSize(camera.depthOf(a));
    const double sizeB = camera.pixelSize(camera.depthOf(b));
    return glm::mix(a, b, s * sizeA / (s * sizeA + (1 - s) * sizeB));
}

}  // namespace

bool isPickable(const Item& item) {
    return item.isShown() && item.look->flag(Attribute::Selectable) && !item.look->flag(Attribute::Ghosted);
}

bool isPickable(const Item& item, Element element) {
    using enum Attribute;
    const auto allows = [&](Attribute visible, Attribute selectable) {
        return item.look->flag(visible) && item.look->flag(selectable);
    };
    if (element.kind == ElementKind::Whole) return true;
    if (element.kind == ElementKind::Face) return allows(FacesVisible, FacesSelectable);
    if (element.kind == ElementKind::Point) return allows(MarkersVisible, MarkersSelectable);
    const Geometry& geometry = *item.geometryOf(element);
    const bool isFree =
        element.kind == ElementKind::Edge ? geometry.lines.edges[element.index].isFree() : geometry.shell.faces.empty();
    return isFree ? allows(LinesVisible, LinesSelectable) : allows(EdgesVisible, EdgesSelectable);
}

bool Picker::counts(uint32_t index) const {
    const Item& item = (*snapshot_)[index];
    return index >= root_ && index < (*snapshot_)[root_].end && isPickable(item) &&
           item.pickPriority() >= leastPriority_;
}

void Picker::prepare(const SnapshotPtr& snapshot) {
    follow(snapshot);
    indexes_->buildAll(*snapshot);
}

void Picker::follow(const SnapshotPtr& snapshot) {
    const bool stale = !snapshot_ || snapshot_->placementRevision() != snapshot->placementRevision();
    if (std::exchange(snapshot_, snapshot) != snapshot) {
        std::set<double, std::greater<>> priorities;
        for (const auto& chunk : snapshot->chunks())
            priorities.insert(chunk->priorities.begin(), chunk->priorities.end());
        priorities_.assign(priorities.begin(), priorities.end());
    }
    leastPriority_ = -kInfinity;
    if (!stale) return;
    const Box shown = snapshot->shownBounds();
    center_ = shown.empty() ? Vec3(0) : shown.center();
    items_ = Bvh(snapshot->size(), [&](uint32_t i) {
        const Box& box = (*snapshot)[i].bounds;
        return Box{box.min - center_, box.max - center_};
    });
}

template <class OnHit>
void Picker::castRay(const Ray& ray, const double& limit, const OnHit& onHit) const {
    const auto castAt = [&](uint32_t index, bool onCap) {
        const Item& item = (*snapshot_)[index];
        const GeometryPtr& geometry = item.geometryOf({.onCap = onCap});
        const Shell& shell = geometry->shell;
        const LocalRay local(ray, inverseOfAffine(item.world, geometry->origin));
        const auto visit = [&](uint32_t t) {
            const Triangle& corners = shell.triangles[t];
            const double distance =
                local.hit(shell.positions[corners.x], shell.positions[corners.y], shell.positions[corners.z]);
            if (distance >= limit || (!onCap && snapshot_->isCutAway(item, ray.at(distance)))) return;
            onHit(Pick{index, {ElementKind::Face, faceOfTriangle(shell, t), onCap}, ray.at(distance)}, distance,
                  corners);
        };
        indexes_->of(geometry)->triangles.traverse([&](const Box& box) { return local.enter(box); }, limit, visit);
    };
    const LocalRay worldRay(ray, translation(-center_));
    const auto visitItem = [&](uint32_t index) {
        const Item& item = (*snapshot_)[index];
        const Box bounds{item.bounds.min - center_, item.bounds.max - center_};
        if (!counts(index) || !isPickable(item, {ElementKind::Face}) ||
            worldRay.enter(bounds, bounds.diagonal() * 1e-6) == kInfinity)
            return;
        castAt(index, false);
        if (item.cap) castAt(index, true);
    };
    items_.traverse([&](const Box& box) { return worldRay.enter(box); }, limit, visitItem);
}

std::vector<Pick> Picker::facesUnder(const SnapshotPtr& snapshot, const Camera& camera, const Vec2& pixel) {
    follow(snapshot);
    std::vector<Pick> hits;
    castRay(camera.rayThrough(pixel), kInfinity, [&](const Pick& hit, double /*distance*/, const Triangle&) {
        if (camera.isBetweenPlanes(hit.point)) hits.push_back(hit);
    });
    std::ranges::sort(hits, {}, [&](const Pick& hit) { return camera.depthOf(hit.point); });
    std::set<std::pair<uint32_t, Element>> seen;
    std::vector<Pick> faces;
    for (const Pick& hit : hits) {
        if (seen.emplace(hit.item, hit.element).second) faces.push_back(hit);
    }
    return faces;
}

// One pick. In a dense model the aperture holds thousands of edges, most of them hidden, so it looks near the cursor
// first, and remembers the triangles that have hidden something, which mostly hide the next candidate too.
class Picker::Search {
public:
    Search(const Picker& picker, const Camera& camera, const Vec2& pixel, const PickOptions& options)
        : picker_(picker), snapshot_(*picker.snapshot_), camera_(camera), pixel_(pixel), options_(options) {}

    std::optional<Pick> run() {
        const std::optional<Pick> face = options_.faces || options_.only == ElementKind::Face
                                             ? nearestFace(camera_.rayThrough(pixel_), kInfinity)
                                             : std::nullopt;
        if (options_.only == ElementKind::Face) return face;
        if (face) limitToCover();
        gatherBodies();
        for (const ElementKind kind : {ElementKind::Vertex, ElementKind::Point, ElementKind::Edge}) {
            if (options_.only && (kind == ElementKind::Edge) != (options_.only == ElementKind::Edge)) continue;
            for (const auto& [from, to] : {std::pair(0.0, 0.5), std::pair(0.5, 1.5), std::pair(1.5, kInfinity)}) {
                if (const std::optional<Pick> found = nearestInSight(kind, from, std::min(to, options_.aperture)))
                    return found;
            }
        }
        return options_.only ? std::nullopt : face;
    }

private:
    struct Body {
        uint32_t item;
        bool onCap;
        bool hasEdges;
        const Geometry& geometry;
        std::shared_ptr<const GeometryIndex> trees;
        Beam beam;
    };

    struct Candidate {
        Pick pick;
        double pixels;
        double depth;
    };

    struct Cover {
        const Item* item;
        bool onCap;
        std::array<Vec3, 3> corners;
    };

    std::optional<Pick> nearestFace(const Ray& ray, double limit) {
        std::optional<Pick> nearest;
        Triangle triangle(0);
        const bool takesAny = limit < kInfinity;
        picker_.castRay(ray, limit, [&](const Pick& hit, double distance, const Triangle& corners) {
            if (!camera_.isBetweenPlanes(hit.point)) return;
            limit = takesAny ? -kInfinity : distance;
            nearest = hit;
            triangle = corners;
        });
        if (!nearest) return nearest;
        const Item& item = snapshot_[nearest->item];
        const Geometry& geometry = *item.geometryOf(nearest->element);
        Cover& cover = covers_.emplace_back(Cover{&item, nearest->element.onCap});
        for (int i = 0; i < 3; ++i)
            cover.corners[i] = transformPoint(item.world, geometry.absolute(geometry.shell.positions[triangle[i]]));
        return nearest;
    }

    double distanceTo(const Cover& cover, const Ray& ray) const {
        const double distance = LocalRay(ray).hit(cover.corners[0], cover.corners[1], cover.corners[2]);
        return distance < kInfinity && (cover.onCap || !snapshot_.isCutAway(*cover.item, ray.at(distance))) ? distance
                                                                                                            : kInfinity;
    }

    // If the triangle under the cursor fills the aperture, nothing behind it counts.
    void limitToCover() {
        limit_ = -kInfinity;
        for (const Vec2& way : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)})
            limit_ = std::max(limit_, distanceTo(covers_[0], camera_.rayThrough(pixel_ + way * options_.aperture)));
        if (limit_ < kInfinity) limit_ += (kDepthSlack + options_.aperture) * camera_.pixelSize(limit_);
    }

    void gatherBodies() {
        const Beam wide(camera_, pixel_, options_.aperture, translation(picker_.center_));
        picker_.items_.traverse(wide, limit_, [&](uint32_t index) {
            const Item& item = snapshot_[index];
            const double reached = wide({item.bounds.min - picker_.center_, item.bounds.max - picker_.center_});
            if (reached == kInfinity || reached > limit_ || !picker_.counts(index)) return;
            const double pixels = item.bounds.diagonal() / camera_.pixelSize(camera_.depthOf(item.bounds.center()));
            const bool hasEdges = options_.edges && (std::abs(pixels) >= kLeastPixelsForEdges || !options_.faces ||
                                                     options_.only || item.geometry->shell.triangles.empty());
            if (!hasEdges && options_.edges && item.geometry->points.positions.empty()) return;
            for (const bool onCap : {false, true}) {
                if (const GeometryPtr& geometry = item.geometryOf({.onCap = onCap}))
                    bodies_.push_back({index,
                                       onCap,
                                       hasEdges,
                                       *geometry,
                                       picker_.indexes_->of(geometry),
                                       {camera_, pixel_, 1, item.world * translation(geometry->origin)}});
            }
        });
    }

    void gatherCandidates(const Body& body, ElementKind kind, double from, double to) {
        Beam beam = body.beam;
        beam.localAperture *= to;
        const Geometry& geometry = body.geometry;
        const auto placed = [&](const Vec3& point) { return transformPoint(beam.toWorld, point); };
        const auto offer = [&](uint32_t index, const Vec3& point) {
            const double pixels = glm::distance(camera_.project(point), pixel_);
            if (pixels < from || pixels > to || (!body.onCap && snapshot_.isCutAway(snapshot_[body.item], point)))
                return;
            if (!camera_.isBetweenPlanes(point) || !isPickable(snapshot_[body.item], {kind, index, body.onCap})) return;
            const double depth = camera_.depthOf(point);
            if (depth > 0 || !camera_.isPerspective())
                candidates_.push_back({{body.item, {kind, index, body.onCap}, point}, pixels, depth});
        };
        if (kind == ElementKind::Point)
            body.trees->points.traverse(beam, limit_,
                                        [&](uint32_t i) { offer(i, placed(geometry.points.positions[i])); });
        if (kind == ElementKind::Vertex && body.hasEdges)
            body.trees->vertices.traverse(beam, limit_, [&](uint32_t i) {
                offer(i, transformPoint(snapshot_[body.item].world, geometry.vertices[i].position));
            });
        if (kind != ElementKind::Edge) return;
        body.trees->stretches.traverse(beam, limit_, [&](uint32_t i) {
            const Vec3 a = geometry.lines.points[i];
            const Vec3 b = geometry.lines.points[i + 1];
            if (beam({glm::min(a, b), glm::max(a, b)}) == kInfinity) return;
            const uint32_t edge = edgeOfPoint(geometry.lines, i);
            if (!body.hasEdges && !geometry.lines.edges[edge].isFree()) return;
            if (const auto point = nearestOnScreen(camera_, pixel_, placed(a), placed(b))) offer(edge, *point);
        });
    }

    // Of those between two distances from the cursor.
    std::optional<Pick> nearestInSight(ElementKind kind, double from, double to) {
        candidates_.clear();
        for (const Body& body : bodies_) gatherCandidates(body, kind, from, to);
        // Distances are rounded, so that of two edges that fall together on the screen the nearer one is taken.
        std::ranges::sort(candidates_, {},
                          [](const Candidate& c) { return std::pair(std::floor(c.pixels + 0.5), c.depth); });
        for (const Candidate& candidate : candidates_) {
            if (!options_.faces) return candidate.pick;
            const Ray ray = camera_.rayThrough(camera_.project(candidate.pick.point));
            const double limit = glm::dot(candidate.pick.point - ray.origin, ray.direction) -
                                 kDepthSlack * camera_.pixelSize(candidate.depth);
            if (std::ranges::none_of(covers_, [&](const Cover& cover) { return distanceTo(cover, ray) < limit; }) &&
                !nearestFace(ray, limit))
                return candidate.pick;
        }
        return std::nullopt;
    }

    const Picker& picker_;
    const Snapshot& snapshot_;
    const Camera& camera_;
    Vec2 pixel_;
    const PickOptions& options_;
    double limit_ = kInfinity;
    std::vector<Body> bodies_;
    std::vector<Cover> covers_;
    std::vector<Candidate> candidates_;
};

std::optional<Pick> Picker::pick(const SnapshotPtr& snapshot, const Camera& camera, const Vec2& pixel,
                                 const PickOptions& options) {
    follow(snapshot);
    for (const double priority : priorities_) {
        leastPriority_ = priority;
        if (const std::optional<Pick> found = Search(*this, camera, pixel, options).run()) return found;
    }
    return std::nullopt;
}

}  // namespace trammel
