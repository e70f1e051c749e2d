#include "plugins/occt/extremes.h"

#include <BRepBuilderAPI_Transform.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepTools.hxx>
#include <BRepTopAdaptor_FClass2d.hxx>
#include <BRep_Tool.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <optional>
#include <utility>

#include "plugins/occt/forms.h"
#include "plugins/occt/spans.h"

namespace trammel::occt {
namespace {

constexpr size_t kLeastSteps = 16;
constexpr size_t kStepsPerSpan = 3;

// None for an edge that is only a pole.
std::vector<double> stepsOf(const TopoDS_Edge& edge) {
    double first = 0;
    double last = 0;
    TopLoc_Location location;
    const Handle(Geom_Curve) curve = BRep_Tool::Curve(edge, location, first, last);
    if (curve.IsNull()) return {};
    return subdivided(breaksOf(curve, first, last), kStepsPerSpan, kLeastSteps);
}

std::vector<double> stepsOf(const TopoDS_Face& face, Along along) {
    Box2 range;
    BRepTools::UVBounds(face, range.min.x, range.max.x, range.min.y, range.max.y);
    const int axis = along == Along::U ? 0 : 1;
    TopLoc_Location location;
    return subdivided(breaksOf(BRep_Tool::Surface(face, location), along, range.min[axis], range.max[axis]),
                      kStepsPerSpan, kLeastSteps);
}

// Where a function with one peak in the range has it, by golden section.
template <class Height>
double peakOf(const Height& height, double from, double to) {
    constexpr int kSections = 28;
    constexpr double kRatio = std::numbers::phi - 1;
    double inner = std::lerp(from, to, kRatio);
    double best = height(inner);
    for (int i = 0; i < kSections; ++i) {
        const double other = std::lerp(to, from, kRatio);
        const double value = height(other);
        if (value > best) {
            to = std::exchange(inner, other);
            best = value;
        } else {
            from = std::exchange(to, other);
        }
    }
    return inner;
}

// Samples each edge and face, and climbs from every sample that is higher than its neighbours.
class Summit {
public:
    explicit Summit(const Vec3& direction) : direction_(direction) {}

    const std::optional<Vec3>& point() const { return point_; }

    void climb(const TopoDS_Edge& edge) {
        const std::vector<double> steps = stepsOf(edge);
        if (steps.empty()) return;
        const BRepAdaptor_Curve curve(edge);
        const auto height = [&](double t) { return heightOf(curve.Value(t)); };
        for (size_t i = 0; i < steps.size(); ++i) {
            const double before = steps[i > 0 ? i - 1 : i];
            const double after = steps[std::min(i + 1, steps.size() - 1)];
            if (height(steps[i]) < std::max(height(before), height(after))) continue;
            offer(curve.Value(steps[i]));
            offer(curve.Value(peakOf(height, before, after)));
        }
    }

    void climb(const TopoDS_Face& face) {
        const BRepAdaptor_Surface surface(face, false);
        const std::vector<double> us = stepsOf(face, Along::U);
        const std::vector<double> vs = stepsOf(face, Along::V);
        std::vector<std::vector<double>> heights(us.size());
        for (size_t i = 0; i < us.size(); ++i) {
            for (const double v : vs) heights[i].push_back(heightOf(surface.Value(us[i], v)));
        }
        const BRepTopAdaptor_FClass2d outline(face, Precision::PConfusion());
        const Box2 range{{us.front(), vs.front()}, {us.back(), vs.back()}};
        for (size_t i = 0; i < us.size(); ++i) {
            for (size_t j = 0; j < vs.size(); ++j) {
                if (!isPromising(heights, i, j)) continue;
                const Vec2 step(us[std::max<size_t>(i, 1)] - us[std::max<size_t>(i, 1) - 1],
                                vs[std::max<size_t>(j, 1)] - vs[std::max<size_t>(j, 1) - 1]);
                const Vec2 top = ascend(surface, {us[i], vs[j]}, step, range);
                if (outline.Perform({top.x, top.y}) != TopAbs_OUT) offer(surface.Value(top.x, top.y));
            }
        }
    }

private:
    double heightOf(const gp_Pnt& point) const { return glm::dot(toVec(point), direction_); }

