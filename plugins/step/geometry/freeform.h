// A surface on which points are located by iteration, and whose seams and poles are found by looking.
#pragma once

#include "plugins/step/geometry/surface.h"

namespace trammel::step {

class Freeform : public Surface {
public:
    Footprint locate(const Vec3& point, const Footprint* near) final;
    void fit(const Outline& outline) override;

protected:
    struct Guess {
        double squaredDistance;
        Vec2 uv;
    };

    // Places that may be near the point, in any order. They are few and cheap unless `thorough`.
    virtual std::vector<Guess> guesses(const Vec3& point, bool thorough);

    // Parameters that are close enough together to find the nearest point from.
    std::vector<double> searchSteps(int axis) const;

private:
    struct Attempt {
        Vec2 uv;
        SurfacePoint point;
        double gap;
    };

    Attempt approach(const Vec3& point, Vec2 uv, SurfacePoint here) const;
    void search(const Vec3& point, bool thorough, Attempt& best);
    void inspectSides(int axis);

    double chord_ = 0;
    double accepted_ = 0;  // a gap that needs no search for a better place
    Attempt last_{Vec2(kInfinity), {}, 0};
    std::vector<std::pair<Vec2, Vec3>> samples_;
};

}  // namespace trammel::step
