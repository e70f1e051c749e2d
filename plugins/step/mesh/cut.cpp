// Cuts open a face that goes all round its surface and has no seam. The cut runs from vertex to vertex, so no edge
// gets a point that its other face lacks.
#include "plugins/step/mesh/domain.h"

namespace trammel::step {
namespace {

// Here x is the parameter that goes round, and y the one across.
class Cutter {
public:
    Cutter(const Surface& surface, int axis, const Tolerance& tolerance)
        : surface_(surface), axis_(axis), period_(surface.parameters[axis].length()), tolerance_(tolerance) {}

    Contour run(Contour& lower, Contour& upper, std::vector<Contour>& holes, std::vector<bool>& reversed) {
        // With the parameters swapped, counter-clockwise here is clockwise there, and the result is reversed.
        const auto absorb = [&](Contour& contour, bool isRight) {
            if (!isRight) contour.reverse();
            if (contour.loop != kNoIndex) reversed[contour.loop] = contour.reversed != (axis_ == 1);
        };
        absorb(lower, lower.shift[axis_] > 0);
        absorb(upper, upper.shift[axis_] < 0);
        liftHoles(lower, upper, holes);
        const size_t top = topOf(lower);
        append(lower, top, lower.nodes.size() + 1, 0, result_.nodes);
        Node from = lower.nodes[top];
        while (true) {
            const Hit hit = visibleFrom(place(from), upper, holes);
            Contour& met = hit.contour < holes.size() ? holes[hit.contour] : upper;
            const bool isHole = &met != &upper;
            size_t entry = hit.node;
            if (isHole) {
                const bool isRight = (met.area() < 0) == (axis_ == 0);
                absorb(met, isRight);
                if (!isRight) entry = met.nodes.size() - 1 - entry;
            }
            bridge(from, moved(met.nodes[entry], hit.shift));
            if (!isHole) {
                append(upper, entry, upper.nodes.size() + 1, hit.shift + period_, result_.nodes);
                break;
            }
            from = passThrough(met, entry, hit.shift);
            holes.erase(holes.begin() + static_cast<ptrdiff_t>(hit.contour));
        }
        result_.nodes.insert(result_.nodes.end(), leftSide_.rbegin(), leftSide_.rend());
        if (axis_ == 1) result_.reverse();
        return std::move(result_);
    }

private:
    struct Hit {
        size_t contour = 0;  // past the holes for the upper one
        size_t node = 0;
        double shift = 0;
        Vec2 place{kInfinity};
    };

    Vec2 place(const Node& node) const { return {node.uv[axis_], node.uv[1 - axis_]}; }
    double shiftToward(double x, double other) const { return period_ * std::round((other - x) / period_); }

    Node moved(Node node, double shift) const {
        node.uv[axis_] += shift;
        return node;
    }

    size_t topOf(const Contour& contour) const {
        return std::ranges::max_element(contour.nodes, {}, [&](const Node& node) { return place(node).y; }) -
               contour.nodes.begin();
    }

    // On a torus the holes may be a period above or below.
    void liftHoles(const Contour& lower, const Contour& upper, std::vector<Contour>& holes) const {
        const int across = 1 - axis_;
        if (holes.empty() || !surface_.parameters[across].periodic) return;
        const double middle = (lower.box().min[across] + upper.box().max[across]) / 2;
        for (Contour& hole : holes) {
            Vec2 offset(0);
            offset[across] = surface_.parameters[across].shiftToward(hole.box().center()[across], middle);
            hole.move(offset);
        }
    }

    void append(const Contour& contour, size_t first, size_t count, double shift, std::vector<Node>& out) const {
        const size_t size = contour.nodes.size();
        out.reserve(out.size() + count);
        for (size_t i = first; i < first + count; ++i)
            out.push_back(moved(contour.nodes[i % size], shift + (i >= size ? contour.shift[axis_] : 0)));
    }

