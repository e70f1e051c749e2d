// The lights that take the place of the usual ones.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/math/color.h"
#include "core/view/camera.h"

namespace trammel {

inline constexpr size_t kMaxLights = 8;

struct Light {
    // The values are part of the review's format.
    enum class Kind : uint8_t { Ambient, Distant, Point, Spot };

    Kind kind = Kind::Distant;
    Color color = Color::fromHex(0xFFFFFF);
    double intensity = 1;
    Vec3 position{0};
    Vec3 direction{0, 0, -1};    // in which it shines
    double cone = kPi / 6;       // a spot's half angle
    double softness = 0.2;       // the share of that over which it fades
    Vec3 attenuation{1, 0, 0};   // it is divided by x + y d + z d², for a distance d
    bool followsCamera = false;  // its place is then from the eye, along the camera's right, up and back

    // The same light, fixed where it now is.
    Light fixedFor(const Camera& camera) const;

    // How much of it reaches a point. It must be fixed in the scene.
    double strengthAt(const Vec3& point) const;

    bool isSound() const;
    bool operator==(const Light&) const = default;
};

inline constexpr std::array<std::string_view, 4> kLightKindNames{"ambient", "distant", "point", "spot"};
inline constexpr std::array<std::string_view, 5> kLightPresetNames{"studio", "headlight", "three-point", "sun", "spot"};

// For a model within `bounds` that stands as `upright` says. The studio, which is the usual lighting, has none.
std::vector<Light> lightPreset(std::string_view name, const Box& bounds, const Mat3& upright);

// Of the usual lighting, in the camera's coordinates. shaders/lighting.glsl has the same.
inline constexpr Vec3 kKeyLight(-0.43, 0.58, 0.69);
inline constexpr Vec3 kFillLight(0.80, -0.10, 0.59);

// From a point towards the first light that casts shadows.
Vec3 towardsKeyLight(std::span<const Light> lights, const Camera& camera, const Vec3& point);

}  // namespace trammel
