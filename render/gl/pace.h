// Learns from the frames so far how much can be drawn in a frame's time, and how coarsely it must be drawn to fit.
#pragma once

#include <algorithm>

#include "render/gl/plan.h"

namespace trammel::gl {

class Pace {
public:
    explicit Pace(bool isSoftware) : capacity_(isSoftware ? 3e5 : 1e7) {}

    double capacity() const { return capacity_; }
    Demand demand() const { return {std::exp2(coarseness_ / 2.0), false, capacity_}; }

    // `share` is the part of the budget that the frame took.
    void learn(const Plan& plan, bool lackedLevels, double share) {
        // One slow frame may only have compiled a shader, and a large window takes its time whatever is drawn in it.
        constexpr double kLeastCapacity = 5e4;
        constexpr int kCoarsest = 8;
        const double fitting = 0.9 * plan.work / share;
        if (share > 1 || fitting > capacity_)
            capacity_ = std::max(std::clamp(fitting, 0.7 * capacity_, 1.5 * capacity_), kLeastCapacity);
        if (lackedLevels) return;
        if (plan.wantedWork > capacity_) coarseness_ = std::min(coarseness_ + 1, kCoarsest);
        if (plan.wantedWork < 0.5 * capacity_) coarseness_ = std::max(coarseness_ - 1, 0);
    }

private:
    double capacity_;
    int coarseness_ = 0;  // in levels
};

}  // namespace trammel::gl
