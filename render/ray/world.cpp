#include "render/ray/world.h"

#include <bit>
#include <cstring>
#include <glm/gtc/type_ptr.hpp>

namespace trammel::ray {
namespace {

constexpr Color kGhostColor = Color::fromHex(0x9AA5B5);
constexpr int kMostLayers = 256;

template <class T>
void setBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, const std::vector<T>& values) {
    if (void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(T), values.size()))
        std::memcpy(buffer, values.data(), values.size() * sizeof(T));
}

void attach(RTCScene scene, RTCGeometry geometry) {
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
}

FacePattern patternOf(const Snapshot& snapshot, uint32_t index, bool isCap) {
    const Look& look = *snapshot[index].look;
    const bool isHatched = isCap && !look.isSet(Attribute::CapPattern) && snapshot.arrangement().section.hatched;
    if (isHatched) return parseFacePattern(std::popcount(index) % 2 == 0 ? "rising" : "falling").value();
    return parseFacePattern(look.text(isCap ? Attribute::CapPattern : Attribute::FacePattern)).value();
}

// A normal map's red and green run along u and v.
Vec3 tilted(const Vec3& normal, const Vec3& texel, const Shell& shell, const Triangle& t, const Mat3& toWorld) {
    const Vec2 a = shell.uvs[t.y] - shell.uvs[t.x];
    const Vec2 b = shell.uvs[t.z] - shell.uvs[t.x];
    const Vec3 first = toWorld * Vec3(shell.positions[t.y] - shell.positions[t.x]);
    const Vec3 second = toWorld * Vec3(shell.positions[t.z] - shell.positions[t.x]);
    const double sense = a.x * b.y - a.y * b.x;
    const Vec3 tilt = 2.0 * Vec3(fromLinear(texel.x), fromLinear(texel.y), fromLinear(texel.z)) - 1.0;
    return normalizedOr(normalizedOr((first * b.y - second * a.y) * sense, Vec3(0)) * tilt.x +
                            normalizedOr((second * a.x - first * b.x) * sense, Vec3(0)) * tilt.y + normal * tilt.z,
                        normal);
}

}  // namespace

Store::Store(ImageDecoder decoder) : decoder_(std::move(decoder)), device_(rtcNewDevice(nullptr), rtcReleaseDevice) {}

ScenePtr Store::newScene(const std::stop_token& stop, const std::function<void(RTCDevice, RTCScene)>& fill) {
    ScenePtr scene(rtcNewScene(device_.get()), rtcReleaseScene);
    std::stop_token token = stop;
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcSetSceneProgressMonitorFunction(
        scene.get(), [](void* user, double) { return !static_cast<std::stop_token*>(user)->stop_requested(); }, &token);
    fill(device_.get(), scene.get());
    if (!stop.stop_requested()) rtcCommitScene(scene.get());
    rtcSetSceneProgressMonitorFunction(scene.get(), nullptr, nullptr);
    if (rtcGetDeviceError(device_.get()) == RTC_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
    return scene;
}

ScenePtr Store::sceneOf(const GeometryPtr& geometry, const std::stop_token& stop) {
    if (const auto found = scenes_.find(geometry); found != scenes_.end()) return found->second;
    ScenePtr made = newScene(stop, [&](RTCDevice device, RTCScene scene) {
        RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        setBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, geometry->shell.positions);
        setBuffer(mesh, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, geometry->shell.triangles);
        attach(scene, mesh);
    });
    return stop.stop_requested() ? made : scenes_[geometry] = made;
}

const Picture* Store::pictureOf(const EncodedImage& image) {
    if (!image || !decoder_) return nullptr;
    const auto [entry, isNew] = pictures_.try_emplace(image);
    if (isNew) entry->second = decoder_(*image);
    return entry->second.pixels.empty() ? nullptr : &entry->second;
}

void Store::trim() {
    const auto isUnused = [](const auto& entry) { return entry.first.use_count() == 1; };
    std::erase_if(scenes_, isUnused);
    std::erase_if(pictures_, isUnused);
}

Vec3 linearOf(Color color) {
    static const auto table = [] {
        std::array<double, 256> values{};
        for (int i = 0; i < 256; ++i) values[i] = toLinear(i / 255.0);
        return values;
    }();
    return {table[color.r], table[color.g], table[color.b]};
}

