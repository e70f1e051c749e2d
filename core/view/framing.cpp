#include "core/view/framing.h"

#include <glm/gtc/quaternion.hpp>

#include "core/geometry/integrals.h"

namespace trammel {
namespace {

// Up to this many positions the fit is to the model's true outline; beyond, to the corners of its items.
constexpr size_t kMostPositionsToFit = 2'000'000;

}  // namespace

Mat3 uprightFrame(UpAxis up) {
    return up == UpAxis::Z ? Mat3(1) : Mat3(Vec3(1, 0, 0), Vec3(0, 0, -1), Vec3(0, 1, 0));
}

void lookUpright(Camera& camera, const Vec3& towardsViewer, UpAxis up) {
    lookUpright(camera, towardsViewer, uprightFrame(up));
}

void lookUpright(Camera& camera, const Vec3& towardsViewer, const Mat3& upright) {
    const bool vertical = towardsViewer.x == 0 && towardsViewer.y == 0;
    const Vec3 upward = vertical ? Vec3(0, towardsViewer.z, 0) : Vec3(0, 0, 1);
    camera.lookFrom(upright * towardsViewer, upright * upward);
}

void fitItems(Camera& camera, const Snapshot& snapshot, std::span<const uint32_t> items) {
    std::vector<Vec3> corners;
    size_t budget = kMostPositionsToFit;
    for (const uint32_t top : items) {
        for (uint32_t i = top; i < snapshot[top].end; ++i) {
            const Item& item = snapshot[i];
            if (!item.isShown() || item.bounds.empty()) continue;
            const Geometry& geometry = *item.geometry;
            const Mat4 toView = Mat4(glm::transpose(camera.axes)) * item.world;
            const size_t count = geometry.shell.positions.size() + geometry.lines.points.size();
            Box seen;
            if (item.look->flag(Attribute::FixedSize)) {
                seen.add(item.bounds.center() * camera.axes);
            } else if (count > 0 && count <= budget && geometry.points.positions.empty() && geometry.texts.empty()) {
                budget -= count;
                seen = placedBounds(geometry, geometry.shell.positions, toView);
                seen.add(placedBounds(geometry, geometry.lines.points, toView));
            } else {
                seen = transformBox(toView, geometry.bounds);
            }
            for (int corner = 0; corner < 8; ++corner) corners.push_back(camera.axes * seen.corner(corner));
        }
    }
    camera.fit(corners);
}

void fitAll(Camera& camera, const Snapshot& snapshot) {
    fitItems(camera, snapshot, std::array{0U});
}

Camera interpolate(const Camera& from, const Camera& to, double t) {
    if (t >= 1) return to;
    Camera between = to;
    between.axes = glm::mat3_cast(glm::slerp(glm::quat_cast(from.axes), glm::quat_cast(to.axes), t));
    between.target = glm::mix(from.target, to.target, t);
    between.skew = glm::mix(from.skew, to.skew, t);
    between.height = glm::mix(from.height, to.height, t);
    return between;
}

}  // namespace trammel
