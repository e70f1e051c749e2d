#include "core/query/proximity.h"

#include <map>

#include "core/query/picker.h"

namespace trammel {
namespace {

// A triangle. A stretch repeats its end, and a point itself.
struct Piece {
    std::array<Vec3, 3> corners;
    Element element;

    Box bounds() const {
        Box box;
        for (const Vec3& corner : corners) box.add(corner);
        return box;
    }
};

Box boundsOf(const Shape& shape) {
    return transformBox(shape.placement, shape.geometry != nullptr ? shape.geometry->bounds : Box{Vec3(0), Vec3(0)});
}

template <class Visit>
void forEachPiece(const Shape& shape, const Visit& visit) {
    const auto point = [&](const Vec3& p, Element element) { visit(Piece{{p, p, p}, element}); };
    if (shape.geometry == nullptr) return point(shape.placement[3], shape.element);
    const Geometry& geometry = *shape.geometry;
    const auto at = [&](const Vec3f& p) { return transformPoint(shape.placement, geometry.absolute(p)); };
    const auto face = [&](uint32_t index) {
        const Shell& shell = geometry.shell;
        for (const Triangle& t : trianglesOf(shell, index))
            visit(Piece{{at(shell.positions[t.x]), at(shell.positions[t.y]), at(shell.positions[t.z])},
                        {ElementKind::Face, index}});
    };
    const auto edge = [&](uint32_t index) {
        const std::span<const Vec3f> p = pointsOf(geometry.lines, index);
        for (size_t i = 1; i < p.size(); ++i)
            visit(Piece{{at(p[i - 1]), at(p[i]), at(p[i])}, {ElementKind::Edge, index}});
    };
    if (shape.element.kind == ElementKind::Face) return face(shape.element.index);
    if (shape.element.kind == ElementKind::Edge) return edge(shape.element.index);
    if (shape.element.kind != ElementKind::Whole)
        return point(transformPoint(shape.placement, positionOf(geometry, shape.element)), shape.element);
    for (uint32_t i = 0; i < geometry.shell.faces.size(); ++i) face(i);
    for (uint32_t i = 0; i < geometry.lines.edges.size(); ++i) {
        if (geometry.lines.edges[i].isFree()) edge(i);
    }
    for (uint32_t i = 0; i < geometry.points.positions.size(); ++i)
        point(at(geometry.points.positions[i]), {ElementKind::Point, i});
}

// Where the corners of `other` stand over the triangle's inside, and where its sides go through that.
template <class Offer>
void offerOverInside(const Piece& triangle, const Piece& other, const Offer& offer) {
    const std::array<Vec3, 3>& t = triangle.corners;
    const Plane plane{t[0], glm::cross(t[1] - t[0], t[2] - t[0])};
    if (squaredLength(plane.normal) == 0) return;
    const auto isOver = [&](const Vec3& p) {
        return std::ranges::all_of(std::array{0, 1, 2}, [&](int i) {
            return glm::dot(glm::cross(t[(i + 1) % 3] - t[i], p - t[i]), plane.normal) >= 0;
        });
    };
    for (int i = 0; i < 3; ++i) {
        const Vec3& p = other.corners[i];
        const Vec3& q = other.corners[(i + 1) % 3];
        if (isOver(p)) offer(plane.project(p), p);
        if (plane.heightOf(p) * plane.heightOf(q) >= 0) continue;
        const Vec3 crossing = glm::mix(p, q, plane.heightOf(p) / (plane.heightOf(p) - plane.heightOf(q)));
        if (isOver(crossing)) offer(crossing, crossing);
    }
}

Approach approachOf(const Piece& a, const Piece& b) {
    Approach best;
    const auto offer = [&](const Vec3& p, const Vec3& q) {
        if (const double distance = glm::distance(p, q); distance < best.distance) best = {distance, p, q};
    };
    offerOverInside(a, b, offer);
    offerOverInside(b, a, [&](const Vec3& q, const Vec3& p) { offer(p, q); });
    for (int i = 0; i < 9 && best.distance > 0; ++i) {
        const Approach sides =
            approachOfStretches(a.corners[i / 3], a.corners[(i / 3 + 1) % 3], b.corners[i % 3], b.corners[(i + 1) % 3]);
        if (sides.distance < best.distance) best = sides;
    }
    return best;
}

// Calls `onNear(piece, approach)` for each piece of `first` that is nearer to `second` than `limit`, which it may
// lower.
template <class OnNear>
void sweep(const Shape& first, const Shape& second, const double& limit, const OnNear& onNear) {
    const Box around = boundsOf(first);
    if (!(distanceBetween(around, boundsOf(second)) < limit)) return;
    std::vector<Piece> pieces;
    forEachPiece(second, [&](const Piece& piece) {
        if (distanceBetween(piece.bounds(), around) < limit) pieces.push_back(piece);
    });
    if (pieces.empty()) return;
    const Vec3 origin = pieces[0].corners[0];
    const auto relative = [&](const Box& box) { return Box{box.min - origin, box.max - origin}; };
    const Bvh tree(static_cast<uint32_t>(pieces.size()), [&](uint32_t i) { return relative(pieces[i].bounds()); });
    forEachPiece(first, [&](const Piece& piece) {
        const Box box = piece.bounds();
        Approach best{limit};
        tree.traverse([&](const Box& node) { return distanceBetween(node, relative(box)); }, best.distance,
                      [&](uint32_t i) {
                          if (!(distanceBetween(pieces[i].bounds(), box) < best.distance)) return;
                          if (const Approach approach = approachOf(piece, pieces[i]); approach.distance < best.distance)
                              best = approach;
                      });
        if (best.distance < limit) onNear(piece, best);
    });
}

}  // namespace

double distanceBetween(const Box& a, const Box& b) {
    if (a.empty() || b.empty()) return kInfinity;
    return glm::length(glm::max(glm::max(a.min - b.max, b.min - a.max), 0.0));
}

Approach approachOfStretches(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    const Vec3 across = glm::cross(glm::cross(b - a, d - c), d - c);
    const double pace = glm::dot(b - a, across);
    const bool parallel = std::abs(pace) <= 1e-18 * squaredLength(b - a) * squaredLength(d - c);
    const Vec3 start = glm::mix(a, b, parallel ? 0.5 : std::clamp(glm::dot(c - a, across) / pace, 0.0, 1.0));
    const Vec3 second = glm::mix(c, d, nearestOnStretch(c, d, start));
    const Vec3 first = glm::mix(a, b, nearestOnStretch(a, b, second));
    return {glm::distance(first, second), first, second};
}

Approach approachOfTriangles(const std::array<Vec3, 3>& first, const std::array<Vec3, 3>& second) {
    return approachOf({first}, {second});
}

Approach nearestApproach(std::span<const Shape> first, std::span<const Shape> second) {
    std::vector<Box> boxes;
    for (const Shape& shape : second) boxes.push_back(boundsOf(shape));
    // Each shape meets its nearest box first, and the nearest of those go first, so that most pairs are never opened.
    std::vector<std::tuple<double, size_t, size_t>> order;
    for (size_t i = 0; i < first.size() && !boxes.empty(); ++i) {
        const Box own = boundsOf(first[i]);
        const auto nearest =
            std::ranges::min_element(boxes, {}, [&](const Box& box) { return distanceBetween(own, box); });
        order.emplace_back(distanceBetween(own, *nearest), i, nearest - boxes.begin());
    }
    std::ranges::sort(order);
    Approach best;
    for (const auto& [distance, i, start] : order) {
        for (size_t k = 0; k < second.size() && distance < best.distance; ++k)
            sweep(first[i], second[(start + k) % second.size()], best.distance,
                  [&](const Piece&, const Approach& approach) { best = approach; });
    }
    return best;
}

std::vector<NearElement> elementsWithin(std::span<const Shape> first, std::span<const Shape> second, double limit) {
    std::vector<NearElement> found;
    for (size_t i = 0; i < first.size(); ++i) {
        std::map<Element, size_t> places;
        for (const Shape& other : second) {
            sweep(first[i], other, limit, [&](const Piece& piece, const Approach& approach) {
                const auto [place, isNew] = places.try_emplace(piece.element, found.size());
                if (isNew) found.push_back({i, piece.element, kInfinity});
                NearElement& near = found[place->second];
                near.distance = std::min(near.distance, approach.distance);
                near.bounds.add(piece.bounds());
            });
        }
    }
    std::ranges::sort(found, {}, &NearElement::distance);
    return found;
}

std::optional<Target> nearestElement(const Snapshot& snapshot, ElementKind kind, const Vec3& point, uint32_t top) {
    std::vector<std::pair<double, uint32_t>> order;
    for (uint32_t i = top; i < snapshot[top].end; ++i) {
        if (snapshot[i].isMatter())
            order.emplace_back(
                distanceBetween(boundsOf({snapshot[i].geometry.get(), snapshot[i].assembled()}), {point, point}), i);
    }
    std::ranges::sort(order);
    std::optional<Target> nearest;
    double least = kInfinity;
    for (const auto& entry : order) {
        if (entry.first >= least) break;
        const Item& item = snapshot[entry.second];
        for (uint32_t i = 0; i < countOf(*item.geometry, kind); ++i) {
            forEachPiece({item.geometry.get(), item.assembled(), {kind, i}}, [&](const Piece& piece) {
                if (distanceBetween(piece.bounds(), {point, point}) >= least) return;
                const Approach approach = approachOf(piece, {{point, point, point}});
                if (approach.distance >= least) return;
                least = approach.distance;
                nearest = {entry.second, {kind, i}, transformPoint(glm::inverse(item.assembled()), approach.first)};
            });
        }
    }
    return nearest;
}

std::vector<uint32_t> itemsTouching(const Snapshot& snapshot, uint32_t item) {
    // The facets of a pin and its hole still cross somewhere, so this need only cover the rounding of flat contacts.
    constexpr double kShareOfSize = 2e-5;
    std::vector<uint32_t> touching;
    for (uint32_t other = 0; other < snapshot.size(); ++other) {
        if ((other >= item && other < snapshot[item].end) || !isPickable(snapshot[other])) continue;
        const Shape shape{snapshot[other].geometry.get(), snapshot[other].assembled()};
        bool touches = false;
        for (uint32_t own = item; own < snapshot[item].end && !touches; ++own) {
            if (!snapshot[own].isMatter() || !snapshot[other].isMatter()) continue;
            double limit = kShareOfSize * std::max(snapshot[own].bounds.diagonal(), snapshot[other].bounds.diagonal());
            sweep(shape, {snapshot[own].geometry.get(), snapshot[own].assembled()}, limit,
                  [&](const Piece&, const Approach&) {
                      touches = true;
                      limit = -1;
                  });
        }
        if (touches) touching.push_back(other);
    }
    return touching;
}

}  // namespace trammel
