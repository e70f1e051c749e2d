// Makes surfaces from their entities.
#include "plugins/step/geometry/spline_entity.h"
#include "plugins/step/geometry/surface.h"

namespace trammel::step {
namespace {

SurfacePtr readSpline(const Space& space, const Entity& entity) {
    SplineEntity spline(entity, {Type::BSplineSurface, Type::BSplineSurfaceWithKnots, Type::RationalBSplineSurface,
                                 Type::BezierSurface, Type::UniformSurface, Type::QuasiUniformSurface});
    const Id id = entity.id();
    Attributes& own = spline.own();
    const size_t uDegree = own.count(kMaxDegree);
    const size_t vDegree = own.count(kMaxDegree);
    std::vector<Vec4> points;
    points.reserve(32);
    size_t rows = 0;
    size_t columns = 0;
    own.list([&] {
        own.list([&] { points.emplace_back(space.point(own.reference()), 1); });
        if (++rows == 1) columns = points.size();
        if (points.size() != rows * columns) throw Damage(id, "has rows of different lengths");
    });
    size_t weighed = 0;
    if (auto weights = spline.weights()) weights->list([&] { SplineEntity::weigh(*weights, points, weighed); });
    auto given = spline.knots(4);
    if (!given)
        return makeSpline({id, uDegree, rows, spline.spacing()}, {id, vDegree, columns, spline.spacing()},
                          std::move(points));
    const std::vector<double> uRepeats = given->numbers();
    const std::vector<double> vRepeats = given->numbers();
    Knots u(id, uDegree, rows, uRepeats, given->numbers());
    return makeSpline(std::move(u), {id, vDegree, columns, vRepeats, given->numbers()}, std::move(points));
}

SurfacePtr readElementary(const Space& space, Entity& entity) {
    const Frame frame = space.frame(entity.skip().reference());
    if (entity.type == Type::Plane) return makePlane(frame);
    const double radius = entity.number() * space.units.length;
    if (entity.type == Type::ConicalSurface) return makeCone(frame, radius, entity.number() * space.units.angle);
    const bool hasTwoRadii = !isAnyOf(entity.type, Type::CylindricalSurface, Type::SphericalSurface);
    const double last = std::abs(hasTwoRadii ? entity.number() * space.units.length : radius);
    if (last == 0) throw Damage(entity.id(), "has no size");
    if (entity.type == Type::CylindricalSurface) return makeCone(frame, last, 0);
    if (entity.type == Type::SphericalSurface) return makeSphere(frame, last);
    return makeTorus(frame, radius, last, entity.type == Type::ToroidalSurface || entity.flag());
}

SurfacePtr read(const Space& space, Id id, Depth depth) {
    Entity entity = space.file[id];
    switch (entity.type) {
        case Type::Plane:
        case Type::CylindricalSurface:
        case Type::ConicalSurface:
        case Type::SphericalSurface:
        case Type::ToroidalSurface:
        case Type::DegenerateToroidalSurface:
            return readElementary(space, entity);
        case Type::SurfaceOfLinearExtrusion:
        case Type::SurfaceOfRevolution: {
            const Id profile = entity.skip().reference();
            CurvePtr curve = readCurve(space, profile);
            SurfacePtr surface =
                entity.type == Type::SurfaceOfRevolution
                    ? makeRevolution(std::move(curve), space.frame(entity.reference()))
                    : makeExtrusion(std::move(curve), normalizedOr(space.vector(entity.reference()), Vec3(0, 0, 1)));
            surface->inverted = runsBackward(space.file, profile);
            return surface;
        }
        case Type::OffsetSurface: {
            const Id basis = entity.skip().reference();
            if (space.file.typeOf(basis) == Type::OffsetSurface) throw Unsupported();
            return makeOffset(read(space, basis, depth.deeper(id)), entity.number() * space.units.length);
        }
        case Type::RectangularTrimmedSurface: {
            SurfacePtr basis = read(space, entity.skip().reference(), depth.deeper(id));
            const bool uForward = entity.skip(4).flag();
            basis->inverted = basis->inverted != (uForward != entity.flag());
            return basis;
        }
        default:
            return readSpline(space, entity);
    }
}

}  // namespace

SurfacePtr readSurface(const Space& space, Id id) {
    return read(space, id, {});
}

}  // namespace trammel::step
