#include "plugins/step/mesh/wireframe.h"

namespace trammel::step {
namespace {

void addArc(Id id, Arc arc, Wireframe& wireframe) {
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const Vec3 point = arc.curve->at(arc.range.at(share)).position;
        if (!isInReach(point)) throw Damage(id, "is too far away");
        wireframe.bounds.add(point);
    }
    wireframe.curves.push_back({id, std::move(arc)});
}

void readElement(const Space& space, Id id, Wireframe& wireframe) {
    try {
        Entity entity = space.file[id];
        if (entity.type == Type::CartesianPoint) {
            if (!isInReach(space.point(id))) throw Damage(id, "is too far away");
            wireframe.points.push_back({space.point(id), id});
            wireframe.bounds.add(wireframe.points.back().position);
        } else if (entity.type == Type::EdgeCurve) {
            const Vec3 start = space.point(space.file[entity.skip().reference()].skip().reference());
            const Vec3 end = space.point(space.file[entity.reference()].skip().reference());
            const Id curveId = entity.reference();
            CurvePtr curve = readCurve(space, curveId);
            const Interval range = rangeBetween(*curve, start, end, entity.flag() != runsBackward(space.file, curveId));
            addArc(id, {std::move(curve), range}, wireframe);
        } else if (!isAnyOf(entity.type, Type::Axis1Placement, Type::Axis2Placement3d, Type::Plane)) {
            for (Arc& arc : readArcs(space, id)) addArc(id, std::move(arc), wireframe);
        }
    } catch (const Damage&) {
        wireframe.unread.push_back(id);
    } catch (const Unsupported&) {
        wireframe.unread.push_back(id);
    }
}

}  // namespace

bool isWireframe(Type type) {
    return isAnyOf(type, Type::GeometricCurveSet, Type::GeometricSet, Type::EdgeBasedWireframeModel, Type::TrimmedCurve,
                   Type::CompositeCurve, Type::Polyline, Type::BSplineCurveWithKnots, Type::Circle, Type::Ellipse);
}

void readWireframe(const Space& space, Id item, Wireframe& wireframe) try {
    Entity entity = space.file[item];
    if (entity.type == Type::EdgeBasedWireframeModel) {
        for (const Id set : entity.skip().references()) {
            for (const Id edge : space.file[set].skip().references()) readElement(space, edge, wireframe);
        }
    } else if (isAnyOf(entity.type, Type::GeometricCurveSet, Type::GeometricSet)) {
        for (const Id element : entity.skip().references()) readElement(space, element, wireframe);
    } else {
        readElement(space, item, wireframe);
    }
} catch (const Damage&) {
    wireframe.unread.push_back(item);
}

Geometry meshWireframe(const Wireframe& wireframe, const Tolerance& tolerance) {
    Geometry geometry;
    if (!wireframe.bounds.empty()) geometry.origin = wireframe.bounds.center();
    std::vector<Vec3f> points;
    for (const auto& [id, arc] : wireframe.curves) {
        points.clear();
        for (const Vec3& point : sample(*arc.curve, arc.range, {tolerance.chord, tolerance.angle / 2}, 1)) {
            if (isInReach(point)) points.push_back(geometry.relative(point));
        }
        if (points.size() < 2) continue;
        Edge& edge = addCurve(geometry.lines, points);
        edge.source = id;
        edge.form = arc.curve->form;
    }
    for (const Vertex& point : wireframe.points) geometry.points.positions.push_back(geometry.relative(point.position));
    geometry.vertices = wireframe.points;
    return geometry;
}

}  // namespace trammel::step