    // The hole's left half bounds the polygon on the right, and its right half on the left. Returns its top.
    Node passThrough(const Contour& hole, size_t entry, double shift) {
        const size_t size = hole.nodes.size();
        const size_t top = topOf(hole);
        const size_t up = (top + size - entry) % size;
        append(hole, entry, up + 1, shift + period_, result_.nodes);
        std::vector<Node> down;
        append(hole, top, size - up + 1, shift, down);
        leftSide_.insert(leftSide_.end(), down.rbegin(), down.rend());
        return down.front();
    }

    void bridge(const Node& from, const Node& to) {
        if (surface_.form.kind == FormKind::Cylinder || surface_.form.kind == FormKind::Cone) return;
        const Vec2 way = to.uv - from.uv;
        const Interval rise{place(from).y, place(to).y};
        if (!(rise.length() > 0)) return;
        const auto uvAt = [&](double y) { return from.uv + way * ((y - rise.from) / rise.length()); };
        const auto path = [&](double y) {
            const SurfacePoint point = surface_.at(uvAt(y));
            return CurvePoint{point.position, point.du * way.x + point.dv * way.y};
        };
        const std::vector<PathSample> cuts =
            divide(path, surface_.breaks(1 - axis_, rise), {tolerance_.chord / 2, tolerance_.angle}, 1);
        for (size_t i = 1; i + 1 < cuts.size(); ++i) {
            leftSide_.push_back({surface_.footprint(uvAt(cuts[i].t)), cuts[i].position});
            result_.nodes.push_back(moved(leftSide_.back(), period_));
        }
    }

    // A node above `from` that a straight cut reaches: an end of the first stretch overhead, unless one is in the way.
    Hit visibleFrom(const Vec2& from, const Contour& upper, const std::vector<Contour>& holes) const {
        const auto forEachNode = [&](const auto& visit) {
            for (size_t c = 0; c <= holes.size(); ++c) {
                const Contour& contour = c < holes.size() ? holes[c] : upper;
                for (size_t i = 0; i < contour.nodes.size(); ++i) {
                    const Vec2 p = place(contour.nodes[i]);
                    const double shift = shiftToward(p.x, from.x);
                    visit(contour, Hit{c, i, shift, p + Vec2(shift, 0) - from});
                }
            }
        };
        const double slack = 1e-9 * period_;
        double height = kInfinity;
        Hit best;
        forEachNode([&](const Contour& contour, const Hit& a) {
            const size_t next = (a.node + 1) % contour.nodes.size();
            const double shift = a.shift + (next == 0 ? contour.shift[axis_] : 0);
            const Hit b{a.contour, next, shift, place(contour.nodes[next]) + Vec2(shift, 0) - from};
            if (std::min(a.place.x, b.place.x) > slack || std::max(a.place.x, b.place.x) < -slack) return;
            const double share = a.place.x != b.place.x ? std::clamp(a.place.x / (a.place.x - b.place.x), 0.0, 1.0) : 0;
            const double y = std::lerp(a.place.y, b.place.y, share);
            if (y < -slack || y >= height) return;
            height = y;
            best = (share < 0.5 && a.place.y >= -slack) || b.place.y < -slack ? a : b;
        });
        if (height == kInfinity) throw MeshFailure("its loops cross");
        const Vec2 corner = best.place;
        if (std::abs(corner.x) <= slack) return best;
        forEachNode([&](const Contour& /*contour*/, const Hit& each) {
            const double share = each.place.x / corner.x;
            const bool between = share >= 0 && share < 1 && each.place.y > share * corner.y &&
                                 each.place.y < std::lerp(height, corner.y, share) - slack;
            if (between && std::abs(each.place.x) * best.place.y < std::abs(best.place.x) * each.place.y) best = each;
        });
        return best;
    }

    const Surface& surface_;
    int axis_;
    double period_;
    Tolerance tolerance_;
    Contour result_;
    std::vector<Node> leftSide_;  // from the bottom up
};

}  // namespace

Contour cutOpen(const Surface& surface, int axis, Contour& lower, Contour& upper, std::vector<Contour>& holes,
                const Tolerance& tolerance, std::vector<bool>& reversed) {
    return Cutter(surface, axis, tolerance).run(lower, upper, holes, reversed);
}

}  // namespace trammel::step
