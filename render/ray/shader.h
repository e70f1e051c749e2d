// The light that comes along one ray from the eye: soft shadows, ambient light, reflections and glass.
#pragma once

#include "render/ray/world.h"

namespace trammel::ray {

// Points of the unit square. Over a pixel's passes each draw covers it evenly, and each pixel has its own offsets.
class Sampler {
public:
    Sampler(glm::ivec2 pixel, int pass);

    Vec2 next();

private:
    uint64_t state_;
    int pass_;
    int draws_ = 0;
};

struct Sample {
    Vec4 color{0};             // linear, and multiplied by its opacity
    double depth = kInfinity;  // of the first face that is not seen through
};

class Shader {
public:
    Shader(Store& store, const ModelView& view, const World& world);

    // `place` is in the camera's pixels.
    Sample sample(const Vec2& place, Sampler& sampler, bool hasGround) const;

private:
    struct Path {
        glm::ivec2 patternBit;
        Sampler& sampler;
        double weight = 1;
        int bounces = 0;
    };

    Vec4 follow(Vec3 origin, Vec3 direction, Vec2 range, const Path& path, double* solidDistance = nullptr) const;
    Vec3 reflected(const Hit& hit, const Vec3& direction, const Path& path) const;
    Vec3 lightOn(const Hit& hit, const Vec3& direction, Sampler& sampler) const;
    double groundShadow(const Ray& ray, Sampler& sampler) const;
    Vec3 surroundings(const Vec3& direction) const;

    const ModelView& view_;
    const World& world_;
    const Picture* panorama_;
    std::vector<Light> lights_;
    Vec3 ambient_{0};
};

}  // namespace trammel::ray