Vec3 texelAt(const Picture& picture, Vec2 uv, const TextureMap& map) {
    const auto wrapped = [](double place, int size, TextureMap::Wrap wrap) {
        if (wrap == TextureMap::Wrap::Mirror) place = size - std::abs(glm::mod(place + 0.5, 2.0 * size) - size);
        return static_cast<int>(
            std::clamp(wrap == TextureMap::Wrap::Repeat ? glm::mod(place, 1.0 * size) : place, 0.0, size - 1.0));
    };
    const auto at = [&](const Vec2& p) {
        return linearOf(picture.at(wrapped(p.x, picture.width, map.wrapU), wrapped(p.y, picture.height, map.wrapV)));
    };
    uv = Vec2(uv.x * picture.width, (1 - uv.y) * picture.height);
    if (map.blocky != 0) return at(glm::floor(uv));
    const Vec2 first = glm::floor(uv - 0.5);
    const Vec2 share = uv - 0.5 - first;
    return glm::mix(glm::mix(at(first), at(first + Vec2(1, 0)), share.x),
                    glm::mix(at(first + Vec2(0, 1)), at(first + 1.0), share.x), share.y);
}

World::World(Store& store, const ModelView& view, bool isOverlay, const std::stop_token& stop)
    : snapshot_(view.snapshot), background_(view.background) {
    const Snapshot& snapshot = *snapshot_;
    std::vector<ScenePtr> scenes;
    for (uint32_t index = view.root; index < snapshot[view.root].end && !stop.stop_requested(); ++index) {
        const Item& item = snapshot[index];
        const Look& look = *item.look;
        if (!item.isShown() || look.flag(Attribute::Overlay) != isOverlay || !look.flag(Attribute::FacesVisible) ||
            snapshot.isWhollyCut(item))
            continue;
        for (const bool isCap : {false, true}) {
            const GeometryPtr& geometry = isCap ? item.cap : item.drawn();
            if (!geometry || geometry->shell.triangles.empty() || determinant3(item.world) == 0) continue;
            const Shell& shell = geometry->shell;
            bounds_.add(item.bounds);
            scenes.push_back(store.sceneOf(geometry, stop));
            Body& body = bodies_.emplace_back(&item, geometry.get(), glm::transpose(glm::inverse(Mat3(item.world))),
                                              patternOf(snapshot, index, isCap), isCap, isClosed(shell));
            for (const Finish& finish : shell.finishes)
                body.pictures.insert(body.pictures.end(),
                                     {store.pictureOf(finish.colorImage), store.pictureOf(finish.normalImage)});
            isAllSolid_ = isAllSolid_ && snapshot.clipPlanes().empty() && !look.flag(Attribute::Ghosted) &&
                          look.number(Attribute::Opacity) >= 1 &&
                          std::ranges::none_of(
                              shell.faces, [](const Face& face) { return face.color.isSet() && face.color.a < 255; });
        }
    }
    scene_ = store.newScene(stop, [&](RTCDevice device, RTCScene scene) {
        for (size_t i = 0; i < bodies_.size() && !stop.stop_requested(); ++i) {
            const glm::mat4 placement(translation(-bounds_.center()) * bodies_[i].item->world *
                                      translation(bodies_[i].geometry->origin));
            RTCGeometry instance = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_INSTANCE);
            rtcSetGeometryInstancedScene(instance, scenes[i].get());
            rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, glm::value_ptr(placement));
            attach(scene, instance);
        }
    });
}

RTCRay World::rayOf(const Vec3& origin, const Vec3& direction, double from, double to) const {
    const Vec3f o(origin + direction * from - bounds_.center());
    const Vec3f d(direction);
    return {o.x, o.y, o.z, 0, d.x, d.y, d.z, 0, static_cast<float>(to - from), ~0U, 0, 0};
}

