// All that slews: the deck, the bodywork, and the bracket that carries the boom.
#include "excavator.h"
#include "solids.h"

namespace trammel::sample {
namespace {

constexpr double kBoomAngle = 32;
constexpr double kBoomY = 220;

constexpr double kHalfWidth = 800;
constexpr double kDeckTop = 130;
constexpr double kDeckFront = 745;
constexpr double kDeckLip = 15;
constexpr double kTail = -1230;
constexpr double kBulkhead = -480;
constexpr double kCounterweightTop = 480;
constexpr double kHoodTop = 900;
constexpr double kCabY = -270;

// The plan of the round tail, drawn in from the machine's outline by an inset.
Outline tailPlan(double front, double frontRadius, double inset) {
    constexpr double kTailRadius = 600;
    const double side = kHalfWidth - inset;
    return {{kTail + inset, -side, kTailRadius - inset},
            {front, -side, frontRadius},
            {front, side, frontRadius},
            {kTail + inset, side, kTailRadius - inset}};
}

ProductRef makeDeck() {
    return part("Deck", planPrism(tailPlan(kDeckFront + kDeckLip, 110, -kDeckLip), {0, kDeckTop}), kCharcoal);
}

ProductRef makeCounterweight() {
    const TopoDS_Shape block = planPrism(tailPlan(kBulkhead, 60, 5), {kDeckTop, kCounterweightTop});
    return part("Counterweight", filletedAtZ(block, {kCounterweightTop}, 45), kYellow);
}

ProductRef makeEngineHood() {
    const TopoDS_Shape block = planPrism(tailPlan(kBulkhead, 120, 55), {kCounterweightTop, kHoodTop});
    return part("Engine hood", filletedAtZ(block, {kHoodTop}, 100), kYellow);
}

ProductRef makeTankCover() {
    const Outline side = {{kBulkhead + 10, kDeckTop}, {730, kDeckTop}, {700, 640, 220}, {kBulkhead + 10, 860, 90}};
    constexpr Span kAcross{270, kHalfWidth - 10};
    return part("Tank cover", filletedAtY(sidePrism(side, kAcross), {kAcross.to}, 60), kYellow);
}

ProductRef makeGrille() {
    constexpr int kSlats = 4;
    const ProductRef slat =
        part("Grille slat", planPrism(rectangle(centred(36), centred(560), 18), {0, 10}), kCharcoal);
    Placements slats;
    for (int i = 0; i < kSlats; ++i) slats.push_back({numbered("Slat", i), slat, at(-i * 70, 0, 0)});
    return assembly("Engine grille", slats);
}

ProductRef makeExhaust() {
    const Outline path = {{0, 0}, {0, 260, 110}, {-130, 360}};
    return part("Exhaust pipe", bentBar(path, 36), kSteel);
}

ProductRef makeBoomBracket(const gp_XY& foot, const gp_XY& cylinderFoot) {
    const Outline side = {{kDeckFront + kDeckLip, -30},
                          {cylinderFoot.X() + 130, -30, 75},
                          {foot.X() + 60, foot.Y() + 110, 90},
                          {kDeckFront + 45, foot.Y() + 110, 90}};
    const TopoDS_Shape boomSlot = disc(foot, 175, centred(kBoomWidth + 22));
    const TopoDS_Shape cylinderSlot = disc(cylinderFoot, 150, centred(140));
    const TopoDS_Shape block = sidePrism(side, centred(340));
    return part("Boom bracket", cut(block, {boomSlot, cylinderSlot, pinHole(foot), pinHole(cylinderFoot)}), kGraphite);
}

}  // namespace

ProductRef makeUpperStructure(const Fittings& fittings) {
    const gp_XY foot(930, 340);
    const gp_XY cylinderFoot(1130, 55);
    const gp_Trsf boom = at(foot, kBoomY) * pitched(kBoomAngle);
    const ProductRef tailLight = part("Tail light", frontPrism(rectangle(centred(130), {0, 60}), {-12, 0}), kRed);
    return assembly("Upper structure",
                    {single(makeDeck()),
                     single(makeCounterweight()),
                     single(makeEngineHood()),
                     single(makeTankCover()),
                     single(makeGrille(), at(-720, 0, kHoodTop)),
                     single(makeExhaust(), at(-720, -470, kHoodTop)),
                     {"Right tail light", tailLight, at(kTail + 5, -120, 330)},
                     {"Left tail light", tailLight, at(kTail + 5, 120, 330)},
                     single(makeCab(fittings), at(kBulkhead + 10, kCabY, kDeckTop)),
                     single(makeBoomBracket(foot, cylinderFoot), at(0, kBoomY, 0)),
                     {"Boom foot pin", fittings.longPin, at(foot, kBoomY)},
                     {"Boom cylinder foot pin", fittings.longPin, at(cylinderFoot, kBoomY)},
                     hydraulicCylinder("Boom cylinder", cylinderFoot, carried(boomLiftPin(), boom), 62, kBoomY),
                     single(makeBoom(fittings), boom)});
}

}  // namespace trammel::sample
