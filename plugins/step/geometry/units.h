// The units of a representation, and the points, directions and frames that are written in them.
#pragma once

#include "core/math/vector.h"
#include "plugins/step/exchange/exchange_file.h"

namespace trammel::step {

struct Units {
    double length = 1;  // in millimetres
    double angle = 1;   // in radians
    bool assumed = true;
};

// Millimetres and radians if the context names none.
Units unitsOf(const ExchangeFile& file, Id context);

// The size of a named or derived unit in millimetres, grams and radians.
double sizeOfUnit(const ExchangeFile& file, Id unit);

// Whether a point is within 1e15 mm of the origin. Only a damaged file has others.
inline bool isInReach(const Vec3& point) {
    return squaredLength(point) < 1e30;
}

// Right-handed unit axes.
struct Frame {
    Vec3 origin{0};
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    // `x` is made square to `z`.
    static Frame around(const Vec3& origin, const Vec3& z, const Vec3& x);

    Vec3 toLocal(const Vec3& point) const {
        const Vec3 offset = point - origin;
        return {glm::dot(offset, x), glm::dot(offset, y), glm::dot(offset, z)};
    }

    Mat4 matrix() const { return fromAxes(x, y, z, origin); }
};

// A file's geometry as seen from one representation. What it returns is in millimetres.
struct Space {
    const ExchangeFile& file;
    Units units;

    Vec3 point(Id id) const;

    // Of unit length; `fallback` for one that is left out or null.
    Vec3 direction(Id id, const Vec3& fallback) const;
    Vec3 vector(Id id) const;
    Frame frame(Id id) const;

    // Of an axis placement or a transformation operator, which may scale and mirror.
    Mat4 placement(Id id) const;
};

// Counts how deep definitions refer to others, and throws Damage for a cycle.
class Depth {
public:
    Depth deeper(Id id) const {
        if (level_ >= kLimit) throw Damage(id, "is defined in terms of itself");
        Depth next;
        next.level_ = level_ + 1;
        return next;
    }

private:
    static constexpr int kLimit = 8;
    int level_ = 0;
};

}  // namespace trammel::step
