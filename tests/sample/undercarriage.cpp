// The tracks, the frame between them and the dozer blade.
#include <cmath>
#include <numbers>

#include "excavator.h"
#include "solids.h"

namespace trammel::sample {
namespace {

// The chain's pins lie on two half polygons joined by straights, so that it closes with whole links.
constexpr double kLinkPitch = 120;
constexpr int kSprocketTeeth = 12;
constexpr int kStraightLinks = 15;
constexpr double kToothAngle = 360.0 / kSprocketTeeth;
constexpr double kWheelX = kStraightLinks * kLinkPitch / 2;
constexpr double kBushRadius = 18;
constexpr double kRailDepth = 22;
constexpr double kGrouserHeight = 64;
constexpr double kShoeWidth = 340;
constexpr double kGauge = 1400;

constexpr double kTrackFrameWidth = 260;
constexpr double kHubRadius = 140;
constexpr double kHubFace = 160;
constexpr int kHubBolts = 8;
constexpr double kIdlerAxleRadius = 40;
constexpr double kRollerAxleRadius = 28;
constexpr double kRollerRadius = 68;
constexpr int kRollers = 5;
constexpr double kRollerSpacing = 260;

constexpr int kCentreFrameWidth = 590;
constexpr int kPushArmWidth = 90;

double chainRadius() {
    return kLinkPitch / 2 / std::sin(std::numbers::pi / kSprocketTeeth);
}

gp_XY rollerAxle(int index) {
    return {(index - (kRollers - 1) / 2.0) * kRollerSpacing, kRailDepth + kRollerRadius - chainRadius()};
}

// The origin is on the link's pin, X points at the next pin and Z out of the loop.
ProductRef makeLink() {
    const Outline shoe = {{2, 24},  {118, 24}, {118, 40}, {78, 40}, {70, kGrouserHeight}, {50, kGrouserHeight},
                          {42, 40}, {2, 40}};
    const Outline rail = {{-22, -kRailDepth}, {82, -kRailDepth}, {92, 24}, {-22, 24}};
    const TopoDS_Shape link =
        fused(sidePrism(shoe, centred(kShoeWidth)),
              {sidePrism(rail, {-70, -45}), sidePrism(rail, {45, 70}), disc({}, kBushRadius, centred(90))});
    return part("Track link", link, kCharcoal);
}

ProductRef makeChain() {
    std::vector<gp_XY> pins;
    for (const double half : {0, 180}) {
        for (int i = 0; i < kStraightLinks; ++i) {
            pins.push_back(carried({i * kLinkPitch - kWheelX, chainRadius()}, pitched(half)));
        }
        for (int i = 0; i < kSprocketTeeth / 2; ++i) {
            pins.push_back(carried({0, chainRadius()}, pitched(half) * at(kWheelX, 0, 0) * pitched(-i * kToothAngle)));
        }
    }
    const ProductRef link = makeLink();
    Placements links;
    for (size_t i = 0; i < pins.size(); ++i) {
        links.push_back({numbered("Link", static_cast<int>(i)), link, aimed(pins[i], pins[(i + 1) % pins.size()])});
    }
    return assembly("Track chain", links);
}

ProductRef makeFinalDrive(const Fittings& fittings) {
    std::vector<TopoDS_Shape> gaps = {disc({}, kHubRadius, centred(100))};
    for (int i = 0; i < kSprocketTeeth; ++i) {
        gaps.push_back(disc(carried({0, chainRadius() + 8}, pitched(i * kToothAngle)), kBushRadius + 10, centred(100)));
    }
    const TopoDS_Shape sprocket = cut(disc({}, chainRadius() + 8, centred(80)), gaps);
    const TopoDS_Shape hub = turnedSymmetric({{kHubRadius, kHubFace, 14}, {62, kHubFace}, {52, 178}, {0, 178}});
    Placements parts = {single(part("Sprocket", sprocket, kSteel)), single(part("Travel motor", hub, kYellow))};
    for (int i = 0; i < kHubBolts; ++i) {
        const gp_Trsf seat = pitched(360.0 * i / kHubBolts) * at(95, -kHubFace, 0);
        parts.push_back({numbered("Right hub bolt", i), fittings.bolt, seat});
        parts.push_back({numbered("Left hub bolt", i), fittings.bolt, aboutZ(180) * seat});
    }
    return assembly("Final drive", parts);
}

ProductRef makeIdler() {
    const Outline half = {
        {212, 38}, {198, 42}, {198, 100, 10}, {165, 100}, {150, 70}, {kIdlerAxleRadius, 70}, {kIdlerAxleRadius, 148},
        {0, 148}};
    return part("Idler", turnedSymmetric(half), kYellow);
}

ProductRef makeRoller() {
    const double flange = kRollerRadius + 14;
    const Outline half = {{kRollerRadius, 74},      {flange, 80}, {flange, 104}, {kRollerAxleRadius, 104},
                          {kRollerAxleRadius, 146}, {0, 146}};
    return part("Track roller", turnedSymmetric(half), kYellow);
}

ProductRef makeTrackFrame() {
    const Outline side = {{-800, -80},   {-660, -178}, {600, -178}, {720, -62}, {962, -62, 62},
                          {962, 62, 62}, {660, 62},    {600, 95},   {-800, 95}};
    constexpr Span kPocket = centred(214);
    std::vector<TopoDS_Shape> pockets = {disc({kWheelX, 0}, 225, kPocket), disc({-kWheelX, 0}, 255, kPocket),
                                         disc({-kWheelX, 0}, kHubRadius + 1, centred(kShoeWidth)),
                                         sidePrism(rectangle(centred(2 * kWheelX), {-200, -50}), kPocket)};
    pockets.push_back(disc({kWheelX, 0}, kIdlerAxleRadius, centred(kShoeWidth)));
    for (int i = 0; i < kRollers; ++i) pockets.push_back(disc(rollerAxle(i), kRollerAxleRadius, centred(kShoeWidth)));
    for (const double x : {-390, -130, 130, 390}) pockets.push_back(disc({x, 5}, 38, centred(kShoeWidth)));
    return part("Track frame", cut(sidePrism(side, centred(kTrackFrameWidth)), pockets), kGraphite);
}

// The origin is midway between the two axles.
ProductRef makeTrack(const Fittings& fittings) {
    const ProductRef roller = makeRoller();
    Placements parts = {single(makeChain()), single(makeTrackFrame()),
                        single(makeFinalDrive(fittings), at(-kWheelX, 0, 0)), single(makeIdler(), at(kWheelX, 0, 0))};
    for (int i = 0; i < kRollers; ++i) {
        parts.push_back({numbered("Roller", i), roller, at(rollerAxle(i))});
    }
    return assembly("Track", parts);
}

// The origin is on the pins of the push arms.
ProductRef makeBlade(const Fittings& fittings, const gp_XY& liftPin) {
    constexpr double kWidth = kGauge + kShoeWidth;
    constexpr Span kLeftArm{kCentreFrameWidth / 2.0, kCentreFrameWidth / 2.0 + kPushArmWidth};
    constexpr int kEdgeBolts = 7;
    const Outline board = {{900, -270}, {985, -270}, {895, -90, 260}, {960, 120}, {915, 135}, {830, 30}, {830, -200}};
    const Outline arm = {{-60, -60}, {850, -190}, {850, -30}, {-60, 60}};
    const Outline lug = {{850, -120}, {850, 20}, {liftPin.X() - 60, liftPin.Y() + 95, 50}, {liftPin.X() - 60, -60}};
    const TopoDS_Shape weldment = fused(sidePrism(board, centred(kWidth)),
                                        {sidePrism(arm, {-kLeftArm.to, -kLeftArm.from}), sidePrism(arm, kLeftArm),
                                         sidePrism(lug, {-70, -kEyeWidth / 2}), sidePrism(lug, {kEyeWidth / 2, 70})});
    const TopoDS_Shape edge = sidePrism({{-40, 0}, {100, 0}, {100, -18}, {-15, -18}}, centred(kWidth + 10));
    const gp_Trsf onBoard = aimed({board[1].u, board[1].v}, {board[2].u, board[2].v});
    Placements parts = {single(part("Mouldboard", cut(weldment, {pinHole({}), pinHole(liftPin)}), kYellow)),
                        single(part("Cutting edge", edge, kSteel), onBoard),
                        {"Blade cylinder rod pin", fittings.shortPin, at(liftPin)},
                        {"Blade pivot pin", makePin(kCentreFrameWidth + 2 * kPushArmWidth)}};
    for (int i = 0; i < kEdgeBolts; ++i) {
        const double y = kWidth * ((i + 0.5) / kEdgeBolts - 0.5);
        parts.push_back({numbered("Edge bolt", i), fittings.bolt, onBoard * at(50, y, -18) * aboutX(90)});
    }
    return assembly("Dozer blade", parts);
}

ProductRef makeCentreFrame(const gp_XY& bladePivot, const gp_XY& cylinderFoot) {
    const Outline side = {{-560, 250}, {640, 250}, {640, 530, 70}, {-560, 530, 90}};
    const TopoDS_Shape beam = sidePrism(rectangle({-330, 330}, {260, 380}), centred(kGauge - kTrackFrameWidth));
    const TopoDS_Shape body = fused(sidePrism(side, centred(kCentreFrameWidth)), {beam});
    const TopoDS_Shape socket = disc(cylinderFoot, 85, centred(kEyeWidth + 30));
    return part("Centre frame", cut(body, {socket, pinHole(bladePivot), pinHole(cylinderFoot)}), kGraphite);
}

ProductRef makeSlewRing() {
    const Outline ring = {{200, 530}, {400, 530}, {400, 590, 10}, {370, 590}, {370, kSlewHeight}, {200, kSlewHeight}};
    return part("Slew ring", moved(turned(ring), aboutX(90)), kSteel);
}

}  // namespace

ProductRef makeUndercarriage(const Fittings& fittings) {
    const ProductRef track = makeTrack(fittings);
    const double axleHeight = chainRadius() + kGrouserHeight;
    const gp_XY bladePivot(570, 330);
    const gp_XY cylinderFoot(580, 465);
    const gp_XY liftPin(770, 40);
    return assembly("Undercarriage", {single(makeCentreFrame(bladePivot, cylinderFoot)),
                                      single(makeSlewRing()),
                                      {"Right track", track, at(0, -kGauge / 2, axleHeight)},
                                      {"Left track", track, at(0, kGauge / 2, axleHeight)},
                                      single(makeBlade(fittings, liftPin), at(bladePivot)),
                                      {"Blade cylinder foot pin", makePin(kCentreFrameWidth), at(cylinderFoot)},
                                      hydraulicCylinder("Blade cylinder", cylinderFoot, bladePivot + liftPin, 50)});
}

}  // namespace trammel::sample
