#include "core/geometry/spline_basis.h"

#include <algorithm>
#include <cstddef>

namespace trammel {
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

void evaluateBasis(std::span<const double> knots, size_t degree, double t, Basis& basis) {
    const double* first = &knots[degree];
    const double* last = &knots[knots.size() - degree - 1];
    const double* knot = std::upper_bound(first + 1, last, t) - 1;
    while (knot > first && knot[0] == knot[1]) --knot;
    basis.first = static_cast<size_t>(knot - first);
    if (degree == 3) return recur(knot, t, std::integral_constant<ptrdiff_t, 3>(), basis);
    recur(knot, t, static_cast<ptrdiff_t>(degree), basis);
}

}  // namespace trammel
