#include "render/ray/shader.h"

#include <utility>

namespace trammel::ray {
namespace {

constexpr int kMostBounces = 3;
constexpr int kMostCrossings = 24;
constexpr double kLeastWeight = 0.015;
constexpr double kLightSpread = 0.09;  // radians
constexpr double kGlassIndex = 1.5;
constexpr double kClearRoughness = 0.15;  // a smoother translucent solid bends rays
constexpr double kPatternShade = 0.22;

// A direction about `axis`, within a cone of this sine. With 1 they fall as on a matt face.
Vec3 scattered(const Vec3& axis, double sine, const Vec2& draw) {
    const double radius = sine * std::sqrt(draw.x);
    const Vec3 across = perpendicular(axis);
    return (across * std::cos(kTau * draw.y) + glm::cross(axis, across) * std::sin(kTau * draw.y)) * radius +
           axis * std::sqrt(1 - radius * radius);
}

}  // namespace

Sampler::Sampler(glm::ivec2 pixel, int pass)
    : state_(static_cast<uint64_t>(pixel.y) << 32 | static_cast<uint32_t>(pixel.x)), pass_(pass) {}

Vec2 Sampler::next() {
    // The steps are irrational, and no two of them run in step.
    constexpr std::array<Vec2, 5> kSteps{{{0.7548776662, 0.5698402910},
                                          {0.4142135624, 0.7320508076},
                                          {0.6180339887, 0.6457513111},
                                          {0.3166247904, 0.6055512755},
                                          {0.3588989435, 0.7958315233}}};
    uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 31) * 0xD6E8FEB86659FD93;
    return glm::fract(Vec2(bits >> 40, bits >> 16 & 0xFFFFFF) / 16777216.0 +
                      kSteps[draws_++ % kSteps.size()] * (1.0 * pass_));
}

Shader::Shader(Store& store, const ModelView& view, const World& world)
    : view_(view), world_(world), panorama_(store.pictureOf(view.environment)) {
    const std::vector<Light> usual{{.intensity = 0.68, .direction = -kKeyLight, .followsCamera = true},
                                   {.intensity = 0.14, .direction = -kFillLight, .followsCamera = true},
                                   {.kind = Light::Kind::Ambient, .intensity = 0.38}};
    for (const Light& light : view.lights.empty() ? usual : view.lights) {
        if (light.kind == Light::Kind::Ambient) ambient_ += linearOf(light.color) * light.intensity;
        if (light.kind != Light::Kind::Ambient) lights_.push_back(light.fixedFor(view.camera));
    }
}

// The panorama, or a studio like the one in shaders/lighting.glsl.
Vec3 Shader::surroundings(const Vec3& direction) const {
    const Vec3 d = direction * view_.upright;
    if (panorama_ != nullptr)
        return texelAt(*panorama_, {0.5 + std::atan2(d.x, d.y) / kTau, 1 - std::acos(std::clamp(d.z, -1.0, 1.0)) / kPi},
                       {.wrapV = TextureMap::Wrap::Clamp});
    const auto step = [](double x) { return glm::smoothstep(-0.05, 0.05, x); };
    const double walls = std::lerp(0.2 + 0.16 * d.z * d.z, 0.62 - 0.25 * d.z, step(d.z + 0.12));
    const double boxes = step(std::abs(0.94 * d.x + 0.34 * d.y) - 0.86) + step(d.z - 0.88);
    return (view_.lights.empty() ? Vec3(0.97, 0.99, 1.03) : 2.0 * ambient_) * (walls + 0.8 * boxes);
}

Vec3 Shader::lightOn(const Hit& hit, const Vec3& direction, Sampler& sampler) const {
    const Vec3 start = hit.point + hit.facet * world_.hair();
    const Vec3 albedo = (0.015 + 0.985 * hit.color) * (1 - 0.85 * hit.metallic);
    const double rough = std::max(hit.roughness, 0.1);
    const Vec3 shine = glm::mix(Vec3(0.04), hit.color, hit.metallic) * (1 + 6 * (1 - rough)) * (1 - rough);
    // What blocks the ambient light gives some of it back, and what is far away hardly blocks it.
    const Vec3 outward = scattered(hit.normal, 1, sampler.next());
    const double open = view_.style.isTraced && glm::dot(outward, hit.facet) > 0
                            ? world_.clearance(start, outward, world_.bounds().diagonal() / 4)
                            : 1;
    Vec3 sum =
        albedo * ambient_ * (0.25 + 0.75 * open) * (panorama_ != nullptr ? 2.5 * surroundings(outward) : Vec3(1));
    for (const Light& light : lights_) {
        const bool isDistant = light.kind == Light::Kind::Distant;
        const Vec3 way = isDistant ? -light.direction : normalizedOr(light.position - start, hit.normal);
        const Vec3 spread = scattered(way, isDistant ? kLightSpread : kLightSpread / 2, sampler.next());
        const double strength = glm::dot(hit.normal, way) * light.strengthAt(hit.point);
        if (strength <= 0) continue;
        const double gloss = std::pow(std::max(glm::dot(hit.normal, normalizedOr(way - direction, way)), 0.0),
                                      2 / (rough * rough * rough * rough));
        // Just beyond the edge of the light, a facet would shadow its own rounded face.
        const double clear =
            view_.style.isTraced && glm::dot(spread, hit.facet) > 0
                ? world_.clearance(start, spread, isDistant ? kInfinity : glm::distance(light.position, start))
                : 1;
        sum += (albedo + shine * gloss) * linearOf(light.color) * (strength * clear);
    }
    return sum;
}

