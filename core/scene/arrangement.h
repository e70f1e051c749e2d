// How the user has laid the model out to look into it: moved parts, an explosion and a section.
#pragma once

#include "core/math/plane.h"
#include "core/scene/segment.h"

namespace trammel {

inline constexpr size_t kMaxSectionPlanes = 6;

// Each plane cuts away what lies on the side of its normal.
struct Section {
    std::vector<Plane> planes;
    bool isBox = false;  // the planes are three opposite pairs, which turn together
    bool hatched = true;

    bool operator==(const Section&) const = default;
};

// It changes where parts are drawn, and never what they measure.
struct Explosion {
    double amount = 0;   // at 1, a part is twice as far from the middle of its assembly
    uint32_t level = 0;  // how many levels of the tree come apart; 0 for all
    bool trails = false;
    std::map<Path, Vec3> directions;  // unit vectors in the world, for parts that do not just move outward

    bool operator==(const Explosion&) const = default;
};

struct Arrangement {
    std::map<Path, Mat4> moves;  // each in the coordinates of the occurrence's parent, after the file's placement
    Explosion explosion;
    Section section;

    bool operator==(const Arrangement&) const = default;
};

}  // namespace trammel
