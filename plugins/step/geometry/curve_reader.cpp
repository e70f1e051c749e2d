// Makes curves from their entities.
#include "plugins/step/geometry/curve.h"
#include "plugins/step/geometry/spline_entity.h"

namespace trammel::step {
namespace {

constexpr size_t kMostPieces = 100'000;

struct Carrier {
    Entity entity;
    bool backward;
};

Carrier carrierOf(const ExchangeFile& file, Id id) {
    bool backward = false;
    for (Depth depth;; depth = depth.deeper(id)) {
        Entity entity = file[id];
        if (isAnyOf(entity.type, Type::SurfaceCurve, Type::SeamCurve, Type::IntersectionCurve,
                    Type::BoundedSurfaceCurve)) {
            id = entity.skip().reference();
        } else if (entity.type == Type::TrimmedCurve) {
            id = entity.skip().reference();
            backward = backward == entity.skip(2).flag();
        } else {
            return {entity, backward};
        }
    }
}

CurvePtr readSpline(const Space& space, const Entity& entity) {
    SplineEntity spline(entity, {Type::BSplineCurve, Type::BSplineCurveWithKnots, Type::RationalBSplineCurve,
                                 Type::BezierCurve, Type::UniformCurve, Type::QuasiUniformCurve});
    Attributes& own = spline.own();
    const size_t degree = own.count(kMaxDegree);
    std::vector<Vec4> points;
    points.reserve(8);
    own.list([&] { points.emplace_back(space.point(own.reference()), 1); });
    size_t weighed = 0;
    if (auto weights = spline.weights()) SplineEntity::weigh(*weights, points, weighed);
    const size_t count = points.size();
    auto given = spline.knots(3);
    if (!given) return makeSpline({entity.id(), degree, count, spline.spacing()}, std::move(points));
    const std::vector<double> repeats = given->numbers();
    return makeSpline({entity.id(), degree, count, repeats, given->numbers()}, std::move(points));
}

class CurveReader {
public:
    explicit CurveReader(const Space& space) : space_(space) {}

    CurvePtr curve(Id id, Depth depth) {
        if (++pieces_ > kMostPieces) throw Damage(id, "has too many pieces");
        Entity entity = carrierOf(space_.file, id).entity;
        switch (entity.type) {
            case Type::Line: {
                const Vec3 origin = space_.point(entity.skip().reference());
                return makeLine(origin, space_.vector(entity.reference()));
            }
            case Type::Circle:
            case Type::Ellipse:
            case Type::Hyperbola:
            case Type::Parabola:
                return conic(entity);
            case Type::Polyline: {
                std::vector<Vec4> points;
                entity.skip().list([&] { points.emplace_back(space_.point(entity.reference()), 1); });
                Knots knots(entity.id(), 1, points.size(), Knots::Spacing::QuasiUniform);
                return makeSpline(std::move(knots), std::move(points));
            }
            case Type::CompositeCurve: {
                std::vector<Arc> pieces = arcs(entity.id(), depth);
                if (pieces.empty()) throw Damage(id, "has no pieces");
                return makeChain(std::move(pieces));
            }
            default:
                return readSpline(space_, entity);
        }
    }

    std::vector<Arc> arcs(Id id, Depth depth) {
        depth = depth.deeper(id);
        Entity entity = space_.file[id];
        std::vector<Arc> found;
        if (entity.type == Type::CompositeCurve) {
            for (const Id each : entity.skip().references()) {
                Entity segment = space_.file[each];
                const bool forward = segment.skip().flag();
                std::vector<Arc> pieces = arcs(segment.reference(), depth);
                if (!forward) std::ranges::reverse(pieces);
                for (Arc& piece : pieces) {
                    if (!forward) std::swap(piece.range.from, piece.range.to);
                    found.push_back(std::move(piece));
                }
            }
            return found;
        }
        CurvePtr whole = curve(id, depth);
        const Interval range = entity.type == Type::TrimmedCurve ? trims(entity, *whole) : Interval(whole->parameter);
        if (range.isFinite()) found.push_back({std::move(whole), range});
        return found;
    }

private:
    CurvePtr conic(Entity& entity) const {
        const Frame frame = space_.frame(entity.skip().reference());
        const double first = entity.number() * space_.units.length;
        const double second =
            isAnyOf(entity.type, Type::Circle, Type::Parabola) ? first : entity.number() * space_.units.length;
        if (first == 0 || second == 0) throw Damage(entity.id(), "has no size");
        if (entity.type == Type::Parabola) return makeParabola(frame, first);
        if (entity.type == Type::Hyperbola) return makeHyperbola(frame, first, second);
        return makeEllipse(frame, std::abs(first), std::abs(second));
    }

    // A trim is given as a point, a parameter or both. Points are preferred, as they have no angle unit to get wrong.
    Vec3 trim(Entity& entity, const Curve& curve) const {
        const bool isAngle = curve.form.kind == FormKind::Circle || curve.form.kind == FormKind::Ellipse;
        std::optional<Vec3> point;
        entity.list([&] {
            if (entity.peek() == '#') {
                point = space_.point(entity.reference());
            } else {
                const double t = entity.number() * (isAngle ? space_.units.angle : 1);
                if (!point) point = curve.at(t).position;
            }
        });
        if (!point || !isFinite(*point)) throw Damage(entity.id(), "has no trim");
        return *point;
    }

    Interval trims(Entity& entity, const Curve& curve) const {
        entity.skip(2);
        const Vec3 start = trim(entity, curve);
        const Vec3 end = trim(entity, curve);
        // Degrees are converted with a rounded factor, so a full turn may miss its start.
        const bool closed = glm::distance(start, end) < 1e-6 * curve.form.radius;
        return rangeBetween(curve, start, closed ? start : end, !runsBackward(space_.file, entity.id()));
    }

    const Space& space_;
    size_t pieces_ = 0;
};

}  // namespace

CurvePtr readCurve(const Space& space, Id id) {
    return CurveReader(space).curve(id, {});
}

std::vector<Arc> readArcs(const Space& space, Id id) {
    return CurveReader(space).arcs(id, {});
}

bool isStraight(const ExchangeFile& file, Id id) {
    return file.typeOf(id) == Type::Line || carrierOf(file, id).entity.type == Type::Line;
}

bool runsBackward(const ExchangeFile& file, Id id) {
    return carrierOf(file, id).backward;
}

}  // namespace trammel::step
