#include "core/geometry/triangulation.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace trammel {
namespace {

using Point = Triangulation::Point;

// Steps of work allowed for each vertex. Real faces take under twenty.
constexpr int64_t kBudget = 2000;

int64_t cross(const Point& a, const Point& b, const Point& c) {
    return int64_t{b.x - a.x} * (c.y - a.y) - int64_t{b.y - a.y} * (c.x - a.x);
}

bool areOpposite(int64_t a, int64_t b) {
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

}  // namespace

int64_t Triangulation::turn(uint32_t a, uint32_t b, uint32_t c) const {
    return cross(pointOf(a), pointOf(b), pointOf(c));
}

void Triangulation::spend() {
    if (--budget_ < 0) throw MeshFailure("its boundary is tangled");
}

// Only an edge that is illegal beyond all rounding counts, so flipping always ends and never folds.
bool Triangulation::isIllegal(uint32_t e) const {
    const HalfEdge& edge = edges_[e];
    if (edge.twin == kNoIndex || (edge.marks & kFixed) != 0) return false;
    const Point& d = pointOf(edges_[previous(edge.twin)].origin);
    const Vec2 a = pointOf(edge.origin) - d;
    const Vec2 b = pointOf(edges_[edge.twin].origin) - d;
    const Vec2 c = pointOf(edges_[previous(e)].origin) - d;
    const Vec3 lifts(squaredLength(a), squaredLength(b), squaredLength(c));
    const Vec3 plus(b.x * c.y, c.x * a.y, a.x * b.y);
    const Vec3 minus(b.y * c.x, c.y * a.x, a.y * b.x);
    const double determinant = glm::dot(lifts, plus - minus);
    return determinant > 0 && determinant > 1e-14 * glm::dot(lifts, glm::abs(plus) + glm::abs(minus));
}

uint32_t Triangulation::find(uint32_t from, uint32_t to) const {
    const bool swapped = from - frame_ < kFrameVertices;
    if (swapped) std::swap(from, to);
    const uint32_t first = vertices_[from].edge;
    uint32_t e = first;
    do {
        if (edges_[next(e)].origin == to) return swapped ? edges_[e].twin : e;
        e = edges_[previous(e)].twin;
    } while (e != first);
    return kNoIndex;
}

uint32_t Triangulation::locate(const Point& point, uint32_t e) {
    const auto sideOfEdge = [&](uint32_t h) {
        return cross(pointOf(edges_[h].origin), pointOf(edges_[next(h)].origin), point);
    };
    if (sideOfEdge(e) < 0) e = edges_[e].twin;
    while (true) {
        spend();
        // A walk that always prefers the same side can circle for ever.
        random_ = random_ * 1664525 + 1013904223;
        const uint32_t first = random_ >> 31 != 0 ? next(e) : previous(e);
        const uint32_t second = random_ >> 31 != 0 ? previous(e) : next(e);
        const int64_t firstSide = sideOfEdge(first);
        if (firstSide < 0) {
            e = edges_[first].twin;
            continue;
        }
        const int64_t secondSide = sideOfEdge(second);
        if (secondSide < 0) {
            e = edges_[second].twin;
            continue;
        }
        for (const uint32_t h : {e, first, second}) {
            if (pointOf(edges_[h].origin) == point) return h;
        }
        if (firstSide == 0) return first;
        return secondSide == 0 ? second : e;
    }
}

void Triangulation::place(uint32_t e, const HalfEdge& edge) {
    edges_[e] = edge;
    if (edge.twin != kNoIndex) edges_[edge.twin].twin = e;
    vertices_[edge.origin].edge = e;
}

// Afterward `e` is the edge that came before its twin, and the new diagonal comes before `e`.
void Triangulation::flip(uint32_t e) {
    spend();
    const uint32_t f = edges_[e].twin;
    const uint32_t beforeE = previous(e);
    const uint32_t beforeF = previous(f);
    vertices_[edges_[e].origin].edge = next(f);
    vertices_[edges_[f].origin].edge = next(e);
    place(e, edges_[beforeF]);
    place(f, edges_[beforeE]);
    edges_[beforeE] = {edges_[f].origin, beforeF};
    edges_[beforeF] = {edges_[e].origin, beforeE};
}

void Triangulation::split(uint32_t e, uint32_t vertex) {
    const uint32_t e1 = next(e);
    const uint32_t e2 = previous(e);
    const auto n = static_cast<uint32_t>(edges_.size());
    const uint32_t a = edges_[e].origin;
    const uint32_t b = edges_[e1].origin;
    const uint32_t c = edges_[e2].origin;
    edges_.insert(edges_.end(), {{b}, {c, n + 5}, {vertex, e1}, {c}, {a, e2}, {vertex, n + 1}});
    inside_.insert(inside_.end(), 2, uint8_t{inside_[e / 3]});
    place(n, edges_[e1]);
    place(n + 3, edges_[e2]);
    edges_[e1] = {b, n + 2};
    edges_[e2] = {vertex, n + 4};
    vertices_[vertex].edge = e2;

    stack_.assign({n, n + 3, e});
    bool onEdge = turn(a, b, vertex) == 0;
    while (!stack_.empty()) {
        const uint32_t h = stack_.back();
        if (std::exchange(onEdge, false) || isIllegal(h)) {
            stack_.push_back(next(edges_[h].twin));
            flip(h);
        } else {
            stack_.pop_back();
        }
    }
}

void Triangulation::start(std::span<const Point> points) {
    frame_ = static_cast<uint32_t>(points.size());
    budget_ = kBudget * (frame_ + 1);
    random_ = 0;
    crossings_.clear();
    vertices_.clear();
    for (uint32_t i = 0; i < frame_; ++i) vertices_.push_back({points[i], 0, i});
    for (const Point& corner : {Point(-4, -4), Point(8, -4), Point(-4, 8)})
        vertices_.push_back({corner * kExtent, 0, kNoIndex});
    edges_.assign({{frame_}, {frame_ + 1}, {frame_ + 2}});
    inside_.assign(1, 0);

    const auto insert = [&](uint32_t i, uint32_t near) {
        const uint32_t e = locate(points[i], vertices_[vertexOf(near)].edge);
        if (pointOf(edges_[e].origin) == points[i]) {
            vertices_[i].standIn = edges_[e].origin;
        } else {
            split(e, i);
        }
    };
    // Coarse to fine along the boundary: each point lands next to one that is there, and flips few edges.
    if (frame_ > 0) insert(0, 0);
    for (uint32_t stride = std::bit_floor(frame_); stride > 0; stride /= 2) {
        for (uint32_t i = stride; i < frame_; i += 2 * stride) insert(i, i - stride);
    }
}

uint32_t Triangulation::insertInside(const Point& point, uint32_t nearVertex) {
    budget_ += kBudget;
    const uint32_t e = locate(point, vertices_[nearVertex].edge);
    const Point from = pointOf(edges_[e].origin);
    const bool onBoundary = (edges_[e].marks & kFixed) != 0 && cross(from, pointOf(edges_[next(e)].origin), point) == 0;
    if (!isInside(e) || from == point || onBoundary) return kNoIndex;
    const auto vertex = static_cast<uint32_t>(vertices_.size());
    vertices_.push_back({point, 0, vertex});
    split(e, vertex);
    return vertex;
}

void Triangulation::constrain(uint32_t from, uint32_t to) {
    pending_.assign(1, {from, to});
    while (!pending_.empty()) {
        auto [at, goal] = pending_.back();
        pending_.pop_back();
        while (at != goal) at = advance(at, goal);
    }
}

// Fixes the stretch as far as the next vertex on it, and returns that. After a detour nothing is left to do.
uint32_t Triangulation::advance(uint32_t from, uint32_t to) {
    uint32_t e = vertices_[from].edge;
    for (;; e = edges_[previous(e)].twin) {
        spend();
        const uint32_t right = edges_[next(e)].origin;
        const int64_t side = right == to ? 0 : turn(from, to, right);
        if (side == 0 && glm::dot(Vec2(pointOf(right) - pointOf(from)), Vec2(pointOf(to) - pointOf(from))) > 0) {
            fix(e);
            return right;
        }
        if (side < 0 && turn(from, to, edges_[previous(e)].origin) > 0) break;
    }
    crossed_.clear();
    for (e = next(e);;) {
        spend();
        if ((edges_[e].marks & kFixed) != 0) {
            detour(from, to, e);
            return to;
        }
        const uint32_t beyond = edges_[e].twin;
        crossed_.push_back({edges_[e].origin, edges_[beyond].origin});
        const uint32_t tip = edges_[previous(beyond)].origin;
        const int64_t side = turn(from, to, tip);
        if (side == 0) {
            clearWay(from, tip);
            return tip;
        }
        e = side < 0 ? previous(beyond) : next(beyond);
    }
}

// Sloan's method: flips the crossed edges until none is left, and then restores the Delaunay property around them.
void Triangulation::clearWay(uint32_t from, uint32_t to) {
    stack_.clear();
    for (size_t i = 0; i < crossed_.size(); ++i) {
        spend();
        const Pair ends = crossed_[i];
        const uint32_t e = find(ends[0], ends[1]);
        const uint32_t f = edges_[e].twin;
        const Pair tips{edges_[previous(e)].origin, edges_[previous(f)].origin};
        if (!areOpposite(turn(tips[0], tips[1], ends[0]), turn(tips[0], tips[1], ends[1]))) {
            crossed_.push_back(ends);
            continue;
        }
        flip(e);
        stack_.insert(stack_.end(), {e, next(e), previous(e), f, next(f)});
        if (areOpposite(turn(from, to, tips[0]), turn(from, to, tips[1]))) crossed_.push_back(tips);
    }
    fix(find(from, to));
    while (!stack_.empty()) {
        const uint32_t e = stack_.back();
        stack_.pop_back();
        if (!isIllegal(e)) continue;
        const uint32_t f = edges_[e].twin;
        flip(e);
        stack_.insert(stack_.end(), {e, next(e), f, next(f)});
    }
}

void Triangulation::detour(uint32_t from, uint32_t to, uint32_t obstacle) {
    budget_ -= kBudget / 4;
    const std::array<uint32_t, 4> ends{from, to, edges_[obstacle].origin, edges_[next(obstacle)].origin};
    crossings_.insert(crossings_.end(), ends.begin(), ends.end());
    std::pair<double, size_t> nearest(kInfinity, 0);
    for (size_t i = 0; i < ends.size(); ++i) {
        const Vec2 a = pointOf(ends[i < 2 ? 2 : 0]);
        const Vec2 b = pointOf(ends[i < 2 ? 3 : 1]);
        const Vec2 p = pointOf(ends[i]);
        nearest = std::min(nearest, {squaredLength(glm::mix(a, b, nearestOnStretch(a, b, p)) - p), i});
    }
    const uint32_t via = ends[nearest.second];
    if (nearest.second >= 2) {
        pending_.insert(pending_.end(), {{from, via}, {via, to}});
        return;
    }
    pending_.push_back({from, to});
    if ((edges_[obstacle].marks & kOdd) != 0) pending_.insert(pending_.end(), {{ends[2], via}, {via, ends[3]}});
    mark(obstacle, 0);
}

void Triangulation::markInside() {
    constexpr uint8_t kUnknown = 2;
    std::ranges::fill(inside_, kUnknown);
    stack_.assign(1, vertices_[frame_].edge / 3);
    inside_[stack_.back()] = 0;
    while (!stack_.empty()) {
        const uint32_t triangle = stack_.back();
        stack_.pop_back();
        for (uint32_t e = 3 * triangle; e < 3 * triangle + 3; ++e) {
            const uint32_t twin = edges_[e].twin;
            if (twin == kNoIndex || inside_[twin / 3] != kUnknown) continue;
            inside_[twin / 3] = inside_[triangle] ^ ((edges_[e].marks & kOdd) != 0 ? 1 : 0);
            stack_.push_back(twin / 3);
        }
    }
}

int Triangulation::sideOf(uint32_t from, uint32_t to) const {
    const uint32_t e = find(from, to);
    return e == kNoIndex ? 0 : inside_[e / 3] - inside_[edges_[e].twin / 3];
}

void Triangulation::collect(std::vector<Triangle>& triangles) const {
    triangles.clear();
    for (uint32_t e = 0; e < edges_.size(); e += 3) {
        if (isInside(e)) triangles.emplace_back(edges_[e].origin, edges_[e + 1].origin, edges_[e + 2].origin);
    }
}

}  // namespace trammel
