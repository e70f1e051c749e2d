// The boom, the arm and the bucket. Points are (x, z) in the side view of the assembly that they belong to.
#include <cmath>

#include "excavator.h"
#include "solids.h"

namespace trammel::sample {
namespace {

// The pose, each angle relative to the assembly that holds the joint.
constexpr double kArmAngle = -102;
constexpr double kBucketAngle = -80;

constexpr double kBoomLength = 2700;
constexpr double kArmLength = 1500;
constexpr double kArmWidth = 170;
constexpr double kBossWidth = 260;
constexpr double kLugWidth = 140;
constexpr double kBucketWidth = 680;
constexpr double kLinkLength = 340;
constexpr int kTeeth = 5;

gp_XY bucketLinkPin() {
    return {-50, 240};
}
gp_XY armTailPin() {
    return {-380, 170};
}

// Two plates with a gap between them.
std::vector<TopoDS_Shape> cheeks(const Outline& outline, double gap, double width) {
    return {sidePrism(outline, {-width / 2, -gap / 2}), sidePrism(outline, {gap / 2, width / 2})};
}

ProductRef makeBucketShell() {
    constexpr double kPlate = 22;
    const Outline outside = {{120, -90}, {70, 330, 150}, {480, 620, 280}, {880, -20}};
    const Outline inside = {{146, -120}, {93, 320, 128}, {474, 589, 258}, {904, -100}};
    const Outline ear = {{125, -85}, {-75, -85, 70}, {-130, 330, 70}, {110, 290}, {100, 200}};
    const TopoDS_Shape scoop = fused(sidePrism(outside, centred(kBucketWidth)), cheeks(ear, 200, kBossWidth));
    const TopoDS_Shape hollow = sidePrism(inside, centred(kBucketWidth - 2 * kPlate));
    return part("Bucket shell", cut(scoop, {hollow, pinHole({}), pinHole(bucketLinkPin())}), kGraphite);
}

ProductRef makeBucket(const Fittings& fittings) {
    const Outline wedge = {{-120, -26}, {10, -42}, {170, -6}, {170, 4}, {10, 26}, {-120, 12}};
    const ProductRef tooth = part("Bucket tooth", sidePrism(wedge, centred(72)), kChrome);
    const TopoDS_Shape cutterPlate = sidePrism({{560, -64}, {860, -36}, {770, 115}, {640, 90}}, centred(16));
    const ProductRef cutter = part("Side cutter", cutterPlate, kSteel);
    const gp_Trsf lip = aimed({880, -20}, {1280, -660});
    Placements parts = {single(makeBucketShell()),
                        {"Bucket link pin", fittings.mediumPin, at(bucketLinkPin())},
                        {"Right side cutter", cutter, at(0, -kBucketWidth / 2 - 8, 0)},
                        {"Left side cutter", cutter, at(0, kBucketWidth / 2 + 8, 0)}};
    for (int i = 0; i < kTeeth; ++i) {
        const double y = (kBucketWidth - 130) * (i / (kTeeth - 1.0) - 0.5);
        parts.push_back({numbered("Tooth", i), tooth, lip * at(0, y, 0)});
    }
    int bolts = 0;
    for (const double side : {0, 180}) {
        for (const gp_XY& seat : {gp_XY(665, 10), gp_XY(765, 20)}) {
            const gp_Trsf place = at(seat) * aboutZ(side) * at(0, -kBucketWidth / 2 - 16, 0);
            parts.push_back({numbered("Cutter bolt", bolts++), fittings.bolt, place});
        }
    }
    return assembly("Bucket", parts);
}

ProductRef makeLinkBar() {
    constexpr double kRadius = 48;
    const Outline outline = rectangle({-kRadius, kLinkLength + kRadius}, centred(2 * kRadius), kRadius);
    return part("Linkage bar", cut(sidePrism(outline, centred(40)), {pinHole({}), pinHole({kLinkLength, 0})}),
                kCharcoal);
}

// Where two linkage bars from the given pins meet: the apex of an isosceles triangle, left of the line between them.
gp_XY knuckleBetween(const gp_XY& first, const gp_XY& second) {
    const double half = (second - first).Modulus() / 2;
    return carried({half, std::sqrt(kLinkLength * kLinkLength - half * half)}, aimed(first, second));
}

ProductRef makeArmWeldment(const gp_XY& rockerPin, const gp_XY& cylinderPin) {
    const gp_XY bucketPin(kArmLength, 0);
    const Outline side = {{-450, 130, 45},           {-20, -135, 160}, {kArmLength + 70, -66, 60},
                          {kArmLength + 70, 66, 60}, {60, 235, 400},   {-450, 245, 45}};
    const Outline lug = {{20, 200}, {cylinderPin.X(), cylinderPin.Y() + 100, 60}, {420, 160}};
    std::vector<TopoDS_Shape> additions = cheeks(lug, kEyeWidth, kLugWidth);
    additions.push_back(disc(rockerPin, 50, centred(kBossWidth)));
    additions.push_back(disc(bucketPin, 45, centred(200)));
    additions.push_back(disc(armTailPin(), 42, centred(kBossWidth)));
    const TopoDS_Shape body = fused(softPrism(side, centred(kArmWidth), 14), additions);
    const TopoDS_Shape fork = disc(armTailPin(), 130, centred(kEyeWidth + 2));
    return part("Arm weldment",
                cut(body, {fork, pinHole({}), pinHole(armTailPin()), pinHole(cylinderPin), pinHole(rockerPin),
                           pinHole(bucketPin)}),
                kYellow);
}

ProductRef makeArm(const Fittings& fittings) {
    constexpr double kRockerY = 150;
    constexpr double kLinkY = 80;
    const gp_XY rockerPin(kArmLength - 250, 0);
    const gp_XY cylinderPin(190, 320);
    const gp_Trsf bucket = at(kArmLength, 0, 0) * pitched(kBucketAngle);
    const gp_XY linkPin = carried(bucketLinkPin(), bucket);
    const gp_XY knuckle = knuckleBetween(rockerPin, linkPin);
    const ProductRef bar = makeLinkBar();
    const ProductRef linkage = assembly("Bucket linkage", {{"Right rocker", bar, aimed(rockerPin, knuckle, -kRockerY)},
                                                           {"Left rocker", bar, aimed(rockerPin, knuckle, kRockerY)},
                                                           {"Right link", bar, aimed(knuckle, linkPin, -kLinkY)},
                                                           {"Left link", bar, aimed(knuckle, linkPin, kLinkY)},
                                                           {"Rocker pin", fittings.longPin, at(rockerPin)},
                                                           {"Knuckle pin", fittings.longPin, at(knuckle)}});
    return assembly("Arm", {single(makeArmWeldment(rockerPin, cylinderPin)),
                            {"Arm cylinder rod pin", fittings.mediumPin, at(armTailPin())},
                            {"Bucket cylinder foot pin", fittings.shortPin, at(cylinderPin)},
                            hydraulicCylinder("Bucket cylinder", cylinderPin, knuckle, 50),
                            single(linkage),
                            {"Bucket pivot pin", fittings.mediumPin, at(kArmLength, 0, 0)},
                            single(makeBucket(fittings), bucket)});
}

ProductRef makeBoomWeldment(const gp_XY& cylinderPin) {
    const gp_XY tip(kBoomLength, 0);
    const gp_XY lift = boomLiftPin();
    const Outline side = {{-70, -130, 90},  {1270, 400, 900}, {kBoomLength + 75, -115, 80}, {kBoomLength + 125, 55, 80},
                          {1230, 810, 800}, {-150, 55, 90}};
    const Outline topLug = {{1260, 660}, {cylinderPin.X(), cylinderPin.Y() + 100, 60}, {1760, 520}};
    const Outline liftLug = {{880, 290}, {lift.X(), lift.Y() - 100, 60}, {1380, 380}};
    TopoDS_Shape body = softPrism(side, centred(kBoomWidth), 22);
    body = fused(body, cheeks(topLug, kEyeWidth, kLugWidth));
    body = fused(body, cheeks(liftLug, kEyeWidth, kLugWidth));
    body = fused(body, {disc({}, 62, centred(kBossWidth)), disc(tip, 58, centred(kBossWidth))});
    const TopoDS_Shape fork = disc(tip, 260, centred(kArmWidth + 4));
    return part("Boom weldment", cut(body, {fork, pinHole({}), pinHole(tip), pinHole(lift), pinHole(cylinderPin)}),
                kYellow);
}

}  // namespace

gp_XY boomLiftPin() {
    return {1150, 220};
}

ProductRef makeBoom(const Fittings& fittings) {
    constexpr double kLineRadius = 12;
    const gp_XY cylinderPin(1480, 810);
    const gp_Trsf arm = at(kBoomLength, 0, 0) * pitched(kArmAngle);
    const Outline route = {{150, 170}, {150, 232, 40}, {1230, 824, 812}, {2330, 303, 40}, {2300, 240}};
    const ProductRef line = part("Hydraulic line", bentBar(route, kLineRadius), kCharcoal);
    return assembly("Boom",
                    {single(makeBoomWeldment(cylinderPin)),
                     {"Right hydraulic line", line, at(0, -86, 0)},
                     {"Left hydraulic line", line, at(0, 86, 0)},
                     {"Boom light", fittings.workLight, at(1500, -kBoomWidth / 2, 500) * pitched(-30) * aboutX(90)},
                     {"Boom cylinder rod pin", fittings.shortPin, at(boomLiftPin())},
                     {"Arm cylinder foot pin", fittings.shortPin, at(cylinderPin)},
                     hydraulicCylinder("Arm cylinder", cylinderPin, carried(armTailPin(), arm), 58),
                     {"Arm pivot pin", fittings.mediumPin, at(kBoomLength, 0, 0)},
                     single(makeArm(fittings), arm)});
}

}  // namespace trammel::sample
