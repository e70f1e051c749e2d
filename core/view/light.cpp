#include "core/view/light.h"

namespace trammel {

Light Light::fixedFor(const Camera& camera) const {
    Light light = *this;
    light.direction = normalizedOr(followsCamera ? camera.axes * direction : direction, Vec3(0, 0, -1));
    if (followsCamera) light.position = camera.eye() + camera.axes * position;
    light.followsCamera = false;
    return light;
}

double Light::strengthAt(const Vec3& point) const {
    if (kind <= Kind::Distant) return intensity;
    const double d = glm::distance(point, position);
    const double outer = std::cos(cone);
    const double inCone = kind == Kind::Spot ? glm::smoothstep(outer, std::cos(cone * (1 - softness)) + 1e-6,
                                                               glm::dot(point - position, direction) / d)
                                             : 1;
    return intensity * inCone / std::max(glm::dot(attenuation, Vec3(1, d, d * d)), 1e-12);
}

bool Light::isSound() const {
    return kind <= Kind::Spot && isFinite(position + direction + attenuation + intensity) && intensity >= 0 &&
           cone > 0 && cone <= kPi && softness >= 0 && softness <= 1 && glm::min(attenuation, 0.0) == Vec3(0) &&
           attenuation != Vec3(0);
}

std::vector<Light> lightPreset(std::string_view name, const Box& bounds, const Mat3& upright) {
    using enum Light::Kind;
    constexpr Color kWarm = Color::fromHex(0xFFF1DC);
    constexpr Color kCool = Color::fromHex(0xDCE8FF);
    if (name == "headlight") return {{.intensity = 0.9, .followsCamera = true}, {.kind = Ambient, .intensity = 0.15}};
    if (name == "three-point")
        return {{.color = kWarm, .intensity = 0.9, .direction = -kKeyLight, .followsCamera = true},
                {.color = kCool, .intensity = 0.3, .direction = -kFillLight, .followsCamera = true},
                {.intensity = 0.6, .direction = {-0.5, -0.6, 0.6}, .followsCamera = true},
                {.kind = Ambient, .intensity = 0.15}};
    if (name == "sun")
        return {{.color = kWarm, .direction = upright * Vec3(-0.25, 0.55, -0.8)},
                {.kind = Ambient, .color = kCool, .intensity = 0.35}};
    if (name != "spot") return {};
    const Vec3 way = upright * Vec3(0.3, -0.6, 1) * std::max(bounds.diagonal(), 1e-6);
    return {{.kind = Spot,
             .color = kWarm,
             .intensity = 2.4,
             .position = (bounds.empty() ? Vec3(0) : bounds.center()) + way,
             .direction = -glm::normalize(way),
             .cone = 0.33,
             .softness = 0.5,
             .attenuation = {1, 0, 1 / squaredLength(way)}},
            {.kind = Ambient, .color = kCool, .intensity = 0.12}};
}

Vec3 towardsKeyLight(std::span<const Light> lights, const Camera& camera, const Vec3& point) {
    for (const Light& each : lights) {
        const Light light = each.fixedFor(camera);
        if (light.kind == Light::Kind::Distant) return -light.direction;
        if (light.kind != Light::Kind::Ambient) return normalizedOr(light.position - point, camera.back());
    }
    return camera.axes * kKeyLight;
}

}  // namespace trammel
