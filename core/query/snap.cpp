#include "core/query/snap.h"

#include "core/query/element_form.h"

namespace trammel {
namespace {

bool isRound(const Form& form) {
    return form.kind == FormKind::Circle || form.kind == FormKind::Ellipse;
}

// A picked element, in the world.
struct Feature {
    Feature(const Snapshot& snapshot, const Pick& pick)
        : pick(pick),
          item(snapshot[pick.item]),
          geometry(*item.geometryOf(pick.element)),
          form(placedForm(item, pick.element)) {
        hasExactForm = isAnalytic(form) && isAnalytic(storedForm(geometry, pick.element));
    }

    Vec3 placed(const Vec3f& point) const { return transformPoint(item.world, geometry.absolute(point)); }

    std::vector<Vec3> polyline(const Edge& edge) const {
        std::vector<Vec3> points;
        for (uint32_t i = edge.points.first; i < edge.points.end(); ++i)
            points.push_back(placed(geometry.lines.points[i]));
        return points;
    }

    Pick pick;
    const Item& item;
    const Geometry& geometry;
    Form form;
    bool hasExactForm = false;
};

class SnapFinder {
public:
    SnapFinder(const Snapshot& snapshot, const Camera& camera, const Vec2& pixel, const SnapOptions& options)
        : snapshot_(snapshot), camera_(camera), pixel_(pixel), options_(options) {}

    std::optional<Snap> best() const { return best_; }

    void offerPointsOf(const Feature& feature) {
        const Element element = feature.pick.element;
        if (element.kind == ElementKind::Edge) return offerEdge(feature);
        if (element.kind == ElementKind::Face) return offerFace(feature);
        const Corner corner = cornerOf(feature.geometry, element);
        offer(SnapKind::Vertex, feature, transformPoint(feature.item.world, corner.position), corner.exact);
    }

    void offerPlaceOn(const Feature& feature) {
        const bool exact = feature.hasExactForm && feature.form.kind != FormKind::Ellipse;
        const Vec3 point = ontoForm(feature.form, feature.pick.point);
        const bool isFace = feature.pick.element.kind == ElementKind::Face;
        offer(isFace ? SnapKind::OnFace : SnapKind::OnEdge, feature, point, exact);
        if (feature.form.kind != FormKind::Plane) return;
        // The two of the frame's coordinates that run most along the face are rounded.
        const Plane plane =
            Plane{feature.form.origin, feature.form.axis}.inLocal(translation(feature.item.explosion) * options_.frame);
        const Vec3 steep = glm::abs(plane.normal);
        const int across = steep.x >= std::max(steep.y, steep.z) ? 0 : steep.y >= steep.z ? 1 : 2;
        const double step = gridStep(camera_, point);
        Vec3 node =
            glm::round(transformPoint(glm::inverse(options_.frame), point - feature.item.explosion) / step) * step;
        node[across] -= plane.heightOf(node) / plane.normal[across];
        offer(SnapKind::Grid, feature, transformPoint(options_.frame, node) + feature.item.explosion, exact);
    }

    // Lines count beyond their ends, which finds the corner that a fillet has taken away.
    void offerIntersections(const Feature& line, const Feature& other) {
        if (line.form.kind != FormKind::Line || line.item.explosion != other.item.explosion) return;
        const Vec3& origin = line.form.origin;
        const Vec3& direction = line.form.axis;
        std::vector<Vec3> points;
        if (other.form.kind == FormKind::Line) {
            if (const auto point = nearestToRay(origin, direction, {other.form.origin, other.form.axis}))
                points.push_back(*point);
        } else if (other.form.kind == FormKind::Circle) {
            const Vec3 foot = ontoForm(line.form, other.form.origin);
            const double squared = other.form.radius * other.form.radius - squaredLength(foot - other.form.origin);
            if (squared >= 0) points = {foot + direction * std::sqrt(squared), foot - direction * std::sqrt(squared)};
        }
        for (const Vec3& point : points) {
            if (glm::distance(point, ontoForm(other.form, point)) < 1e-6 * line.item.bounds.diagonal())
                offer(SnapKind::Intersection, line, point, line.hasExactForm && other.hasExactForm);
        }
    }

private:
    void offer(SnapKind kind, const Feature& feature, const Vec3& point, bool exact) {
        if (!options_.kinds[static_cast<size_t>(kind)] || (kind >= SnapKind::Axis && !options_.anywhere)) return;
        if (camera_.isPerspective() && camera_.depthOf(point) <= 0) return;
        const double pixels = glm::distance(camera_.project(point), pixel_);
        if ((kind < SnapKind::OnEdge && pixels > options_.aperture) ||
            snapshot_.isCutAway(feature.item, nudgedInside(point)))
            return;
        if (best_ && std::pair(best_->kind, bestPixels_) <= std::pair(kind, pixels)) return;
        best_ = {kind,
                 {feature.pick.item, feature.pick.element, transformPoint(glm::inverse(feature.item.world), point)},
                 point,
                 exact};
        bestPixels_ = pixels;
    }

    // What lies in a section's plane is not cut away.
    Vec3 nudgedInside(Vec3 point) const {
        const std::vector<Plane>& planes = snapshot_.arrangement().section.planes;
        for (size_t i = 0; i < planes.size(); ++i) {
            const Vec3 hair = snapshot_.clipPlanes()[i].origin - planes[i].origin;
            if (squaredLength(planes[i].project(point) - point) <= squaredLength(hair)) point += 2.0 * hair;
        }
        return point;
    }