Vec3 Shader::reflected(const Hit& hit, const Vec3& direction, const Path& path) const {
    const Vec3 headOn = glm::mix(Vec3(0.04), hit.color, hit.metallic);
    const double glance = 1 - std::abs(glm::dot(hit.normal, direction));
    const Vec3 fresnel =
        headOn + glm::max(1 - hit.roughness - headOn, 0.0) * (glance * glance * glance * glance * glance);
    Vec3 way = scattered(glm::reflect(direction, hit.normal), std::min(hit.roughness * hit.roughness * 1.5, 1.0),
                         path.sampler.next());
    if (glm::dot(way, hit.facet) < 0) way = glm::reflect(way, hit.facet);
    const Path further{path.patternBit, path.sampler, path.weight * std::max({fresnel.x, fresnel.y, fresnel.z}),
                       path.bounces + 1};
    const bool isBlurred = !view_.style.isTraced || (hit.roughness > 0.4 && hit.metallic < 0.2);
    if (isBlurred || further.weight < kLeastWeight || further.bounces > kMostBounces)
        return fresnel * surroundings(view_.style.isTraced ? way : glm::reflect(direction, hit.normal)) *
               (isBlurred ? 0.5 : 1.0);
    const Vec4 seen = follow(hit.point + hit.facet * world_.hair(), way, {0, kInfinity}, further);
    return fresnel * (Vec3(seen) + surroundings(way) * (1 - seen.a));
}

Vec4 Shader::follow(Vec3 origin, Vec3 direction, Vec2 range, const Path& path, double* solidDistance) const {
    Vec4 sum(0);
    for (int crossing = 0; crossing < kMostCrossings && path.weight * (1 - sum.a) > kLeastWeight; ++crossing) {
        Hit hit = world_.cast(origin, direction, range.x, range.y);
        if (!hit) break;
        if (patternCovers(hit.pattern, path.patternBit.x, path.patternBit.y))
            hit.color = hit.color.y < 0.06 && hit.color.x < 0.12 ? hit.color + 0.2 : hit.color * kPatternShade;
        const Path here{path.patternBit, path.sampler, path.weight * (1 - sum.a), path.bounces};
        const Vec3 mirrored =
            hit.glows || (hit.isLeaving && hit.opacity < 1) ? Vec3(0) : reflected(hit, direction, here);
        const Vec3 color = (hit.glows ? hit.color : lightOn(hit, direction, path.sampler)) * hit.opacity + mirrored;
        sum += Vec4(color, std::min(hit.opacity + mirrored.y * (1 - hit.opacity), 1.0)) * (1 - sum.a);
        if (hit.opacity >= 1) {
            if (solidDistance != nullptr) *solidDistance = hit.distance;
            break;
        }
        range.x = hit.distance + world_.hair();
        if (!hit.isClosed || hit.roughness >= kClearRoughness) continue;
        if (solidDistance != nullptr) *std::exchange(solidDistance, nullptr) = hit.distance;
        const Vec3 bent = glm::refract(direction, hit.normal, hit.isLeaving ? kGlassIndex : 1 / kGlassIndex);
        direction = bent != Vec3(0) ? bent : glm::reflect(direction, hit.facet);
        origin = hit.point + hit.facet * (bent != Vec3(0) ? -world_.hair() : world_.hair());
        range = {0, kInfinity};
    }
    return sum;
}

double Shader::groundShadow(const Ray& ray, Sampler& sampler) const {
    const Box& bounds = world_.bounds();
    const Plane middle{bounds.center(), view_.upright[2]};
    const double descent = -glm::dot(ray.direction, middle.normal);
    if (bounds.empty() || descent <= 0) return 0;
    const Vec3 foot = ray.at((middle.heightOf(ray.origin) + middle.reachOf(bounds) + world_.hair()) / descent);
    const double fade = 1 - glm::smoothstep(0.35, 0.8, glm::distance(foot, bounds.center()) / bounds.diagonal());
    if (!(fade > 0)) return 0;
    const Vec3 way =
        scattered(glm::normalize(towardsKeyLight(view_.lights, view_.camera, foot)), kLightSpread, sampler.next());
    const double direct = glm::dot(way, middle.normal) > 0 ? world_.clearance(foot, way) : 1;
    return fade *
           (0.55 * (1 - world_.clearance(foot, scattered(middle.normal, 1, sampler.next()))) + 0.25 * (1 - direct));
}

Sample Shader::sample(const Vec2& place, Sampler& sampler, bool hasGround) const {
    const Camera& camera = view_.camera;
    const Ray ray = camera.rayThrough(place);
    const double startDepth = camera.depthOf(ray.origin);
    const double pace = -glm::dot(ray.direction, camera.back());
    const auto distanceTo = [&](double ahead) { return (camera.eyeDistance() - ahead - startDepth) / pace; };
    const Vec2 range(std::max(ray.start, distanceTo(camera.frontPlane.value_or(kInfinity))),
                     distanceTo(camera.backPlane.value_or(-kInfinity)));
    double distance = kInfinity;
    const glm::ivec2 bit(place * view_.pixelRatio / std::max(1.0, std::round(view_.pixelRatio)));
    Vec4 color = follow(ray.origin, ray.direction, range, {bit, sampler}, &distance);
    if (hasGround && color.a < 1) {
        if (view_.rendering.groundShadow) color.a += (1 - color.a) * groundShadow(ray, sampler);
        const Vec2 way = (place - camera.viewport / 2.0) / camera.viewport.y;
        if (view_.rendering.environmentBehind && view_.background.top.a > 0)
            color += Vec4(surroundings(glm::normalize(camera.axes * Vec3(way.x, -way.y, -1))), 1) * (1 - color.a);
    }
    return {color, startDepth + distance * pace};
}

}  // namespace trammel::ray
