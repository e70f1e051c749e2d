// A view's faces as rays meet them. Each geometry has one Embree scene, in its own coordinates, however often it is
// placed.
#pragma once

#include <map>
#include <stop_token>

#include "core/style/patterns.h"
#include "render/frame.h"
#include "render/ray/embree.h"

namespace trammel::ray {

inline constexpr double kGhostOpacity = 0.09;

using ScenePtr = std::shared_ptr<RTCSceneTy>;

// What lasts from one picture to the next.
class Store {
public:
    explicit Store(ImageDecoder decoder);

    // It is unfinished if the token has been stopped.
    ScenePtr newScene(const std::stop_token& stop, const std::function<void(RTCDevice, RTCScene)>& fill);
    ScenePtr sceneOf(const GeometryPtr& geometry, const std::stop_token& stop);

    // Null if there is none that can be read.
    const Picture* pictureOf(const EncodedImage& image);

    // Drops what nothing else holds.
    void trim();

private:
    ImageDecoder decoder_;
    std::shared_ptr<RTCDeviceTy> device_;
    std::map<GeometryPtr, ScenePtr> scenes_;
    std::map<EncodedImage, Picture> pictures_;
};

// In linear light.
Vec3 linearOf(Color color);
Vec3 texelAt(const Picture& picture, Vec2 uv, const TextureMap& map = {});

struct Hit {
    double distance = kInfinity;
    Vec3 point{0};
    Vec3 facet{0};  // both normals face the ray
    Vec3 normal{0};
    Vec3 color{0};
    double opacity = 1;
    double metallic = 0;
    double roughness = 0.5;
    FacePattern pattern = 0;
    bool glows = false;
    bool isClosed = false;
    bool isLeaving = false;  // it has met the back of the face

    explicit operator bool() const { return distance < kInfinity; }
};

class World {
public:
    // Of the items with the attribute `overlay`, or of the others.
    World(Store& store, const ModelView& view, bool isOverlay, const std::stop_token& stop);

    // The direction has the length 1. What a section has cut away is passed through.
    Hit cast(const Vec3& origin, const Vec3& direction, double from, double to = kInfinity) const;

    // The share of light that gets through.
    double clearance(const Vec3& origin, const Vec3& direction, double to = kInfinity) const;

    const Box& bounds() const { return bounds_; }

    // How far from a face a ray must start, not to meet it again.
    double hair() const { return 3e-6 * bounds_.diagonal(); }

private:
    struct Body {
        const Item* item;
        const Geometry* geometry;
        Mat3 toNormal;
        FacePattern pattern;
        bool isCap;
        bool isClosed;
        std::vector<const Picture*> pictures;  // two for each finish
    };

    RTCRay rayOf(const Vec3& origin, const Vec3& direction, double from, double to) const;
    void describe(const Body& body, const RTCHit& found, const Vec3& direction, Hit& hit) const;

    SnapshotPtr snapshot_;
    Background background_;
    Box bounds_;
    std::vector<Body> bodies_;
    ScenePtr scene_;
    bool isAllSolid_ = true;  // nothing is translucent or cut
};

}  // namespace trammel::ray