    void offerEdge(const Feature& feature) {
        const Edge& edge = feature.geometry.lines.edges[feature.pick.element.index];
        const Form& form = feature.form;
        const std::vector<Vec3> points = feature.polyline(edge);
        std::vector<double> way{0};
        for (size_t i = 1; i < points.size(); ++i) way.push_back(way.back() + glm::distance(points[i - 1], points[i]));
        if (isRound(form)) {
            offer(SnapKind::Center, feature, form.origin, feature.hasExactForm);
            offerQuadrants(feature, points, way.back());
        }
        if (points.front() == points.back() || !(way.back() > 0)) return;
        const auto next = static_cast<size_t>(std::ranges::upper_bound(way, way.back() / 2) - way.begin());
        Vec3 middle =
            glm::mix(points[next - 1], points[next], (way.back() / 2 - way[next - 1]) / (way[next] - way[next - 1]));
        const EdgeEnds ends = endsOf(feature.geometry, feature.pick.element.index, feature.pick.element.onCap);
        if (form.kind == FormKind::Line || form.kind == FormKind::Circle) {
            const Vec3 start = transformPoint(feature.item.world, ends.start);
            const Vec3 end = transformPoint(feature.item.world, ends.end);
            middle = ontoForm(form, Plane{(start + end) / 2.0, glm::normalize(end - start)}.project(middle));
        }
        offer(SnapKind::Midpoint, feature, middle,
              feature.hasExactForm && form.kind != FormKind::Ellipse && ends.exact);
    }

    // A circle's follow the frame of reference, and an ellipse's its own axes.
    void offerQuadrants(const Feature& feature, std::span<const Vec3> points, double length) {
        const Form& form = feature.form;
        Vec3 x = form.reference;
        for (int axis = 2; axis >= 0 && form.kind == FormKind::Circle; --axis) {
            const Vec3 across = glm::cross(form.axis, Vec3(options_.frame[axis]));
            if (squaredLength(across) > 0.25) x = glm::normalize(across);
        }
        const Vec3 y = glm::cross(form.axis, x) * (form.kind == FormKind::Circle ? form.radius : form.second);
        for (const Vec3& offset : {x * form.radius, -x * form.radius, y, -y}) {
            const Vec3 point = form.origin + offset;
            double gap = kInfinity;
            for (size_t i = 1; i < points.size(); ++i)
                gap = std::min(gap, glm::distance(point, glm::mix(points[i - 1], points[i],
                                                                  nearestOnStretch(points[i - 1], points[i], point))));
            if (gap < 0.1 * length / static_cast<double>(points.size() - 1))
                offer(SnapKind::Quadrant, feature, point, feature.hasExactForm);
        }
    }

    void offerFace(const Feature& feature) {
        const Form& form = feature.form;
        if (form.kind == FormKind::Sphere || form.kind == FormKind::Torus)
            offer(SnapKind::Center, feature, form.origin, feature.hasExactForm);
        if (form.kind == FormKind::Cylinder || form.kind == FormKind::Cone || form.kind == FormKind::Torus) {
            if (const auto point = nearestToRay(form.origin, form.axis, camera_.rayThrough(pixel_)))
                offer(SnapKind::Axis, feature, *point, feature.hasExactForm);
        }
        if (form.kind != FormKind::Plane) return;
        const Shell& shell = feature.geometry.shell;
        const uint32_t face = feature.pick.element.index;
        Vec4 sum(0);
        for (const Triangle& t : trianglesOf(shell, face)) {
            const std::array p{feature.placed(shell.positions[t.x]), feature.placed(shell.positions[t.y]),
                               feature.placed(shell.positions[t.z])};
            sum +=
                Vec4((p[0] + p[1] + p[2]) / 3.0 - form.origin, 1) * glm::length(glm::cross(p[1] - p[0], p[2] - p[0]));
        }
        // The triangles have the true centre if they have the true outline.
        const bool isPolygon = std::ranges::all_of(feature.geometry.lines.edges, [&](const Edge& edge) {
            return (edge.leftFace != face && edge.rightFace != face) || edge.form.kind == FormKind::Line;
        });
        if (sum.w > 0)
            offer(SnapKind::Center, feature, ontoForm(form, form.origin + Vec3(sum) / sum.w),
                  feature.hasExactForm && isPolygon && !feature.pick.element.onCap);
    }

    const Snapshot& snapshot_;
    const Camera& camera_;
    Vec2 pixel_;
    const SnapOptions& options_;
    std::optional<Snap> best_;
    double bestPixels_ = 0;
};

}  // namespace

Form placedForm(const Item& item, Element element) {
    return transformForm(item.world, recognizedForm(*item.geometryOf(element), element));
}

std::optional<Vec3> nearestToRay(const Vec3& origin, const Vec3& direction, const Ray& ray) {
    const Vec3 across = glm::cross(ray.direction, glm::cross(direction, ray.direction));
    const double pace = glm::dot(direction, across);
    if (pace < 1e-6) return std::nullopt;
    return origin + direction * (glm::dot(ray.origin - origin, across) / pace);
}

double gridStep(const Camera& camera, const Vec3& point) {
    constexpr double kLeastPixels = 20;
    const double least = kLeastPixels * camera.pixelSize(std::abs(camera.depthOf(point)));
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

std::optional<Snap> findSnap(const Snapshot& snapshot, const Camera& camera, const Vec2& pixel,
                             const std::optional<Pick>& under, std::span<const Pick> recent,
                             const SnapOptions& options) {
    std::vector<Feature> features;
    if (under) features.emplace_back(snapshot, *under);
    for (const Pick& pick : recent) features.emplace_back(snapshot, pick);
    SnapFinder finder(snapshot, camera, pixel, options);
    for (const Feature& feature : features) {
        finder.offerPointsOf(feature);
        for (const Feature& other : features) finder.offerIntersections(feature, other);
    }
    if (under) finder.offerPlaceOn(features[0]);
    return finder.best();
}

}  // namespace trammel
