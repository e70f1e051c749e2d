// A constrained Delaunay triangulation of points on an integer lattice, where the side of a line is decided exactly.
#pragma once

#include <array>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/geometry/geometry.h"

namespace trammel {

// Thrown where a region cannot be meshed as it stands.
class MeshFailure : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

class Triangulation {
public:
    using Point = glm::ivec2;

    // Coordinates go from 0 to this.
    static constexpr int kExtent = 1 << 26;

    // The vertices of the frame around all points, which are numbered straight after them.
    static constexpr uint32_t kFrameVertices = 3;

    // Starts anew, and keeps the memory. Points that follow each other should lie near each other.
    void start(std::span<const Point> points);

    // The vertex that stands for a point: its own number, unless another is in the same place.
    uint32_t vertexOf(uint32_t point) const { return vertices_[point].standIn; }
    const Point& pointOf(uint32_t vertex) const { return vertices_[vertex].point; }

    // Makes the stretch a boundary. One that would cross another is led through the nearest end of either, and the
    // vertices concerned are noted.
    void constrain(uint32_t from, uint32_t to);
    std::span<const uint32_t> crossings() const { return crossings_; }

    // Finds what the boundaries enclose an odd number of times.
    void markInside();

    // 1 if the inside is on the left of this edge alone, -1 if on its right alone, and otherwise 0.
    int sideOf(uint32_t from, uint32_t to) const;

    // Adds a vertex and returns its number, or kNoIndex if the place is taken or not strictly inside.
    uint32_t insertInside(const Point& point, uint32_t nearVertex);

    // Calls `visit(from, to)` for each inner edge that it has not been called for, new ones included. It may insert.
    template <class Visit>
    void visitNewEdges(const Visit& visit) {
        for (bool again = true; again;) {
            const size_t before = vertices_.size();
            for (uint32_t e = 0; e < edges_.size(); ++e) {
                if (edges_[e].marks != 0 || !isInside(e)) continue;
                mark(e, kVisited);
                visit(edges_[e].origin, edges_[next(e)].origin);
            }
            again = vertices_.size() != before;
        }
    }

    // Those inside, counter-clockwise.
    void collect(std::vector<Triangle>& triangles) const;

private:
    static constexpr uint8_t kFixed = 1;
    static constexpr uint8_t kOdd = 2;  // a boundary that is there an odd number of times
    static constexpr uint8_t kVisited = 4;

    using Pair = std::array<uint32_t, 2>;

    struct Vertex {
        Point point;
        uint32_t edge;  // one that starts here
        uint32_t standIn;
    };

    // Three in a row are a triangle.
    struct HalfEdge {
        uint32_t origin;
        uint32_t twin = kNoIndex;
        uint8_t marks = 0;
    };

    static uint32_t next(uint32_t e) { return e % 3 == 2 ? e - 2 : e + 1; }
    static uint32_t previous(uint32_t e) { return e % 3 == 0 ? e + 2 : e - 1; }
    bool isInside(uint32_t e) const { return inside_[e / 3] == 1; }
    void mark(uint32_t e, uint8_t marks) { edges_[e].marks = edges_[edges_[e].twin].marks = marks; }
    void fix(uint32_t e) { mark(e, kFixed | (~edges_[e].marks & kOdd)); }

    int64_t turn(uint32_t a, uint32_t b, uint32_t c) const;
    bool isIllegal(uint32_t e) const;
    uint32_t find(uint32_t from, uint32_t to) const;
    void spend();

    // An edge of the triangle that holds the point: the one that it lies on, or that starts at it, if there is one.
    uint32_t locate(const Point& point, uint32_t e);
    void split(uint32_t e, uint32_t vertex);
    void place(uint32_t e, const HalfEdge& edge);
    void flip(uint32_t e);

    uint32_t advance(uint32_t from, uint32_t to);
    void clearWay(uint32_t from, uint32_t to);
    void detour(uint32_t from, uint32_t to, uint32_t obstacle);

    std::vector<Vertex> vertices_;
    std::vector<HalfEdge> edges_;
    std::vector<uint8_t> inside_;
    std::vector<uint32_t> stack_;
    std::vector<Pair> pending_;  // stretches yet to be made boundaries
    std::vector<Pair> crossed_;
    std::vector<uint32_t> crossings_;
    uint32_t frame_ = 0;
    uint32_t random_ = 0;
    int64_t budget_ = 0;
};

}  // namespace trammel
