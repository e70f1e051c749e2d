#include "plugins/step/geometry/knots.h"

#include <numeric>

namespace trammel::step {
namespace {

// Cox and de Boor's recurrence. `knot` is the last knot at or before `t`. A degree that is a constant unrolls it.
template <class Degree>
void recur(const double* knot, double t, Degree degree, Basis& basis) {
    basis.values[0] = 1;
    for (ptrdiff_t order = 1; order <= degree; ++order) {
        double carried = 0;
        double before = 0;
        for (ptrdiff_t i = 0; i < order; ++i) {
            const double low = knot[i + 1 - order];
            const double high = knot[i + 1];
            const double share = basis.values[i] / (high - low);
            basis.values[i] = carried + (high - t) * share;
            basis.slopes[i] = static_cast<double>(order) * (before - share);
            carried = (t - low) * share;
            before = share;
        }
        basis.values[order] = carried;
        basis.slopes[order] = static_cast<double>(order) * before;
    }
}

}  // namespace

Knots::Knots(Id id, size_t degree, size_t count, const std::vector<double>& repeats, const std::vector<double>& values)
    : degree_(degree) {
    knots_.reserve(count + degree + 1);
    for (size_t i = 0; i < std::min(repeats.size(), values.size()); ++i)
        knots_.insert(knots_.end(), static_cast<size_t>(std::clamp(repeats[i], 0.0, kMaxDegree + 2.0)), values[i]);
    check(id, count);
}

Knots::Knots(Id id, size_t degree, size_t count, Spacing spacing) : degree_(degree) {
    for (size_t i = 0; degree > 0 && count > degree && i <= count + degree; ++i) {
        const size_t clamped = std::clamp(i, degree, count) - degree;
        const size_t pieces = (clamped + degree - 1) / degree;
        knots_.push_back(spacing == Spacing::Uniform  ? static_cast<double>(i) - static_cast<double>(degree)
                         : spacing == Spacing::Bezier ? static_cast<double>(pieces)
                                                      : static_cast<double>(clamped));
    }
    check(id, count);
}

void Knots::check(Id id, size_t count) const {
    constexpr double kShortest = 1e-30;
    if (degree_ == 0 || count <= degree_ || knots_.size() != count + degree_ + 1 || !std::ranges::is_sorted(knots_) ||
        domain().length() < kShortest)
        throw Damage(id, "has knots that do not fit its control points");
}

void Knots::evaluate(double t, Basis& basis) const {
    const double* first = &knots_[degree_];
    const double* last = &knots_[count()];
    const double* knot = std::upper_bound(first + 1, last, t) - 1;
    while (knot > first && knot[0] == knot[1]) --knot;
    basis.first = static_cast<size_t>(knot - first);
    if (degree_ == 3) return recur(knot, t, std::integral_constant<ptrdiff_t, 3>(), basis);
    recur(knot, t, static_cast<ptrdiff_t>(degree_), basis);
}

double Knots::centerOf(size_t controlPoint) const {
    const double* first = &knots_[controlPoint + 1];
    const double mean = std::accumulate(first, first + degree_, 0.0) / static_cast<double>(degree_);
    return std::clamp(mean, domain().from, domain().to);
}

std::vector<double> Knots::breaks(const Interval& range) const {
    constexpr int kMostTurns = 64;
    const Interval whole = domain();
    const double slack = 1e-9 * range.length();
    std::vector<double> found{range.from};
    double shift = whole.length() * std::floor((range.from - whole.from) / whole.length());
    for (int turn = 0; turn < kMostTurns && whole.from + shift < range.to; ++turn, shift += whole.length()) {
        const auto end = knots_.begin() + static_cast<ptrdiff_t>(count()) + 1;
        auto knot = std::upper_bound(knots_.begin() + static_cast<ptrdiff_t>(degree_), end, range.from - shift);
        for (; knot != end && *knot + shift < range.to - slack; ++knot) {
            if (*knot + shift > found.back() + slack) found.push_back(*knot + shift);
        }
    }
    found.push_back(range.to);
    return found;
}

std::vector<double> evenBreaks(const Interval& range, double step) {
    constexpr double kMostSteps = 1 << 14;
    const double wanted = std::ceil(range.length() / step - 1e-6);
    const auto steps = static_cast<size_t>(wanted > 1 ? std::min(wanted, kMostSteps) : 1);
    std::vector<double> breaks(steps + 1, range.to);
    for (size_t i = 0; i < steps; ++i) breaks[i] = range.at(static_cast<double>(i) / static_cast<double>(steps));
    return breaks;
}

}  // namespace trammel::step
