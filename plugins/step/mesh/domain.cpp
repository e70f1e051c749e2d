#include "plugins/step/mesh/domain.h"

#include <utility>

namespace trammel::step {
namespace {

// A point may be this many chords off the surface.
constexpr double kFarthest = 10;

class Layout {
public:
    Layout(Surface& surface, const Boundary& boundary, const Tolerance& tolerance)
        : surface_(surface), boundary_(boundary), tolerance_(tolerance) {}

    Domain run() {
        Domain domain{{}, std::vector<bool>(boundary_.loops.size())};
        std::vector<Contour>& plain = domain.contours;
        std::vector<Contour> winding;
        for (uint32_t loop = 0; loop < boundary_.loops.size(); ++loop) {
            Contour contour = map(loop);
            if (!contour.nodes.empty()) (contour.shift == Vec2(0) ? plain : winding).push_back(std::move(contour));
        }
        // Where points are located in closed form, a few that are off are the file's flaw, and no reader can do better.
        if (strays_ > (surface_.form.kind == FormKind::Freeform ? 0 : boundary_.points.size() / 2))
            throw MeshFailure("its edges are not on its surface");
        if (winding.empty() && (plain.empty() || areAllHoles(plain))) winding = wholeSurface(plain);
        if (winding.empty()) {
            std::iter_swap(plain.begin(), std::ranges::max_element(plain, {}, [&](const Contour& contour) {
                               return plain.size() > 1 ? std::abs(contour.area()) : 0;
                           }));
        } else {
            const int axis = order(winding);
            Contour outer = cutOpen(surface_, axis, winding[0], winding[1], plain, tolerance_, domain.reversed);
            plain.insert(plain.begin(), std::move(outer));
        }
        const Box2 outerBox = plain.size() > 1 ? plain[0].box() : Box2();
        for (size_t i = 0; i < plain.size(); ++i) {
            if ((plain[i].area() > 0) != (i == 0) && plain[i].loop != kNoIndex) plain[i].reverse();
            if (i > 0) moveInto(plain[0], outerBox, plain[i]);
        }
        return domain;
    }

private:
    const Parameter& parameter(int axis) const { return surface_.parameters[axis]; }

    // A point is at a pole if it is far nearer to it than to its neighbours.
    const Pole* poleAt(const Range& loop, uint32_t i) const {
        const auto point = [&](uint32_t at) { return boundary_.points[loop.first + at % loop.count]; };
        for (const Pole& pole : surface_.poles) {
            const double squared = squaredLength(point(i) - pole.position);
            if (squared > tolerance_.chord * tolerance_.chord) continue;
            const double room =
                std::min(glm::distance(point(i), point(i + 1)), glm::distance(point(i), point(i + loop.count - 1)));
            if (std::sqrt(squared) <= std::max(0.1 * room, 2 * pole.spread + 1e-6 * tolerance_.chord)) return &pole;
        }
        return nullptr;
    }

    size_t stepsAlong(int axis, double distance) const {
        const double inWhole = parameter(axis).periodic ? 2 * kTau / tolerance_.angle : 8;
        const double steps = std::ceil(inWhole * std::abs(distance) / parameter(axis).length() - 1e-6);
        return static_cast<size_t>(steps > 0 ? std::min(steps, 1024.0) : 0);
    }

    // A pole is a whole side of the domain. This goes along it, from beside the last node to beside `next`.
    void crossPole(const Pole& pole, const Range& loop, Range run, const Vec2& next, std::vector<Node>& nodes) const {
        const int free = 1 - pole.axis;
        Vec2 uv = nodes.back().uv;
        uv[pole.axis] = pole.value + parameter(pole.axis).shiftToward(pole.value, uv[pole.axis]);
        const Interval way{uv[free], next[free]};
        const size_t count = std::max<size_t>(run.count, stepsAlong(free, way.length()) + 1);
        for (size_t k = 0; k < count; ++k) {
            uv[free] = way.at(count > 1 ? static_cast<double>(k) / static_cast<double>(count - 1) : 0);
            const size_t index = loop.first + (run.first + k * run.count / count) % loop.count;
            nodes.push_back({surface_.footprint(uv), boundary_.points[index], boundary_.edges[index]});
        }
    }

    // Past a pole the free parameter moves in the direction that keeps the face on the left.
    void unwrapPastPole(const Pole& pole, const Vec2& before, Vec2& uv) const {
        const int free = 1 - pole.axis;
        if (!parameter(free).periodic) return;
        const double sign = (before[pole.axis] < pole.value) == (pole.axis == 0) ? 1 : -1;
        const double turns = sign * (uv[free] - before[free]) / parameter(free).length();
        if (turns < 1e-4) uv[free] += sign * parameter(free).length();
    }