void World::describe(const Body& body, const RTCHit& found, const Vec3& direction, Hit& hit) const {
    const Shell& shell = body.geometry->shell;
    const Look& look = *body.item->look;
    const Triangle& t = shell.triangles[found.primID];
    const Face& face = shell.faces[faceOfTriangle(shell, found.primID)];
    const auto blend = [&](const auto& at) {
        return at(t.x) * (1.0 - found.u - found.v) + at(t.y) * double{found.u} + at(t.z) * double{found.v};
    };
    hit.facet = normalizedOr(body.toNormal * Vec3(found.Ng_x, found.Ng_y, found.Ng_z), -direction);
    hit.normal = normalizedOr(body.toNormal * blend([&](uint32_t i) { return Vec3(shell.normals[i]); }), hit.facet);
    hit.isLeaving = glm::dot(hit.facet, direction) > 0;

    const bool hasOwn = !look.beatsFaces(Attribute::Color) || body.item->skin;
    const Color usual = hasOwn && face.color.isSet() ? face.color : look.faceColor(background_);
    hit.color = !hasOwn || shell.colors.empty()
                    ? linearOf(usual)
                    : blend([&](uint32_t i) { return linearOf(shell.colors[i].isSet() ? shell.colors[i] : usual); });
    hit.opacity = face.color.isSet() && face.color.a < 255 && !look.beatsFaces(Attribute::Opacity)
                      ? face.color.a / 255.0
                      : look.bounded(Attribute::Opacity);
    const Finish* finish = face.finish != 0 ? &shell.finishes[face.finish - 1] : nullptr;
    hit.metallic = finish != nullptr && !look.isSet(Attribute::Metallic) ? std::clamp(finish->metallic, 0.0F, 1.0F)
                                                                         : look.bounded(Attribute::Metallic);
    hit.roughness = finish != nullptr && !look.isSet(Attribute::Roughness) ? std::clamp(finish->roughness, 0.0F, 1.0F)
                                                                           : look.bounded(Attribute::Roughness);
    hit.glows = !look.flag(Attribute::Lit) || (finish != nullptr && finish->glows);
    if (finish != nullptr && !shell.uvs.empty()) {
        const Vec2 uv = blend([&](uint32_t i) { return Vec2(shell.uvs[i]); });
        if (const Picture* colors = body.pictures[2 * face.finish - 2]; colors != nullptr && hasOwn)
            hit.color *= texelAt(*colors, uv, finish->colorMap);
        if (const Picture* normals = body.pictures[2 * face.finish - 1])
            hit.normal = tilted(hit.normal, texelAt(*normals, uv, finish->normalMap), shell, t, Mat3(body.item->world));
    }
    if (body.isCap && look.isSet(Attribute::CapColor)) hit.color = linearOf(look.color(Attribute::CapColor));
    if (hit.isLeaving && look.flag(Attribute::TwoSided)) hit.color = linearOf(look.color(Attribute::BackColor));
    if (look.flag(Attribute::Ghosted))
        std::tie(hit.color, hit.opacity, hit.roughness) = std::tuple(linearOf(kGhostColor), kGhostOpacity, 1.0);
    if (hit.isLeaving) hit.facet = -hit.facet;
    if (glm::dot(hit.normal, hit.facet) < 0) hit.normal = -hit.normal;
    hit.pattern = body.pattern;
    hit.isClosed = body.isClosed && !body.item->cap;
}

Hit World::cast(const Vec3& origin, const Vec3& direction, double from, double to) const {
    // It starts near the model, since Embree counts in floats.
    from = std::max(from, glm::dot(bounds_.center() - origin, direction) - bounds_.diagonal());
    for (int layer = 0; layer < kMostLayers && from < to && !bodies_.empty(); ++layer) {
        RTCRayHit query{rayOf(origin, direction, from, to), {.geomID = RTC_INVALID_GEOMETRY_ID}};
        intersect(scene_.get(), query);
        if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) break;
        const Body& body = bodies_[query.hit.instID[0]];
        Hit hit{from + query.ray.tfar};
        hit.point = origin + direction * hit.distance;
        from = hit.distance + hair() / 4;
        if (!body.isCap && snapshot_->isCutAway(*body.item, hit.point)) continue;
        describe(body, query.hit, direction, hit);
        return hit;
    }
    return {};
}

double World::clearance(const Vec3& origin, const Vec3& direction, double to) const {
    constexpr double kDark = 0.02;
    if (bodies_.empty()) return 1;
    RTCRay query = rayOf(origin, direction, 0, to);
    occlude(scene_.get(), query);
    if (query.tfar >= 0 || isAllSolid_) return query.tfar >= 0 ? 1 : 0;
    double share = 1;
    for (Hit hit = cast(origin, direction, 0, to); hit && share > kDark;
         hit = cast(origin, direction, hit.distance + hair(), to)) {
        if (!hit.isLeaving || !hit.isClosed) share *= 1 - hit.opacity;
    }
    return share > kDark ? share : 0;
}

}  // namespace trammel::ray
