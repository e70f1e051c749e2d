// The B-spline basis functions at one parameter.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace trammel {

inline constexpr uint32_t kMaxDegree = 25;

// The functions that are not zero at one parameter: those of the control points from `first` on.
struct Basis {
    size_t first;
    std::array<double, kMaxDegree + 1> values;
    std::array<double, kMaxDegree + 1> slopes;
};

// The knots are sorted, and `t` lies in their domain, which is not empty.
void evaluateBasis(std::span<const double> knots, size_t degree, double t, Basis& basis);

}  // namespace trammel