    Vec2 shiftToward(const Vec2& uv, const Vec2& other) const {
        return {parameter(0).shiftToward(uv.x, other.x), parameter(1).shiftToward(uv.y, other.y)};
    }

    // It starts just past a pole if it has one, so that the last crossing can close it whatever the flags say.
    Contour map(uint32_t index) {
        const Range loop = boundary_.loops[index];
        uint32_t start = 0;
        for (uint32_t i = 0; i < loop.count && !surface_.poles.empty(); ++i) {
            if (poleAt(loop, i) != nullptr && poleAt(loop, i + 1) == nullptr) start = i + 1;
        }
        Contour contour{.loop = index};
        std::vector<Node>& nodes = contour.nodes;
        if (loop.count == 0 || poleAt(loop, start) != nullptr) return contour;
        nodes.reserve(loop.count);
        Footprint last;
        const Pole* pole = nullptr;
        Range run;
        for (uint32_t i = start; i < start + loop.count; ++i) {
            if (const Pole* here = poleAt(loop, i)) {
                run = {pole != nullptr ? run.first : i, pole != nullptr ? run.count + 1 : 1};
                pole = here;
                continue;
            }
            const uint32_t at = loop.first + (i < loop.count ? i : i - loop.count);
            last = surface_.locate(boundary_.points[at], nodes.empty() ? nullptr : &last);
            Node node{last, boundary_.points[at], boundary_.edges[at]};
            if (!isFinite(node.uv)) throw MeshFailure("its surface is too wild");
            if (!(squaredLength(node.point - node.position) <= std::pow(kFarthest * tolerance_.chord, 2))) ++strays_;
            if (!nodes.empty()) node.uv += shiftToward(node.uv, nodes.back().uv);
            if (pole != nullptr) {
                unwrapPastPole(*pole, nodes.back().uv, node.uv);
                crossPole(*std::exchange(pole, nullptr), loop, run, node.uv, nodes);
            }
            nodes.push_back(node);
        }
        if (pole != nullptr) {
            crossPole(*pole, loop, run, Vec2(nodes.front().uv), nodes);
        } else {
            contour.shift = shiftToward(nodes.front().uv, nodes.back().uv);
        }
        return contour;
    }

    // On a closed surface, loops that all run clockwise leave the rest of it as the face.
    bool areAllHoles(const std::vector<Contour>& contours) const {
        const bool closed = parameter(0).periodic && (parameter(1).periodic || surface_.poles.size() == 2);
        if (!closed || boundary_.hasSeam) return false;
        if (boundary_.hasOuterLoop && surface_.form.kind != FormKind::Sphere) return false;
        return std::ranges::all_of(contours, [](const Contour& contour) { return contour.area() < 0; });
    }

    // A line of constant `value` once round the surface.
    Contour ring(int axis, double value) const {
        const auto place = [&](double t) { return axis == 0 ? Vec2(t, value) : Vec2(value, t); };
        const Parameter& round = parameter(axis);
        const auto pole = std::ranges::find_if(
            surface_.poles, [&](const Pole& each) { return each.axis != axis && surface_.isAt(each, place(0)); });
        const auto path = [&](double t) {
            const SurfacePoint point = surface_.at(place(t));
            return CurvePoint{point.position, axis == 0 ? point.du : point.dv};
        };
        Contour contour;
        contour.shift[axis] = round.length();
        if (pole != surface_.poles.end()) {
            for (const double t :
                 evenBreaks(round, round.length() / static_cast<double>(stepsAlong(axis, round.length()))))
                contour.nodes.push_back({surface_.footprint(place(t)), pole->position});
        } else {
            for (const PathSample& cut :
                 divide(path, surface_.breaks(axis, round), {tolerance_.chord / 2, tolerance_.angle}, 4))
                contour.nodes.push_back({surface_.footprint(place(cut.t)), cut.position});
        }
        contour.nodes.pop_back();
        return contour;
    }

    std::vector<Contour> wholeSurface(const std::vector<Contour>& holes) const {
        const int axis = parameter(0).periodic ? 0 : 1;
        const Parameter& across = parameter(1 - axis);
        if (!parameter(axis).periodic || !across.isFinite()) throw MeshFailure("it has no boundary");
        std::vector<Contour> rings;
        if (across.periodic) {
            rings.assign(2, ring(axis, clearOf(holes, 1 - axis)));
        } else {
            rings = {ring(axis, across.from), ring(axis, across.to)};
        }
        rings[axis == 0 ? 1 : 0].reverse();
        return rings;
    }

