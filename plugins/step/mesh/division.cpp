#include "plugins/step/mesh/division.h"

namespace trammel::step {
namespace {

// The angle does not call for stretches shorter than this share of the chord.
constexpr double kShortest = 0.1;
constexpr double kMostStretches = 1 << 14;
constexpr int kDeepest = 7;

PathSample sampleAt(const Path& path, double t) {
    const CurvePoint point = path(t);
    return {t, point.position, normalizedOr(point.tangent, Vec3(0)), 0};
}

// For small angles the distance between unit vectors is as good, and cheaper.
double angleBetween(const Vec3& a, const Vec3& b) {
    return a == Vec3(0) || b == Vec3(0) ? 0 : glm::distance(a, b);
}

void surveyUpTo(PathSample end, const Path& path, const Tolerance& tolerance, int depth, std::vector<PathSample>& out) {
    constexpr double kSharp = 0.6;
    const PathSample start = out.back();
    const double length = glm::distance(start.position, end.position);
    const Vec3 along = length > 0 ? (end.position - start.position) / length : Vec3(0);
    const double turn = angleBetween(start.direction, along) + angleBetween(along, end.direction);
    if (depth < kDeepest && turn > kSharp && (depth == 0 || length > kShortest * tolerance.chord)) {
        surveyUpTo(sampleAt(path, (start.t + end.t) / 2), path, tolerance, depth + 1, out);
        return surveyUpTo(end, path, tolerance, depth + 1, out);
    }
    // An arc rises above its chord by an eighth of its length times its turn.
    const double need = std::max(std::sqrt(length * turn / (8 * tolerance.chord)),
                                 std::min(turn / tolerance.angle, length / (kShortest * tolerance.chord)));
    end.need = need < kMostStretches ? need : 0;
    out.push_back(end);
}

// Cuts the stretch up to `end` again wherever the path strays from it, as it does at a corner.
void verifyUpTo(const PathSample& end, std::span<const PathSample> known, const Path& path, double chord, int depth,
                std::vector<PathSample>& out) {
    const PathSample start = out.back();
    const auto strayOf = [&](const Vec3& p) {
        return squaredLength(glm::mix(start.position, end.position, nearestOnStretch(start.position, end.position, p)) -
                             p);
    };
    const auto first = std::ranges::upper_bound(known, start.t, {}, &PathSample::t);
    const auto last = std::ranges::lower_bound(known, end.t, {}, &PathSample::t);
    const double middle = (start.t + end.t) / 2;
    PathSample worst{middle, path(middle).position};
    double stray = strayOf(worst.position);
    for (auto each = first; each < last; ++each) {
        if (strayOf(each->position) > stray) std::tie(worst, stray) = std::pair(*each, strayOf(each->position));
    }
    if (stray > chord * chord && depth < kDeepest && static_cast<double>(out.size()) < 2 * kMostStretches) {
        verifyUpTo(worst, known, path, chord, depth + 1, out);
        return verifyUpTo(end, known, path, chord, depth + 1, out);
    }
    out.push_back(end);
}

}  // namespace

std::vector<PathSample> survey(const Path& path, std::span<const double> breaks, const Tolerance& tolerance) {
    const int pieces = breaks.size() < 4 ? 2 : 1;
    std::vector<PathSample> samples;
    samples.reserve(2 * breaks.size() + 4);
    samples.push_back(sampleAt(path, breaks.front()));
    for (size_t i = 1; i < breaks.size(); ++i) {
        for (int piece = 1; piece <= pieces; ++piece)
            surveyUpTo(sampleAt(path, std::lerp(breaks[i - 1], breaks[i], 1.0 * piece / pieces)), path, tolerance, 0,
                       samples);
    }
    return samples;
}

std::vector<PathSample> divide(const Path& path, std::span<const double> breaks, const Tolerance& tolerance,
                               size_t fewest) {
    constexpr double kMargin = 0.5;
    std::vector<PathSample> known = survey(path, breaks, {kMargin * tolerance.chord, tolerance.angle});
    double total = 0;
    for (size_t i = 1; i < known.size(); ++i) {
        known[i].need += 1e-3 * (known[i].t - known[i - 1].t) / (known.back().t - known.front().t);
        total += known[i].need;
    }
    if (!(total > 0)) return {known.front(), known.back()};
    const auto count = std::max(fewest, static_cast<size_t>(std::clamp(std::ceil(total - 0.05), 1.0, kMostStretches)));
    std::vector<PathSample> cuts;
    cuts.reserve(count + 1);
    cuts.push_back(known.front());
    double passed = 0;
    for (size_t cut = 1, i = 1; cut < count; ++cut) {
        const double goal = total * static_cast<double>(cut) / static_cast<double>(count);
        while (i + 1 < known.size() && passed + known[i].need < goal) passed += known[i++].need;
        const double t = std::lerp(known[i - 1].t, known[i].t, (goal - passed) / known[i].need);
        verifyUpTo({t, path(t).position}, known, path, tolerance.chord, 0, cuts);
    }
    verifyUpTo(known.back(), known, path, tolerance.chord, 0, cuts);
    return cuts;
}

double stepOnCircle(double radius, const Tolerance& tolerance) {
    constexpr double kWidest = kPi / 3;
    const double byAngle = std::max(tolerance.angle, std::min(kWidest, kShortest * tolerance.chord / radius));
    return std::max(std::min(byAngle, std::sqrt(8 * tolerance.chord / radius)), kTau / kMostStretches);
}

std::vector<Vec3> sample(const Curve& curve, const Interval& range, const Tolerance& tolerance, size_t fewest) {
    std::vector<Vec3> points;
    if (curve.form.kind == FormKind::Circle) {
        const double wanted = std::ceil(std::abs(range.length()) / stepOnCircle(curve.form.radius, tolerance) - 1e-3);
        const size_t count = std::max(fewest, static_cast<size_t>(wanted > 1 ? std::min(wanted, kMostStretches) : 1));
        const double step = range.length() / static_cast<double>(count);
        const Vec2 turn(std::cos(step), std::sin(step));
        const CurvePoint start = curve.at(range.from);
        const Vec3 outward = start.position - curve.form.origin;
        points.resize(count + 1);
        Vec2 at(1, 0);
        for (Vec3& point : points) {
            point = curve.form.origin + outward * at.x + start.tangent * at.y;
            at = {at.x * turn.x - at.y * turn.y, at.x * turn.y + at.y * turn.x};
        }
        return points;
    }
    const std::vector<double> breaks = curve.breaks({std::min(range.from, range.to), std::max(range.from, range.to)});
    if (curve.isPolyline && breaks.size() > fewest) {
        for (const double t : breaks) points.push_back(curve.at(t).position);
    } else {
        const std::vector<PathSample> cuts = divide([&](double t) { return curve.at(t); }, breaks, tolerance, fewest);
        points.reserve(cuts.size());
        for (const PathSample& cut : cuts) points.push_back(cut.position);
    }
    if (range.to < range.from) std::ranges::reverse(points);
    return points;
}

}  // namespace trammel::step
