#include "app/processes/manipulator.h"

#include <utility>

#include "app/document/units.h"
#include "core/query/snap.h"

namespace trammel {
namespace {

// In pixels.
constexpr double kArrowLength = 96;
constexpr double kRingRadius = 64;
constexpr double kReach = 8;

constexpr int kRingSides = 48;
constexpr Color kActive = Color::fromHex(0xFFB300);

// Empty if it cannot be seen, or dragged from here.
std::vector<Vec3> outlineOf(const Handle& handle, const Camera& camera) {
    if (!isInFront(camera, handle.origin)) return {};
    const double scale = handle.size * camera.pixelSize(camera.depthOf(handle.origin));
    if (handle.kind == Handle::Kind::Arrow) {
        const double seen =
            glm::length(glm::cross(handle.axis, camera.rayThrough(camera.project(handle.origin)).direction));
        if (seen < 0.15) return {};
        return {handle.origin, handle.origin + handle.axis * (kArrowLength * scale / std::max(seen, 0.5))};
    }
    std::vector<Vec3> points;
    for (int i = 0; i <= kRingSides; ++i)
        points.push_back(transformPoint(handle.motion(kTau * i / kRingSides),
                                        handle.origin + perpendicular(handle.axis) * (kRingRadius * scale)));
    return points;
}

// Arrows win where they cross a ring.
std::optional<std::pair<size_t, Vec3>> handleAt(const Camera& camera, std::span<const Handle> handles,
                                                const Vec2& pixel) {
    std::optional<std::pair<size_t, Vec3>> nearest;
    double least = kInfinity;
    for (size_t index = 0; index < handles.size(); ++index) {
        const std::vector<Vec3> points = outlineOf(handles[index], camera);
        for (size_t i = 1; i < points.size(); ++i) {
            const Vec3 point =
                glm::mix(points[i - 1], points[i],
                         nearestOnStretch(camera.project(points[i - 1]), camera.project(points[i]), pixel));
            const double gap = glm::distance(camera.project(point), pixel);
            const double score = gap + (handles[index].kind == Handle::Kind::Ring ? kReach / 2 : 0);
            if (gap > kReach || score >= least) continue;
            least = score;
            nearest = {index, point};
        }
    }
    return nearest;
}

Vec3 cornerOf(std::span<const Plane> planes, int index) {
    Vec3 corner(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Plane& side = planes[2 * axis + (index >> axis & 1)];
        corner += side.normal * glm::dot(side.origin, side.normal);
    }
    return corner;
}

}  // namespace

Mat4 Handle::motion(double amount) const {
    return kind == Kind::Arrow ? translation(axis * amount) : rotationAbout(origin, axis, amount);
}

double Manipulator::advance(const Camera& camera, const Vec2& pixel) {
    const Handle& handle = pull_->handle;
    const Ray ray = camera.rayThrough(pixel);
    if (handle.kind == Handle::Kind::Arrow) {
        const auto from = nearestToRay(handle.origin, handle.axis, camera.rayThrough(start_));
        const auto to = nearestToRay(handle.origin, handle.axis, ray);
        return from && to ? glm::dot(*to - *from, handle.axis) : pull_->amount;
    }
    // Seen nearly edge on, a ring rolls under the cursor like a wheel.
    if (std::abs(glm::dot(ray.direction, handle.axis)) < 0.25) {
        const Vec3 along = glm::cross(handle.axis, camera.back());
        return glm::dot(pixel - start_, Vec2(glm::dot(along, camera.right()), -glm::dot(along, camera.up()))) /
               (kRingRadius * handle.size);
    }
    const Vec3 from = grip_ - handle.origin;
    const Vec3 to = ray.at(glm::dot(handle.origin - ray.origin, handle.axis) / glm::dot(ray.direction, handle.axis)) -
                    handle.origin;
    turned_ +=
        std::remainder(std::atan2(glm::dot(glm::cross(from, to), handle.axis), glm::dot(from, to)) - turned_, kTau);
    return turned_;
}

bool Manipulator::take(const Gesture& gesture, View& view, std::span<const Handle> handles, const OnPull& onPull,
                       Steps steps) {
    using Kind = Gesture::Kind;
    if (pull_ && (gesture.kind == Kind::Drag || gesture.kind == Kind::DragEnd)) {
        const double step = pull_->handle.kind == Handle::Kind::Arrow ? steps.length : steps.angle;
        const double amount = advance(view.camera(), gesture.position);
        pull_->amount = step > 0 ? std::round(amount / step) * step : amount;
        pull_->phase = gesture.kind == Kind::Drag ? Pull::Phase::Drag : Pull::Phase::End;
        const Pull pull = *pull_;
        if (pull.isSettled()) release();
        onPull(pull);
        return true;
    }
    const bool concerns = gesture.kind == Kind::Hover || gesture.beginsLeftDrag();
    const auto under = concerns ? handleAt(view.camera(), handles, gesture.position) : std::nullopt;
    const std::optional<size_t> index = under ? std::optional(under->first) : std::nullopt;
    if (std::exchange(hovered_, index) != index) emit view.changed();
    if (!under) return false;
    view.setHover(std::nullopt);
    if (gesture.kind == Kind::DragBegin) {
        pull_ = {Pull::Phase::Begin, under->first, handles[under->first]};
        grip_ = under->second;
        start_ = gesture.position;
        turned_ = 0;
        onPull(*pull_);
    }
    return true;
}

void Manipulator::release() {
    pull_.reset();
    hovered_.reset();
}

void Manipulator::draw(const View& view, std::span<const Handle> handles, Overlay& overlay) const {
    const Camera& camera = view.camera();
    for (size_t index = handles.size(); index-- > 0;) {
        if (pull_ && pull_->index != index) continue;
        std::vector<Vec2> points;
        for (const Vec3& point : outlineOf(handles[index], camera)) points.push_back(camera.project(point));
        if (points.empty()) continue;
        const Color color = hovered_ == index ? kActive : handles[index].color;
        const bool isArrow = handles[index].kind == Handle::Kind::Arrow;
        const Vec2 tip = points.back();
        const Vec2 way = normalizedOr(tip - points.front(), Vec2(0));
        if (isArrow) points.back() -= way * 12.0;
        overlay.path(points, kWhite.withAlpha(200), isArrow ? 5.5 : 4.5);
        overlay.path(points, color, isArrow ? 3.5 : 2.5);
        if (!isArrow) continue;
        overlay.arrowhead(tip + way * 3.0, way, 24, kWhite);
        overlay.arrowhead(tip, way, 20, color);
    }
    if (!pull_ || pull_->index >= handles.size()) return;
    const bool isArrow = pull_->handle.kind == Handle::Kind::Arrow;
    const QString amount = Units().text(isArrow ? Dimension::Length : Dimension::Angle,
                                        {isArrow ? pull_->amount : glm::degrees(pull_->amount), 0, 0});
    overlay.tag(amount, camera.project(handles[pull_->index].origin) + Vec2(0, 28), Color::fromHex(0x2B3038));
}

std::vector<Vec3> boxEdges(std::span<const Plane> planes) {
    std::vector<Vec3> ends;
    for (int corner = 0; corner < 8; ++corner) {
        for (const int bit : {1, 2, 4}) {
            if ((corner & bit) == 0)
                ends.insert(ends.end(), {cornerOf(planes, corner), cornerOf(planes, corner | bit)});
        }
    }
    return ends;
}

std::vector<Plane> planesAround(const Box& box) {
    std::vector<Plane> planes;
    for (int axis = 0; axis < 3; ++axis)
        planes.insert(planes.end(), {{box.min, -Mat3(1)[axis]}, {box.max, Mat3(1)[axis]}});
    return planes;
}

std::vector<Handle> boxHandles(std::span<const Plane> planes) {
    const Vec3 middle = (cornerOf(planes, 0) + cornerOf(planes, 7)) / 2.0;
    std::vector<Handle> handles;
    handles.reserve(planes.size());
    for (size_t i = 0; i < planes.size(); ++i)
        handles.push_back({Handle::Kind::Arrow, planes[i].project(middle), planes[i].normal, kAxisColors[i / 2], 0.5});
    return handles;
}

void pushSide(std::vector<Plane>& planes, size_t side, double distance) {
    const double depth = -planes[side].heightOf(planes[side ^ 1].origin);
    planes[side].origin += planes[side].normal * std::max(distance, -0.999 * depth);
}

}  // namespace trammel