    // A value of a periodic parameter that no hole covers.
    double clearOf(const std::vector<Contour>& holes, int axis) const {
        const Parameter& range = parameter(axis);
        std::vector<Box2> boxes(holes.size());
        std::ranges::transform(holes, boxes.begin(), &Contour::box);
        std::pair best(0.0, range.from);
        for (const double t : evenBreaks(range, range.length() / 256)) {
            double room = range.length();
            for (const Box2& box : boxes) {
                const double center = box.center()[axis];
                room = std::min(room, std::abs(t + range.shiftToward(t, center) - center) - box.size()[axis] / 2);
            }
            if (room > best.first) best = {room, t};
        }
        if (best.first == 0) throw MeshFailure("its holes go all round it");
        return best.second;
    }

    // Makes the contours that go round the surface two, the lower one first, and returns the axis that they go along.
    int order(std::vector<Contour>& winding) const {
        const int axis = winding[0].shift.x != 0 ? 0 : 1;
        const int across = 1 - axis;
        const auto isPlain = [&](const Contour& contour) {
            return contour.shift[across] == 0 && std::abs(contour.shift[axis]) < 1.5 * parameter(axis).length();
        };
        if (winding.size() > 2 || !std::ranges::all_of(winding, isPlain))
            throw MeshFailure("its loops do not bound it");
        const auto level = [&](const Contour& contour) { return contour.box().max[across]; };
        const bool faceIsAbove = (winding[0].shift[axis] > 0) == (axis == 0);
        if (winding.size() == 1) {
            std::pair<double, double> best(kInfinity, 0);
            const double middle = winding[0].box().center()[across];
            for (const Pole& pole : surface_.poles) {
                const double ahead = middle + (faceIsAbove ? 0.5 : -0.5) * parameter(across).length();
                const double value = pole.value + parameter(across).shiftToward(pole.value, ahead);
                if (pole.axis == across)
                    best = std::min(best, {(value > middle) == faceIsAbove ? std::abs(value - middle) : 1e200, value});
            }
            if (best.first == kInfinity) throw MeshFailure("its loops do not bound it");
            winding.push_back(ring(axis, best.second));
        } else if (parameter(across).periodic) {
            if (!faceIsAbove) std::swap(winding[0], winding[1]);
            const double turns = (level(winding[1]) - level(winding[0])) / parameter(across).length();
            Vec2 offset(0);
            offset[across] = -std::floor(turns - 1e-9) * parameter(across).length();
            winding[1].move(offset);
        }
        if (level(winding[0]) > level(winding[1])) std::swap(winding[0], winding[1]);
        return axis;
    }

    // Moves a hole by whole periods. A thread's outer contour spans many, so there the nearest is not enough.
    void moveInto(const Contour& outer, const Box2& room, Contour& hole) const {
        if (!parameter(0).periodic && !parameter(1).periodic) return;
        const Vec2 center = hole.box().center();
        const Vec2 nearest = shiftToward(center, room.center());
        for (int axis = 0; axis < 2; ++axis) {
            if (!parameter(axis).periodic) continue;
            const long turns = std::lround(std::min(room.size()[axis] / parameter(axis).length(), 1e3) / 2);
            for (long turn = -turns; turn <= turns; ++turn) {
                Vec2 offset = nearest;
                offset[axis] += turn * parameter(axis).length();
                if (encloses(outer, center + offset)) return hole.move(offset);
            }
        }
        hole.move(nearest);
    }

    static bool encloses(const Contour& contour, const Vec2& p) {
        bool inside = false;
        Vec2 a = contour.nodes.back().uv;
        for (const Node& node : contour.nodes) {
            const Vec2 b = std::exchange(a, node.uv);
            if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y)) inside = !inside;
        }
        return inside;
    }

    Surface& surface_;
    const Boundary& boundary_;
    Tolerance tolerance_;
    size_t strays_ = 0;
};

}  // namespace

void Contour::reverse() {
    std::ranges::reverse(nodes);
    shift = -shift;
    reversed = !reversed;
}

double Contour::area() const {
    double twice = 0;
    for (size_t i = 2; i < nodes.size(); ++i) {
        const Vec2 a = nodes[i - 1].uv - nodes[0].uv;
        const Vec2 b = nodes[i].uv - nodes[0].uv;
        twice += a.x * b.y - a.y * b.x;
    }
    return twice / 2;
}

Box2 Contour::box() const {
    Box2 box;
    for (const Node& node : nodes) box.add(node.uv);
    return box;
}

void Contour::move(const Vec2& offset) {
    for (Node& node : nodes) node.uv += offset;
}

Domain layOut(Surface& surface, const Boundary& boundary, const Tolerance& tolerance) {
    return Layout(surface, boundary, tolerance).run();
}

}  // namespace trammel::step
