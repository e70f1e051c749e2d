#include "core/query/picker.h"

#include <tuple>

#include <set>

namespace trammel {
namespace {

// How far behind a face an edge may lie and still count as on it, in pixels.
constexpr double kDepthSlack = 1.5;

// A ray in some local coordinates. Its direction is not normalised there, so that distances stay the world's.
struct LocalRay {
    LocalRay(const Ray& ray, const Mat4& toLocal)
        : origin(transformPoint(toLocal, ray.origin)),
          direction(transformVector(toLocal, ray.direction)),
          start(ray.start) {}

    // Where it enters a box grown by `margin`; infinity if it misses.
    double enter(const Box& box, double margin = 0) const {
        double in = start;
        double out = kInfinity;
        for (int axis = 0; axis < 3; ++axis) {
            const double low = box.min[axis] - margin - origin[axis];
            const double high = box.max[axis] + margin - origin[axis];
            if (direction[axis] == 0) {
                if (low > 0 || high < 0) return kInfinity;
                continue;
            }
            in = std::max(in, std::min(low / direction[axis], high / direction[axis]));
            out = std::min(out, std::max(low / direction[axis], high / direction[axis]));
        }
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
};

// The ray under the cursor, widened by the aperture.
struct Beam {
    Beam(const Camera& camera, const Vec2& pixel, double aperture, const Mat4& localToWorld)
        : camera(camera), toWorld(localToWorld), ray(camera.rayThrough(pixel), glm::inverse(localToWorld)) {
        const Mat3 toLocal = glm::inverse(Mat3(localToWorld));
        const double stretch =
            std::sqrt(squaredLength(toLocal[0]) + squaredLength(toLocal[1]) + squaredLength(toLocal[2]));
        localAperture = aperture * stretch;
    }

    double operator()(const Box& box) const {
        if (!camera.isPerspective()) return ray.enter(box, localAperture * camera.pixelSize(0));
        const Box placed = transformBox(toWorld, box);
        return ray.enter(box,
                         localAperture * camera.pixelSize(camera.depthOf(placed.center()) + placed.diagonal() / 2));
    }

