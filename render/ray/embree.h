// Embree 3 and 4 differ in these few calls.
#pragma once

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace trammel::ray {

#if RTC_VERSION_MAJOR >= 4
inline void intersect(RTCScene scene, RTCRayHit& query) {
    rtcIntersect1(scene, &query);
}

inline void occlude(RTCScene scene, RTCRay& query) {
    rtcOccluded1(scene, &query);
}
#else
inline void intersect(RTCScene scene, RTCRayHit& query) {
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
}

inline void occlude(RTCScene scene, RTCRay& query) {
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    rtcOccluded1(scene, &context, &query);
}
#endif

}  // namespace trammel::ray
