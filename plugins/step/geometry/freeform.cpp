#include "plugins/step/geometry/freeform.h"

namespace trammel::step {
namespace {

// As shares of the chord: how exactly a point is located, and how near two places must be to count as one.
constexpr double kPrecision = 2e-3;
constexpr double kSamePlace = 0.05;

// The step that best makes up `gap` with these derivatives. It stays finite where they vanish or are parallel.
Vec2 stepToward(const SurfacePoint& here, const Vec3& gap, const std::array<bool, 2>& held) {
    constexpr double kDamping = 1 + 1e-10;
    const Vec3 du = held[0] ? Vec3(0) : here.du;
    const Vec3 dv = held[1] ? Vec3(0) : here.dv;
    const double uu = squaredLength(du) * kDamping;
    const double vv = squaredLength(dv) * kDamping;
    const Vec2 wanted(glm::dot(du, gap), glm::dot(dv, gap));
    if (uu <= 1e-20 * vv) return {0, vv > 0 ? wanted.y / vv : 0};
    if (vv <= 1e-20 * uu) return {wanted.x / uu, 0};
    const double uv = glm::dot(du, dv);
    return Vec2(vv * wanted.x - uv * wanted.y, uu * wanted.y - uv * wanted.x) / (uu * vv - uv * uv);
}

Vec3 normalOf(const SurfacePoint& point) {
    const Vec3 normal = glm::cross(point.du, point.dv);
    const double squared = squaredLength(normal);
    const bool sound = squared > 1e-10 * squaredLength(point.du) * squaredLength(point.dv) && squared < kInfinity;
    return sound ? normal / std::sqrt(squared) : Vec3(0);
}

}  // namespace

Footprint Surface::footprint(const Vec2& uv) const {
    constexpr double kNudge = 1e-3;
    const SurfacePoint point = at(uv);
    Vec3 normal = normalOf(point);
    if (normal == Vec3(0) || std::ranges::any_of(poles, [&](const Pole& pole) { return isAt(pole, uv); })) {
        Vec2 inward = uv;
        for (int axis = 0; axis < 2; ++axis) {
            if (parameters[axis].isFinite()) inward[axis] += kNudge * (parameters[axis].at(0.5) - uv[axis]);
        }
        normal = normalOf(at(inward));
    }
    return {uv, point.position, normal};
}

void Freeform::fit(const Outline& outline) {
    chord_ = outline.chord;
    accepted_ = kSamePlace * chord_;
    inspectSides(0);
    inspectSides(1);
}

// Looks at the two sides on which the parameter `axis` is constant.
void Freeform::inspectSides(int axis) {
    Parameter& own = parameters[axis];
    if (own.periodic || !own.isFinite()) return;
    const Interval other = parameters[1 - axis].isFinite() ? Interval(parameters[1 - axis]) : Interval{0, 1};
    const auto sample = [&](double value, double share) {
        Vec2 uv(other.at(share));
        uv[axis] = value;
        return at(uv).position;
    };
    std::array<Pole, 2> sides{Pole{axis, own.from, sample(own.from, 0)}, Pole{axis, own.to, sample(own.to, 0)}};
    const double near = kSamePlace * chord_;
    double gap = glm::distance(sides[0].position, sides[1].position);
    std::array<Vec3, 2> ends{};
    for (const double share : {0.43, 1.0, 0.21, 0.77}) {
        for (size_t i = 0; i < 2; ++i) {
            ends[i] = sample(sides[i].value, share);
            sides[i].spread = std::max(sides[i].spread, glm::distance(ends[i], sides[i].position));
        }
        gap = std::max(gap, glm::distance(ends[0], ends[1]));
        if (std::min({gap, sides[0].spread, sides[1].spread}) > near) return;
    }
    // A surface that is merely thin or tiny has neither seam nor pole.
    constexpr double kContrast = 50;
    const Vec3 middle = sample(own.at(0.5), 0.77);
    own.periodic = gap <= near && glm::distance(middle, ends[0]) > kContrast * gap;
    const double width = glm::distance(middle, sample(own.at(0.5), 0));
    for (const Pole& side : sides) {
        if (!own.periodic && side.spread <= near && width > kContrast * side.spread && parameters[1 - axis].isFinite())
            poles.push_back(side);
    }
}

// Gauss and Newton's method, within the domain, with steps halved until they come nearer.
Freeform::Attempt Freeform::approach(const Vec3& point, Vec2 uv, SurfacePoint here) const {
    constexpr int kMostSteps = 30;
    const double precision = kPrecision * chord_;
    double squaredGap = squaredLength(point - here.position);
    double damping = 1;
    for (int i = 0; i < kMostSteps; ++i) {
        Vec2 step = stepToward(here, point - here.position, {});
        std::array<bool, 2> held{};
        for (int axis = 0; axis < 2; ++axis) {
            const Parameter& range = parameters[axis];
            held[axis] = !range.periodic && (step[axis] < 0 ? uv[axis] <= range.from : uv[axis] >= range.to);
        }
        if (held[0] || held[1]) step = stepToward(here, point - here.position, held);
        if (!isFinite(step)) break;
        for (int axis = 0; axis < 2; ++axis) {
            const Parameter& range = parameters[axis];
            step[axis] = damping * (range.periodic ? std::clamp(step[axis], -range.length() / 4, range.length() / 4)
                                                   : range.wrap(uv[axis] + step[axis]) - uv[axis]);
        }
        const Vec2 next(parameters[0].wrap(uv.x + step.x), parameters[1].wrap(uv.y + step.y));
        const Vec3 shift = here.du * step.x + here.dv * step.y;
        if (squaredLength(here.du * step.x) + squaredLength(here.dv * step.y) < precision * precision) {
            here.position += shift;
            return {next, here, glm::distance(point, here.position)};
        }
        const SurfacePoint there = at(next);
        const double squared = squaredLength(point - there.position);
        damping = squared < squaredGap ? 1 : damping / 2;
        if (squared < squaredGap) std::tie(uv, here, squaredGap) = std::tuple(next, there, squared);
    }
    return {uv, here, std::sqrt(squaredGap)};
}

std::vector<double> Freeform::searchSteps(int axis) const {
    constexpr size_t kFewest = 12;
    constexpr size_t kMost = 256;
    if (!parameters[axis].isFinite()) return {0};
    const std::vector<double> spans = breaks(axis, parameters[axis]);
    const size_t count = std::clamp(2 * spans.size(), kFewest, kMost);
    std::vector<double> steps(count);
    for (size_t i = 0; i < count; ++i) {
        const double place =
            (static_cast<double>(i) + 0.5) * static_cast<double>(spans.size() - 1) / static_cast<double>(count);
        const auto span = static_cast<size_t>(place);
        steps[i] = std::lerp(spans[span], spans[span + 1], place - std::floor(place));
    }
    return steps;
}

std::vector<Freeform::Guess> Freeform::guesses(const Vec3& point, bool thorough) {
    if (!thorough) return {};
    if (samples_.empty()) {
        const std::vector<double> vs = searchSteps(1);
        for (const double u : searchSteps(0)) {
            for (const double v : vs) samples_.emplace_back(Vec2(u, v), at({u, v}).position);
        }
    }
    std::vector<Guess> found;
    found.reserve(samples_.size());
    for (const auto& [uv, position] : samples_) found.push_back({squaredLength(position - point), uv});
    return found;
}

void Freeform::search(const Vec3& point, bool thorough, Attempt& best) {
    constexpr size_t kMostTries = 8;
    std::vector<Guess> starts = guesses(point, thorough);
    std::erase_if(starts, [](const Guess& guess) { return !std::isfinite(guess.squaredDistance); });
    const auto end = starts.begin() + static_cast<ptrdiff_t>(std::min(kMostTries, starts.size()));
    std::ranges::partial_sort(starts, end, {}, &Guess::squaredDistance);
    for (auto start = starts.begin(); start != end && best.gap > accepted_; ++start) {
        const Attempt attempt = approach(point, start->uv, at(start->uv));
        // The place that follows on from the neighbour's is given up only for one that is clearly better.
        if (attempt.gap < 0.8 * best.gap) best = attempt;
    }
}

Footprint Freeform::locate(const Vec3& point, const Footprint* near) {
    Attempt best{{parameters[0].wrap(0), parameters[1].wrap(0)}, {}, kInfinity};
    if (near != nullptr) best = approach(point, near->uv, near->uv == last_.uv ? last_.point : at(near->uv));
    if (best.gap > accepted_) search(point, false, best);
    if (best.gap > accepted_) {
        search(point, true, best);
        // The file's edges lie this far off their surface, so others as far off need no search.
        accepted_ = std::clamp(1.5 * best.gap, accepted_, std::max(accepted_, 2 * chord_));
    }
    last_ = best;
    const Vec3 normal = normalOf(best.point);
    return {best.uv, best.point.position, normal != Vec3(0) ? normal : footprint(best.uv).normal};
}

}  // namespace trammel::step
