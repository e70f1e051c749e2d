// Gathers a mesh corner by corner, as files give it. Each corner may bring what others lack.
#pragma once

#include <optional>

#include "core/geometry/bare_mesh.h"

namespace trammel {

class MeshBuilder {
public:
    struct Corner {
        Vec3 position{0};
        Vec3f normal{0};  // zero to have it computed
        Color color = kNoColor;
        std::optional<Vec2f> uv;
    };

    void reserve(size_t corners, size_t triangles);

    // Corners are numbered from 0.
    uint32_t addCorner(const Corner& corner);
    uint32_t cornerCount() const { return static_cast<uint32_t>(positions_.size()); }

    // Of all that is added from now on.
    void setSurface(Color color, const std::optional<Finish>& finish = {});

    // These throw a Refusal if a corner does not exist. Too few corners add nothing.
    void addTriangle(const Triangle& triangle);
    void addTriangles(std::span<const uint32_t> corners);
    void addPolygon(std::span<const uint32_t> corners);
    void addCurve(std::span<const uint32_t> corners);
    void addPoint(uint32_t corner);

    bool empty() const { return mesh_.triangles.empty() && elements_.empty(); }

    // It gets an origin of its own if it lies so far out that floats would lose its detail.
    BareMesh finish() &&;

private:
    enum class Kind : uint8_t { Polygon, Curve, Point };

    // What has to wait for the final positions.
    struct Element {
        Kind kind;
        Color color;
        uint32_t finish;
        uint32_t count;  // of its corners in `waiting_`
    };

    void defer(Kind kind, std::span<const uint32_t> corners);
    void closeSurface(Color color, uint32_t finish);

    BareMesh mesh_;
    std::vector<Vec3> positions_;
    std::vector<Element> elements_;
    std::vector<uint32_t> waiting_;
    Color color_ = kNoColor;
    uint32_t finish_ = 0;
    size_t closed_ = 0;  // the triangles that have their surface
};

// Where the floats of a mesh within this box should count from.
Vec3 originFor(const Box& box);

// Numbers the distinct positions, or pairs of a position and a colour, in the order in which they first come.
struct Welding {
    explicit Welding(std::span<const Vec3f> positions, std::span<const Color> colors = {});

    std::vector<uint32_t> numberOf;  // by position
    std::vector<uint32_t> firstOf;   // by number

    Triangle operator()(const Triangle& t) const { return {numberOf[t.x], numberOf[t.y], numberOf[t.z]}; }
};

}  // namespace trammel
