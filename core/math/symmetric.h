// The principal axes of a symmetric matrix.
#pragma once

#include <utility>

#include "core/math/vector.h"

namespace trammel {

struct PrincipalAxes {
    Vec3 values;  // least first
    Mat3 axes;
};

// By Jacobi's rotations.
inline PrincipalAxes principalAxes(Mat3 m) {
    constexpr int kRotations = 30;
    Mat3 axes(1);
    for (int i = 0; i < kRotations; ++i) {
        const int p = i % 3;
        const int q = (i + 1) % 3;
        if (m[p][q] == 0) continue;
        const double angle = std::atan(2 * m[p][q] / (m[p][p] - m[q][q])) / 2;
        Mat3 turn(1);
        turn[p][p] = turn[q][q] = std::cos(angle);
        turn[p][q] = std::sin(angle);
        turn[q][p] = -turn[p][q];
        m = glm::transpose(turn) * m * turn;
        axes *= turn;
    }
    Vec3 values(m[0][0], m[1][1], m[2][2]);
    for (const int i : {0, 1, 0}) {
        if (values[i] <= values[i + 1]) continue;
        std::swap(values[i], values[i + 1]);
        std::swap(axes[i], axes[i + 1]);
    }
    return {values, axes};
}

}  // namespace trammel
