#include "core/study/deviation.h"

#include "core/base/parallel.h"
#include "core/math/symmetric.h"
#include "core/query/proximity.h"

namespace trammel {
namespace {

using Row = std::array<double, 7>;

// Six normal equations, each with its right side. They are positive definite, so no pivot is looked for.
std::array<double, 6> solved(std::array<Row, 6> rows) {
    for (size_t i = 0; i < 6; ++i) {
        for (size_t other = 0; other < 6; ++other) {
            const double factor = other != i ? rows[other][i] / rows[i][i] : 0;
            for (size_t k = 0; k < 7; ++k) rows[other][k] -= factor * rows[i][k];
        }
    }
    std::array<double, 6> values{};
    for (size_t i = 0; i < 6; ++i) values[i] = rows[i][6] / rows[i][i];
    return values;
}

// Slides the points onto the faces, round by round. It gives their mean distance at the end.
double settle(std::span<const Vec3> points, const Cluster& fixed, int rounds, Mat4& motion) {
    const double size = fixed.bounds().diagonal();
    for (int round = 0;; ++round) {
        std::vector<Cluster::Offset> offsets(points.size());
        std::vector<double> gaps(points.size());
        double sum = 0;
        for (size_t i = 0; i < points.size(); ++i) {
            offsets[i] = fixed.offsetOf(transformPoint(motion, points[i]));
            sum += gaps[i] = glm::distance(transformPoint(motion, points[i]), offsets[i].foot);
        }
        if (round == rounds || sum < 1e-9 * size) return sum / static_cast<double>(points.size());
        const auto usual = gaps.begin() + std::ssize(gaps) * 3 / 4;
        std::ranges::nth_element(gaps, usual);
        std::array<Row, 6> rows{};
        for (size_t i = 0; i < points.size(); ++i) {
            const Vec3 point = transformPoint(motion, points[i]);
            const double gap = glm::dot(offsets[i].foot - point, offsets[i].normal);
            const Vec3 lever = glm::cross(point - fixed.centroid(), offsets[i].normal) / size;
            const Row row{lever.x, lever.y, lever.z, offsets[i].normal.x, offsets[i].normal.y, offsets[i].normal.z,
                          gap};
            const double weight = 1 / (1 + std::pow(gap / (2 * *usual + 1e-7 * size), 2));
            for (size_t k = 0; k < 42; ++k) rows[k / 7][k % 7] += weight * row[k / 7] * row[k % 7];
        }
        // What the shape leaves free, such as a shaft's turn, stays.
        for (size_t i = 0; i < 6; ++i) rows[i][i] += 1e-7;
        const std::array<double, 6> step = solved(rows);
        const Vec3 turn = Vec3(step[0], step[1], step[2]) / size;
        motion = translation({step[3], step[4], step[5]}) *
                 rotationAbout(fixed.centroid(), normalizedOr(turn, Vec3(0, 0, 1)), glm::length(turn)) * motion;
    }
}

}  // namespace

Cluster::Cluster(std::vector<Skin> skins) : skins_(std::move(skins)) {
    for (const Skin& skin : skins_) bounds_.add(skin.bounds());
    const Vec3 origin = bounds_.center();
    tree_ = Bvh(static_cast<uint32_t>(skins_.size()), [&](uint32_t i) {
        return grown({skins_[i].bounds().min - origin, skins_[i].bounds().max - origin}, skins_[i].greatestSag());
    });
    for (const Skin& skin : skins_) {
        for (uint32_t t = 0; t < skin.geometry().shell.triangles.size(); ++t) {
            const Corners3 c = skin.corners(t);
            const double third = glm::length(normalOf(c)) / 6;
            for (int i = 0; i < 3; ++i) {
                const Vec3 middle = (c[i] + c[(i + 1) % 3]) / 2.0 - origin;
                area_ += third;
                centroid_ += middle * third;
                spread_ += glm::outerProduct(middle, middle) * third;
            }
        }
    }
    centroid_ /= std::max(area_, 1e-300);
    spread_ = spread_ / std::max(area_, 1e-300) - glm::outerProduct(centroid_, centroid_);
    centroid_ += origin;
}

Cluster Cluster::moved(const Mat4& motion) const {
    std::vector<Skin> skins = skins_;
    for (Skin& skin : skins) skin = skin.moved(motion);
    return Cluster(std::move(skins));
}

Cluster::Offset Cluster::offsetOf(const Vec3& point) const {
    const Vec3 local = point - bounds_.center();
    Offset best{0, point, {0, 0, 1}};
    double least = kInfinity;
    tree_.traverse([&](const Box& box) { return distanceBetween(box, {local, local}); }, least,
                   [&](uint32_t i) {
                       const Foot foot = skins_[i].nearest(point, least);
                       if (foot.triangle == kNoIndex || foot.distance >= least) return;
                       least = foot.distance;
                       const Skin::Height height = skins_[i].heightOf(point, foot.triangle);
                       best = {std::copysign(std::max(least - skins_[i].doubt(foot.triangle), 0.0), height.value),
                               foot.point, height.normal};
                   });
    return best;
}

Vec3 ontoSkin(const Skin& skin, const Vec3& point, uint32_t triangle) {
    const Skin::Height height = skin.heightOf(point, triangle);
    return point - height.normal * height.value;
}

std::vector<Vec3> Cluster::samples(size_t count) const {
    std::vector<Vec3> points;
    double due = 0.5;
    for (const Skin& skin : skins_) {
        for (uint32_t t = 0; t < skin.geometry().shell.triangles.size(); ++t) {
            const Corners3 c = skin.corners(t);
            due += glm::length(normalOf(c)) / 2 / area_ * static_cast<double>(count);
            while (static_cast<double>(points.size()) + 1 <= due) {
                Vec2 shares = glm::fract(Vec2(0.7548776662, 0.5698402910) * static_cast<double>(points.size() + 1));
                if (shares.x + shares.y > 1) shares = 1.0 - shares;
                points.push_back(ontoSkin(skin, c[0] + (c[1] - c[0]) * shares.x + (c[2] - c[0]) * shares.y, t));
            }
        }
    }
    return points;
}

Mat4 motionOnto(const Cluster& moving, const Cluster& fixed, const std::stop_token& stop) {
    const std::vector<Vec3> few = moving.samples(120);
    if (few.empty()) return Mat4(1);
    std::vector<Mat4> starts{Mat4(1), translation(fixed.centroid() - moving.centroid())};
    const Mat3 from = principalAxes(moving.spread()).axes;
    const Mat3 to = principalAxes(fixed.spread()).axes;
    // All 24 ways to lay the one's principal axes on the other's, since some of them may be as long as each other.
    for (int way = 0; way < 36; ++way) {
        const Vec3 x = to[way % 3] * (way / 3 % 2 == 0 ? 1.0 : -1.0);
        const Vec3 y = to[way / 6 % 3] * (way / 18 == 0 ? 1.0 : -1.0);
        if (way % 3 != way / 6 % 3)
            starts.push_back(translation(fixed.centroid()) *
                             Mat4(Mat3(x, y, glm::cross(x, y)) *
                                  glm::transpose(Mat3(from[0], from[1], glm::cross(from[0], from[1])))) *
                             translation(-moving.centroid()));
    }
    std::vector<double> errors(starts.size(), kInfinity);
    forEachIndex(starts.size(), 1, [&](size_t i) {
        if (!stop.stop_requested()) errors[i] = settle(few, fixed, 8, starts[i]);
    });
    // Of those that fit as well, as a symmetric shape has them, the earliest moves it least.
    const double enough = 1.05 * std::ranges::min(errors) + 1e-6 * fixed.bounds().diagonal();
    const auto best = std::ranges::find_if(errors, [&](double error) { return error <= enough; });
    Mat4 motion = best != errors.end() ? starts[best - errors.begin()] : Mat4(1);
    settle(moving.samples(1000), fixed, 12, motion);
    return isFinite(motion[3]) ? motion : Mat4(1);
}

}  // namespace trammel
