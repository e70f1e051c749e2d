// What spline curves and surfaces share in how they are written: as one simple entity, or as a complex one whose parts
// each hold some of the attributes.
#pragma once

#include "plugins/step/geometry/knots.h"
#include "plugins/step/geometry/units.h"

namespace trammel::step {

struct SplineTypes {
    Type base;
    Type withKnots;
    Type rational;
    Type bezier;
    Type uniform;
    Type quasiUniform;
};

class SplineEntity {
public:
    SplineEntity(const Entity& entity, const SplineTypes& types) : entity_(entity), types_(types) {
        if (entity.type == Type::Complex) {
            own_ = entity.part(types.base);
        } else if (isAnyOf(entity.type, types.withKnots, types.bezier, types.uniform, types.quasiUniform)) {
            own_ = Attributes(entity).skip();
        }
        if (!own_) throw Unsupported();
    }

    // From the degree on.
    Attributes& own() { return *own_; }  // NOLINT(bugprone-unchecked-optional-access): the constructor saw to it

    // Of a simple entity, they follow `flags` attributes after the control points. None if the knots are implied.
    std::optional<Attributes> knots(int flags) {
        if (entity_.type == types_.withKnots) return own().skip(flags);
        return part(types_.withKnots);
    }

    Knots::Spacing spacing() const {
        if (has(types_.bezier)) return Knots::Spacing::Bezier;
        return has(types_.uniform) ? Knots::Spacing::Uniform : Knots::Spacing::QuasiUniform;
    }

    std::optional<Attributes> weights() const { return part(types_.rational); }

    // Takes a list of weights for the points from `next` on.
    static void weigh(Attributes& weights, std::vector<Vec4>& points, size_t& next) {
        weights.list([&] {
            const double weight = weights.number();
            if (next == points.size() || weight <= 0) throw Damage(weights.id(), "has weights that do not fit");
            points[next++] *= weight;
        });
    }

private:
    std::optional<Attributes> part(Type type) const {
        return entity_.type == Type::Complex ? entity_.part(type) : std::nullopt;
    }

    bool has(Type type) const { return entity_.type == type || part(type); }

    Entity entity_;
    SplineTypes types_;
    std::optional<Attributes> own_;
};

}  // namespace trammel::step
