// A placed body's true surface, as far as its triangles and the forms of its faces tell it. The triangles say where a
// face is, and its form how far off a point lies, so an answer does not depend on the facets.
#pragma once

#include "core/study/findings.h"

namespace trammel {

using Corners3 = std::array<Vec3, 3>;

inline Box boxOf(const Corners3& c) {
    return {glm::min(c[0], glm::min(c[1], c[2])), glm::max(c[0], glm::max(c[1], c[2]))};
}

inline Box grown(const Box& box, double margin) {
    return {box.min - margin, box.max + margin};
}

// In the geometry's floats.
Corners3 cornersOf(const Shell& shell, uint32_t triangle);

// As long as twice its area.
inline Vec3 normalOf(const Corners3& c) {
    return glm::cross(c[1] - c[0], c[2] - c[0]);
}

// The unit normal of a form beside a point, on the side of `outward`. Without a form it is that.
Vec3 normalOnForm(const Form& form, const Vec3& point, const Vec3& outward);

// The nearest point of some triangles.
struct Foot {
    uint32_t triangle = kNoIndex;
    Vec3 point{0};
    double distance = kInfinity;
};

Foot footOn(const Geometry& geometry, const GeometryIndex& index, const Vec3& point, double limit);

// The geometry with its triangles cut small enough for a map, and so many more of them at most.
Geometry cutFiner(const Geometry& geometry, double longest, double mostTriangles);

// What all placements of a geometry share. Lengths are the geometry's.
struct Fit {
    struct Face {
        Form form;         // relative to the geometry's origin
        double sag = 0;    // how far its triangles may lie from the true face
        double doubt = 0;  // how far that may lie from what is known of it
    };

    Fit(GeometryPtr given, GeometryIndexes& indexes);

    GeometryPtr geometry;
    std::shared_ptr<const GeometryIndex> index;
    std::vector<Face> faces;
    std::vector<uint32_t> faceOf;  // by triangle
    double sag = 0;
};

// Lengths and points are the world's.
class Skin {
public:
    // The placement may scale and mirror, but not stretch.
    Skin(uint32_t item, std::shared_ptr<const Fit> fit, const Mat4& placement);

    struct Height {
        double value;  // above 0 outside
        Vec3 normal;
    };

    uint32_t item() const { return item_; }
    const Geometry& geometry() const { return *fit_->geometry; }
    const Fit& fit() const { return *fit_; }
    const Mat4& toWorld() const { return toWorld_; }  // from the geometry's floats
    const Box& bounds() const { return bounds_; }
    Skin moved(const Mat4& motion) const { return {item_, fit_, motion * toWorld_ * translation(-geometry().origin)}; }

    Corners3 corners(uint32_t triangle) const;
    Vec3 normal(uint32_t triangle) const;  // outward; 0 if it has no area
    uint32_t faceOf(uint32_t triangle) const { return fit_->faceOf[triangle]; }
    double sag(uint32_t triangle) const { return fit_->faces[faceOf(triangle)].sag * scale_; }
    double doubt(uint32_t triangle) const { return fit_->faces[faceOf(triangle)].doubt * scale_; }
    double greatestSag() const { return fit_->sag * scale_; }

    // Over the true face that a triangle belongs to, taken as endless.
    Height heightOf(const Vec3& point, uint32_t triangle) const;

    Foot nearestFacet(const Vec3& point, double limit = kInfinity) const;
    Foot nearest(const Vec3& point, double limit = kInfinity) const;

    // Only where it is sure: near a hollow edge it may say no.
    bool contains(const Vec3& point, double margin) const;

    // Among others, all those that reach into the box.
    template <class Visit>
    void forEachTriangleNear(const Box& box, const Visit& visit) const {
        const Box local = transformBox(toLocal_, box);
        const auto enter = [&](const Box& node) {
            return glm::all(glm::lessThanEqual(node.min, local.max)) &&
                           glm::all(glm::lessThanEqual(local.min, node.max))
                       ? 0
                       : kInfinity;
        };
        fit_->index->triangles.traverse(enter, 1, visit);
    }

private:
    // For each face that may truly be within `reach`, its nearest triangle.
    std::vector<Foot> facesNear(const Vec3& point, double reach) const;

    uint32_t item_;
    std::shared_ptr<const Fit> fit_;
    Mat4 toWorld_;
    Mat4 toLocal_;
    double scale_;
    Box bounds_;
};

// For the end of a legend: 2, 5 or 10 times a power of ten.
inline double roundNumberAbove(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    return power * (value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

// On all cores.
std::vector<Skin> skinsOf(std::span<const uint32_t> items, const Laboratory& laboratory);

}  // namespace trammel
