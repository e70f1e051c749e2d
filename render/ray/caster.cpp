#include "render/ray/caster.h"

#include "render/ray/world.h"

namespace trammel::ray {

std::function<Caster(const GeometryPtr&)> casterMaker(const std::stop_token& stop) {
    return [stop, store = std::shared_ptr<Store>()](const GeometryPtr& geometry) mutable -> Caster {
        if (!store) store = std::make_shared<Store>(nullptr);
        store->trim();
        ScenePtr scene = store->sceneOf(geometry, stop);
        if (stop.stop_requested()) return [](const Vec3f&, const Vec3f&) { return Strike(); };
        return [scene = std::move(scene)](const Vec3f& from, const Vec3f& way) {
            RTCRayHit query{
                {from.x, from.y, from.z, 0, way.x, way.y, way.z, 0, std::numeric_limits<float>::infinity(), ~0U}};
            query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
            intersect(scene.get(), query);
            return query.hit.geomID != RTC_INVALID_GEOMETRY_ID ? Strike{query.ray.tfar, query.hit.primID} : Strike();
        };
    };
}

}  // namespace trammel::ray
