#include "plugins/step/geometry/knots.h"

#include <numeric>

namespace trammel::step {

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
    for (int turn = 0; turn < kMostTurns && whole.from + shift < range.to; ++turn) {
        const auto end = knots_.begin() + static_cast<ptrdiff_t>(count()) + 1;
        auto knot = std::upper_bound(knots_.begin() + static_cast<ptrdiff_t>(degree_), end, range.from - shift);
        for (; knot != end && *knot + shift < range.to - slack; ++knot) {
            if (*knot + shift > found.back() + slack) found.push_back(*knot + shift);
        }
        shift += whole.length();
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
