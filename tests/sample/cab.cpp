// The cab, its glazing and what the driver sits at.
#include "excavator.h"
#include "solids.h"

namespace trammel::sample {
namespace {

constexpr double kWidth = 1030;
constexpr double kHeight = 1560;
constexpr double kWall = 50;
constexpr double kSideY = (kWidth - kWall) / 2;
// The front wall leans back above a knee.
constexpr Corner kKnee{1200, 520, 300};
constexpr Corner kBrow{1020, kHeight, 90};

// An opening in a wall. The outline is in (x, z), and each placement takes it to the middle of a wall's thickness.
struct Window {
    std::string name;
    Outline outline;
    std::vector<std::pair<std::string, gp_Trsf>> places;
};

std::vector<Window> windows() {
    const gp_Trsf right = at(0, -kSideY, 0);
    const gp_Trsf left = at(0, kSideY, 0);
    const gp_Trsf slope = aimed({kKnee.u, kKnee.v}, {kBrow.u, kBrow.v}) * at(0, 0, kWall / 2) * aboutX(90);
    const Span across = centred(kWidth - 170);
    return {{"Door glass",
             {{460, 620, 50}, {1105, 500, 50}, {945, 1480, 60}, {460, 1480, 50}},
             {{"Right door glass", right}, {"Left door glass", left}}},
            {"Quarter glass",
             {{85, 690, 50}, {390, 633, 50}, {390, 1480, 50}, {85, 1480, 60}},
             {{"Right quarter glass", right}, {"Left quarter glass", left}}},
            {"Windscreen", rectangle({50, 960}, across, 60), {{"Windscreen", slope}}},
            {"Lower windscreen",
             rectangle(across, {110, 470}, 60),
             {{"Lower windscreen", at(kKnee.u - kWall / 2, 0, 0) * aboutZ(90)}}},
            {"Rear glass", rectangle(across, {820, 1460}, 60), {{"Rear glass", at(kWall / 2, 0, 0) * aboutZ(90)}}}};
}

// A pane is a little smaller than its opening, since faces that coincide behind glass would flicker.
ProductRef makePane(const Window& window) {
    constexpr double kShrink = 0.995;
    constexpr double kThickness = 8;
    gp_XY centre;
    for (const Corner& corner : window.outline) centre += gp_XY(corner.u, corner.v) / window.outline.size();
    Outline outline = window.outline;
    for (Corner& corner : outline) {
        corner.u = centre.X() + (corner.u - centre.X()) * kShrink;
        corner.v = centre.Y() + (corner.v - centre.Y()) * kShrink;
    }
    return part(window.name, sidePrism(outline, centred(kThickness)), kGlass);
}

Placements makeGlazedFrame() {
    const Outline outside = {{0, 0}, {kKnee.u, 0}, kKnee, kBrow, {0, kHeight, 90}};
    const Outline inside = {{kWall, kWall},
                            {kKnee.u - kWall, kWall},
                            {kKnee.u - kWall, kKnee.v - 4},
                            {kBrow.u - 42, kHeight - kWall},
                            {kWall, kHeight - kWall}};
    std::vector<TopoDS_Shape> openings = {sidePrism(inside, centred(kWidth - 2 * kWall))};
    Placements parts;
    for (const Window& window : windows()) {
        const ProductRef pane = makePane(window);
        for (const auto& [name, place] : window.places) {
            openings.push_back(moved(sidePrism(window.outline, centred(kWall + 20)), place));
            parts.push_back({name, pane, place});
        }
    }
    const TopoDS_Shape frame = cut(softPrism(outside, centred(kWidth), 30), openings);
    parts.insert(parts.begin(), single(part("Cab frame", frame, kCharcoal)));
    return parts;
}

ProductRef makeSeat() {
    const Outline side = {{0, 340}, {540, 340}, {540, 480, 55}, {130, 450, 60}, {40, 1080, 45}, {-70, 1065, 45}};
    const TopoDS_Shape base = planPrism(rectangle({60, 440}, centred(360)), {0, 340});
    const ProductRef console =
        part("Console", sidePrism({{60, 0}, {480, 0}, {560, 560, 40}, {60, 560, 40}}, centred(120)), kGraphite);
    const Outline grip = {{0, 0}, {11, 0}, {11, 80}, {26, 110}, {26, 190, 22}, {0, 190}};
    const ProductRef joystick = part("Joystick", moved(turned(grip), aboutX(90)), kCharcoal);
    return assembly("Seat", {single(part("Seat base", base, kCharcoal)),
                             single(part("Seat cushion", softPrism(side, centred(480), 30), kUpholstery)),
                             {"Right console", console, at(0, -320, 0)},
                             {"Left console", console, at(0, 320, 0)},
                             {"Right joystick", joystick, at(470, -320, 560)},
                             {"Left joystick", joystick, at(470, 320, 560)}});
}

ProductRef makeRoof() {
    const TopoDS_Shape slab = planPrism(rectangle({20, 1080}, centred(kWidth - 20), 110), {0, 60});
    return part("Roof", filletedAtZ(slab, {60}, 45), kYellow);
}

ProductRef makeBeacon() {
    const Outline dome = {{0, 0}, {55, 0}, {48, 130, 40}, {0, 130}};
    return part("Beacon", moved(turned(dome), aboutX(90)), kAmber);
}

}  // namespace

ProductRef makeCab(const Fittings& fittings) {
    constexpr double kSkin = 14;
    constexpr double kRoofTop = kHeight + 60;
    const Outline doorOutline = {{440, 50, 40}, {1150, 50, 40}, {1150, 430, 40}, {440, 562, 40}};
    const Outline quarterOutline = {{50, 50, 40}, {415, 50, 40}, {415, 567, 40}, {50, 635, 40}};
    const ProductRef door = part("Door panel", sidePrism(doorOutline, centred(kSkin)), kYellow);
    const ProductRef quarter = part("Quarter panel", sidePrism(quarterOutline, centred(kSkin)), kYellow);
    const ProductRef handle = part("Door handle", bentBar({{0, 0}, {0, 40, 22}, {140, 40, 22}, {140, 0}}, 11), kChrome);
    const ProductRef lever = part("Travel lever", bentBar({{0, 0}, {0, 400, 200}, {-80, 680}}, 13), kSteel);
    const double skinY = (kWidth + kSkin) / 2;

    Placements parts = makeGlazedFrame();
    parts.insert(parts.end(), {single(makeRoof(), at(0, 0, kHeight)),
                               single(door, at(0, -skinY, 0)),
                               single(quarter, at(0, -skinY, 0)),
                               single(handle, at(510, -kWidth / 2 - kSkin, 450) * aboutX(90)),
                               single(makeSeat(), at(200, 0, kWall)),
                               {"Right travel lever", lever, at(980, -50, kWall)},
                               {"Left travel lever", lever, at(980, 50, kWall)},
                               single(makeBeacon(), at(190, 320, kRoofTop)),
                               {"Right work light", fittings.workLight, at(990, -320, kRoofTop)},
                               {"Left work light", fittings.workLight, at(990, 320, kRoofTop)}});
    return assembly("Cab", parts);
}

}  // namespace trammel::sample
