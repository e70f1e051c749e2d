#include "fittings.h"

#include <cmath>

#include "solids.h"

namespace trammel::sample {
namespace {

constexpr double kPinRadius = 25;
constexpr double kPinClearance = 0.5;
constexpr double kWiderThanAnyJoint = 1000;

ProductRef makeBolt() {
    constexpr int kFlats = 6;
    Outline hexagon;
    for (int i = 0; i < kFlats; ++i) {
        const gp_XY corner = carried({17, 0}, pitched(360.0 * i / kFlats));
        hexagon.push_back({corner.X(), corner.Y()});
    }
    return part("Hex bolt M20", fused(sidePrism(hexagon, {-13, 0}), {disc({}, 10, {0, 25})}), kChrome);
}

ProductRef makeWorkLight() {
    const TopoDS_Shape body = frontPrism(rectangle(centred(150), {15, 105}, 22), {-40, 35});
    const TopoDS_Shape foot = planPrism(rectangle(centred(40), centred(50)), {0, 15});
    const TopoDS_Shape lens = frontPrism(rectangle(centred(126), {27, 93}), {35, 43});
    return assembly("Work light", {single(part("Light housing", fused(body, {foot}), kCharcoal)),
                                   single(part("Light lens", lens, kLampWhite))});
}

// An outline in (radius, x), revolved about X, with an eye at the origin.
TopoDS_Shape withEye(const Outline& outline) {
    constexpr double kEyeRadius = 52;
    const TopoDS_Shape body = moved(turned(outline), aboutZ(-90));
    return cut(fused(body, {disc({}, kEyeRadius, centred(kEyeWidth))}), {pinHole({})});
}

}  // namespace

ProductRef makePin(int grip) {
    constexpr double kHeadRadius = 42;
    const double neck = grip / 2.0;
    const double end = neck + 14;
    const Outline half = {{kPinRadius, neck}, {kHeadRadius, neck}, {kHeadRadius, end}, {0, end}};
    return part("Pin 50 x " + std::to_string(grip), turnedSymmetric(half), kSteel);
}

Fittings makeFittings() {
    return {makeBolt(), makePin(140), makePin(260), makePin(340), makeWorkLight()};
}

TopoDS_Shape pinHole(const gp_XY& centre) {
    return disc(centre, kPinRadius + kPinClearance, centred(kWiderThanAnyJoint));
}

Placement hydraulicCylinder(const std::string& name, const gp_XY& base, const gp_XY& end, double radius, double y) {
    constexpr double kBarrelShare = 0.6;
    constexpr double kNeckRadius = 30;
    constexpr double kNeckStart = 32;
    constexpr double kCapStart = 85;
    const double length = (end - base).Modulus();
    const double mouth = std::round(length * kBarrelShare);
    const double rodRadius = radius / 2;
    const double bore = rodRadius + kPinClearance;
    const double gland = radius + 9;
    const Outline barrel = {
        {0, kNeckStart},        {kNeckRadius, kNeckStart}, {kNeckRadius, kCapStart}, {radius, kCapStart, 14},
        {radius, mouth - 70},   {gland, mouth - 70},       {gland, mouth, 8},        {bore, mouth},
        {bore, kCapStart + 20}, {0, kCapStart + 20}};
    const Outline rod = rectangle({0, rodRadius}, {kNeckStart, mouth});
    const ProductRef cylinder =
        assembly(name, {single(part(name + " barrel", withEye(barrel), kCharcoal)),
                        single(part(name + " rod", withEye(rod), kChrome), at(length, 0, 0) * aboutZ(180))});
    return single(cylinder, aimed(base, end, y));
}

}  // namespace trammel::sample
