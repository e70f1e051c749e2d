// How far one set of bodies lies from another, and the motion that brings them closest.
#pragma once

#include "core/study/skin.h"

namespace trammel {

class Cluster {
public:
    explicit Cluster(std::vector<Skin> skins);

    const std::vector<Skin>& skins() const { return skins_; }
    const Box& bounds() const { return bounds_; }
    Cluster moved(const Mat4& motion) const;

    // Of its faces.
    double area() const { return area_; }
    const Vec3& centroid() const { return centroid_; }
    const Mat3& spread() const { return spread_; }

    struct Offset {
        double distance;  // above 0 outside; less what is in doubt
        Vec3 foot;
        Vec3 normal;
    };

    Offset offsetOf(const Vec3& point) const;

    // Points of its true faces, spread by area.
    std::vector<Vec3> samples(size_t count) const;

private:
    std::vector<Skin> skins_;
    Box bounds_;
    Bvh tree_;
    double area_ = 0;
    Vec3 centroid_{0};
    Mat3 spread_{0};
};

// A point of a triangle, put onto its true face.
Vec3 ontoSkin(const Skin& skin, const Vec3& point, uint32_t triangle);

// From several starts. Most of the faces decide it, so a changed feature does not pull the rest askew.
Mat4 motionOnto(const Cluster& moving, const Cluster& fixed, const std::stop_token& stop);

}  // namespace trammel