    const Camera& camera;
    Mat4 toWorld;
    LocalRay ray;
    double localAperture;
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

struct Picker::Candidate {
    Pick pick;
    double pixels;
    double depth;
};

bool isPickable(const Item& item) {
    return item.isShown() && item.look->flag(Attribute::Selectable) && !item.look->flag(Attribute::Ghosted);
}

bool Picker::counts(uint32_t index) const {
    const Item& item = (*snapshot_)[index];
    return index >= root_ && index < (*snapshot_)[root_].end && isPickable(item) &&
           item.look->number(Attribute::PickPriority) >= leastPriority_;
}

std::optional<Pick> Picker::pick(const SnapshotPtr& snapshot, const Camera& camera, const Vec2& pixel,
                                 const PickOptions& options) {
    follow(snapshot);
    std::set<double, std::greater<>> priorities;
    items_.traverse(Beam(camera, pixel, options.aperture, translation(center_)), kInfinity, [&](uint32_t index) {
        priorities.insert((*snapshot)[index].look->number(Attribute::PickPriority));
    });
    for (const double priority : priorities) {
        leastPriority_ = priority;
        if (const std::optional<Pick> found = pickAmongEquals(camera, pixel, options)) return found;
    }
    return std::nullopt;
}

std::optional<Pick> Picker::pickAmongEquals(const Camera& camera, const Vec2& pixel, const PickOptions& options) const {
    std::vector<Candidate> near = candidates(camera, pixel, options);
    std::erase_if(near, [&](const Candidate& c) {
        const ElementKind kind = c.pick.element.kind == ElementKind::Point ? ElementKind::Vertex : c.pick.element.kind;
        return kind != options.only.value_or(kind);
    });
    // Distances are rounded, so that of two edges that fall together on the screen the nearer one is taken.
    std::ranges::sort(near, {}, [](const Candidate& c) {
        return std::tuple(-static_cast<int>(c.pick.element.kind), std::round(c.pixels), c.depth);
    });
    for (const Candidate& candidate : near) {
        if (!options.faces) return candidate.pick;
        const Ray ray = camera.rayThrough(camera.project(candidate.pick.point));
        const double distance = glm::dot(candidate.pick.point - ray.origin, ray.direction);
        if (!nearestFace(ray, distance - kDepthSlack * camera.pixelSize(candidate.depth))) return candidate.pick;
    }
    const bool wantsFace = options.only ? *options.only == ElementKind::Face : options.faces;
    return wantsFace ? nearestFace(camera.rayThrough(pixel)) : std::nullopt;
}

void Picker::prepare(const SnapshotPtr& snapshot) {
    follow(snapshot);
    indexes_->buildAll(*snapshot);
}

void Picker::follow(const SnapshotPtr& snapshot) {
    const bool stale = !snapshot_ || snapshot_->placementRevision() != snapshot->placementRevision();
    snapshot_ = snapshot;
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
        const LocalRay local(ray, glm::inverse(item.world * translation(geometry->origin)));
        const auto visit = [&](uint32_t t) {
            const Triangle& corners = shell.triangles[t];
            const double distance =
                local.hit(shell.positions[corners.x], shell.positions[corners.y], shell.positions[corners.z]);
            if (distance >= limit || (!onCap && snapshot_->isCutAway(item, ray.at(distance)))) return;
            onHit(Pick{index, {ElementKind::Face, faceOfTriangle(shell, t), onCap}, ray.at(distance)}, distance);
        };
        indexes_->of(geometry)->triangles.traverse([&](const Box& box) { return local.enter(box); }, limit, visit);
    };
    const LocalRay worldRay(ray, translation(-center_));
    const auto visitItem = [&](uint32_t index) {
        const Item& item = (*snapshot_)[index];
        const Box bounds{item.bounds.min - center_, item.bounds.max - center_};
        if (!counts(index) || worldRay.enter(bounds, bounds.diagonal() * 1e-6) == kInfinity) return;
        castAt(index, false);
        if (item.cap) castAt(index, true);
    };
    items_.traverse([&](const Box& box) { return worldRay.enter(box); }, limit, visitItem);
}

std::optional<Pick> Picker::nearestFace(const Ray& ray, double limit) const {
    std::optional<Pick> nearest;
    castRay(ray, limit, [&](const Pick& hit, double distance) {
        limit = distance;
        nearest = hit;
    });
    return nearest;
}

std::vector<Pick> Picker::facesUnder(const SnapshotPtr& snapshot, const Camera& camera, const Vec2& pixel) {
    follow(snapshot);
    std::vector<Pick> hits;
    castRay(camera.rayThrough(pixel), kInfinity, [&](const Pick& hit, double /*distance*/) { hits.push_back(hit); });
    std::ranges::sort(hits, {}, [&](const Pick& hit) { return camera.depthOf(hit.point); });
    std::set<std::pair<uint32_t, Element>> seen;
    std::vector<Pick> faces;
    for (const Pick& hit : hits) {
        if (seen.emplace(hit.item, hit.element).second) faces.push_back(hit);
    }
    return faces;
}

std::vector<Picker::Candidate> Picker::candidates(const Camera& camera, const Vec2& pixel,
                                                  const PickOptions& options) const {
    std::vector<Candidate> found;
    const auto search = [&](uint32_t index, bool onCap) {
        const Item& item = (*snapshot_)[index];
        const GeometryPtr& shared = item.geometryOf({.onCap = onCap});
        if (!counts(index) || !shared) return;
        const Geometry& geometry = *shared;
        const Beam beam(camera, pixel, options.aperture, item.world * translation(geometry.origin));
        if (beam({geometry.bounds.min - geometry.origin, geometry.bounds.max - geometry.origin}) == kInfinity) return;
        const auto placed = [&](const Vec3& point) { return transformPoint(beam.toWorld, point); };
        const auto offer = [&](Element element, const Vec3& point) {
            if (!onCap && snapshot_->isCutAway(item, point)) return;
            element.onCap = onCap;
            const double depth = camera.depthOf(point);
            const double pixels = glm::distance(camera.project(point), pixel);
            if (pixels <= options.aperture && (depth > 0 || !camera.isPerspective())) {
                found.push_back({{index, element, point}, pixels, depth});
            }
        };
        const std::shared_ptr<const GeometryIndex> trees = indexes_->of(shared);
        trees->points.traverse(
            beam, kInfinity, [&](uint32_t i) { offer({ElementKind::Point, i}, placed(geometry.points.positions[i])); });
        trees->stretches.traverse(beam, kInfinity, [&](uint32_t i) {
            const uint32_t edge = edgeOfPoint(geometry.lines, i);
            if (!options.edges && !geometry.lines.edges[edge].isFree()) return;
            const auto point =
                nearestOnScreen(camera, pixel, placed(geometry.lines.points[i]), placed(geometry.lines.points[i + 1]));
            if (point) offer({ElementKind::Edge, edge}, *point);
        });
        if (!options.edges) return;
        trees->vertices.traverse(beam, kInfinity, [&](uint32_t i) {
            offer({ElementKind::Vertex, i}, transformPoint(item.world, geometry.vertices[i].position));
        });
    };
    items_.traverse(Beam(camera, pixel, options.aperture, translation(center_)), kInfinity, [&](uint32_t index) {
        search(index, false);
        search(index, true);
    });
    return found;
}

}  // namespace trammel