    void offer(const gp_Pnt& point) {
        if (!(heightOf(point) > height_)) return;
        height_ = heightOf(point);
        point_ = toVec(point);
    }

    // A peak of the samples, which could rise above the best so far by as much as it falls to a neighbour.
    bool isPromising(const std::vector<std::vector<double>>& heights, size_t i, size_t j) const {
        double fall = 0;
        for (size_t a = i > 0 ? i - 1 : 0; a < std::min(i + 2, heights.size()); ++a) {
            for (size_t b = j > 0 ? j - 1 : 0; b < std::min(j + 2, heights[a].size()); ++b) {
                if (heights[a][b] > heights[i][j]) return false;
                fall = std::max(fall, heights[i][j] - heights[a][b]);
            }
        }
        return heights[i][j] + fall > height_ + Precision::Confusion() / 100;
    }

    // A compass search: it steps to the highest neighbour, and halves the step where there is none.
    Vec2 ascend(const BRepAdaptor_Surface& surface, Vec2 at, Vec2 step, const Box2& range) const {
        constexpr int kHalvings = 20;
        constexpr int kMostSteps = 2000;
        double best = heightOf(surface.Value(at.x, at.y));
        for (int halvings = 0, steps = 0; halvings < kHalvings && steps < kMostSteps; ++steps) {
            const Vec2 from = at;
            for (const double du : {-step.x, 0.0, step.x}) {
                for (const double dv : {-step.y, 0.0, step.y}) {
                    const Vec2 next = glm::clamp(from + Vec2(du, dv), range.min, range.max);
                    const double height = heightOf(surface.Value(next.x, next.y));
                    if (height > best) std::tie(best, at) = std::pair(height, next);
                }
            }
            if (at != from) continue;
            step /= 2;
            ++halvings;
        }
        return at;
    }

    Vec3 direction_;
    double height_ = -kInfinity;
    std::optional<Vec3> point_;
};

TopoDS_Shape placedCopy(const TopoDS_Shape& shape, const Mat4& m) {
    gp_Trsf transform;
    transform.SetValues(m[0].x, m[1].x, m[2].x, m[3].x, m[0].y, m[1].y, m[2].y, m[3].y, m[0].z, m[1].z, m[2].z, m[3].z);
    return BRepBuilderAPI_Transform(shape, transform, true).Shape();
}

}  // namespace

Result<AnswerPacket> farthestPoint(const TopoDS_Shape& shape, const Vec3& direction) {
    Summit summit(direction);
    for (TopExp_Explorer it(shape, TopAbs_EDGE); it.More(); it.Next()) summit.climb(TopoDS::Edge(it.Current()));
    for (TopExp_Explorer it(shape, TopAbs_FACE); it.More(); it.Next()) summit.climb(TopoDS::Face(it.Current()));
    if (!summit.point()) return fail("the geometry kernel finds no point on it");
    return AnswerPacket{.points = {*summit.point()}};
}

Result<AnswerPacket> nearestPoints(const TopoDS_Shape& first, const Mat4& firstPlacement, const TopoDS_Shape& second,
                                   const Mat4& secondPlacement) {
    const BRepExtrema_DistShapeShape distance(placedCopy(first, firstPlacement), placedCopy(second, secondPlacement));
    if (!distance.IsDone() || distance.NbSolution() == 0) return fail("the geometry kernel finds no distance");
    int best = 1;
    const auto gap = [&](int i) { return distance.PointOnShape1(i).Distance(distance.PointOnShape2(i)); };
    for (int i = 2; i <= distance.NbSolution(); ++i) best = gap(i) < gap(best) ? i : best;
    return AnswerPacket{.points = {toVec(distance.PointOnShape1(best)), toVec(distance.PointOnShape2(best))}};
}

}  // namespace trammel::occt
