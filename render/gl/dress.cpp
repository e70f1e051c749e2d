#include "render/gl/dress.h"

#include <algorithm>
#include <bit>

namespace trammel::gl {
namespace {

constexpr uint8_t kGhostAlpha = 22;
constexpr Color kGhostColor = Color::fromHex(0x9AA5B5, kGhostAlpha);

// The edges of an item smaller than this many pixels fade, or they would cover its faces.
constexpr double kFullEdgesSize = 60;
constexpr double kFaintestEdges = 0.3;
constexpr double kStrongestEdges = 0.9;

uint8_t byteOf(double fraction) {
    return static_cast<uint8_t>(std::nearbyint(255 * std::clamp(fraction, 0.0, 1.0)));
}

void color(Placement& placement, const Item& item, const ModelView& view, double pixels) {
    const Look& look = *item.look;
    Instance& instance = placement.instance;
    if (look.flag(Attribute::Ghosted)) {
        instance.color = kGhostColor;
        instance.edgeColor = view.background.ink().withAlpha(2 * kGhostAlpha);
        instance.colorBeatsOwn = instance.opacityBeatsOwn = 255;
        if (view.style.lit && !item.geometry->shell.triangles.empty()) placement.state.parts &= kFaces | kOutlines;
        return;
    }
    const bool isBareLinework =
        look[Attribute::Color].origin == Origin::Default && item.geometry->shell.triangles.empty();
    instance.color = (isBareLinework ? view.background.ink() : look.faceColor(view.background))
                         .withAlpha(byteOf(look.number(Attribute::Opacity)));
    instance.colorBeatsOwn = look.beatsFaces(Attribute::Color) && !item.skin ? 255 : 0;
    instance.opacityBeatsOwn = look.beatsFaces(Attribute::Opacity) ? 255 : 0;
    const bool standsOnBackground =
        (!view.style.lit || view.style.xray) && look[Attribute::EdgeColor].origin == Origin::Default;
    const double strength = view.style.xray  ? kFaintestEdges
                            : view.style.lit ? std::clamp(pixels / kFullEdgesSize, kFaintestEdges, kStrongestEdges)
                                             : 1;
    instance.edgeColor =
        (standsOnBackground ? view.background.ink() : look.color(Attribute::EdgeColor)).withAlpha(byteOf(strength));
    if (look.flag(Attribute::TwoSided)) {
        instance.backColor = look.color(Attribute::BackColor);
        placement.state.features |= kTwoSided;
    }
}

void applyKinds(DrawState& state, const Item& item) {
    const Look& look = *item.look;
    state.parts = (look.flag(Attribute::FacesVisible) ? kFaces : 0) |
                  (look.flag(Attribute::EdgesVisible) ? kOutlines | kEdges : 0) |
                  (look.flag(Attribute::LinesVisible) ? kCurves : 0) | (item.showsPlainPoints() ? kPoints : 0);
    if (!look.flag(Attribute::Lit)) state.features |= kGlowing;
}

void applyPatterns(DrawState& state, const Look& look, bool isCap) {
    const bool hasCutWidth = isCap && look.isSet(Attribute::CutLineWidth);
    state.lineWidth = static_cast<float>(look.bounded(hasCutWidth ? Attribute::CutLineWidth : Attribute::LineWidth));
    state.linePattern = look.screenPattern();
    if (const Attribute pattern = isCap ? Attribute::CapPattern : Attribute::FacePattern; look.isSet(pattern))
        state.facePattern = parseFacePattern(look.text(pattern)).value();
    state.features |= (state.linePattern.isSolid() ? 0 : kDashed) | (state.facePattern != 0 ? kPatterned : 0);
}

void dressCap(Placement& placement, const Look& look, const ModelView& view, uint32_t item) {
    Instance& instance = placement.instance;
    if (look.isSet(Attribute::CapColor) && !look.flag(Attribute::Ghosted)) {
        instance.color = look.color(Attribute::CapColor).withAlpha(instance.color.a);
        instance.colorBeatsOwn = 255;
    }
    if (look.isSet(Attribute::CutLineColor)) instance.edgeColor = look.color(Attribute::CutLineColor);
    if (!view.snapshot->arrangement().section.hatched || look.isSet(Attribute::CapPattern)) return;
    // Neighbours in the tree are often neighbours in the cut, so their hatching alternates.
    placement.state.features |= kHatched;
    instance.hatchRises = std::popcount(item) % 2 == 0 ? 255 : 0;
}

// Lines and points that have a colour of their kind are placed apart.
void splitKinds(Placement& placement, const Look& look, std::vector<Placement>& placements) {
    for (const auto& [attribute, part] :
         {std::pair(Attribute::LineColor, kCurves), std::pair(Attribute::MarkerColor, kPoints)}) {
        if (!look.isSet(attribute) || (placement.state.parts & part) == 0) continue;
        Placement& apart = placements.emplace_back(placement);
        apart.state.parts = part;
        apart.instance.color = look.color(attribute).withAlpha(placement.instance.color.a);
        apart.instance.colorBeatsOwn = look.beatsFaces(attribute) ? 255 : 0;
        placement.state.parts &= ~part;
    }
}

// The user's attributes beat the file's finish.
void applyFinish(Placement& placement, const Look& look, const Finish* finish) {
    const auto valueOf = [&](Attribute attribute, float Finish::* own) {
        return byteOf(finish != nullptr && look[attribute].origin == Origin::Default ? finish->*own
                                                                                     : look.number(attribute));
    };
    placement.instance.metallic = valueOf(Attribute::Metallic, &Finish::metallic);
    placement.instance.roughness = valueOf(Attribute::Roughness, &Finish::roughness);
    if (placement.instance.metallic != 0 || placement.instance.roughness != byteOf(Finish().roughness))
        placement.state.features |= kMaterial;
    if (finish != nullptr && finish->glows) placement.state.features |= kGlowing;
    if (finish == nullptr || (!finish->colorImage && !finish->normalImage)) return;
    placement.state.finish = finish;
    placement.state.features |= (finish->colorImage && placement.instance.colorBeatsOwn == 0 ? kTextured : 0) |
                                (finish->normalImage ? kBumpy : 0);
}

}  // namespace

bool Dye::covers(uint32_t item) const {
    const auto after = std::ranges::upper_bound(spans, item, {}, &std::pair<uint32_t, uint32_t>::second);
    return after != spans.end() && after->first <= item;
}

bool isSeeThrough(const Item& item, const ModelView& view) {
    return view.style.xray || item.look->flag(Attribute::Ghosted) ||
           (view.style.lit && byteOf(item.look->number(Attribute::Opacity)) < 255);
}

Placement placeChoice(const Choice& choice, const ModelView& view, const Stage& stage) {
    const Item& item = (*view.snapshot)[choice.item];
    Mat4 toWorld = item.world;
    toWorld[3] = Vec4(transformPoint(item.world, item.geometry->origin), 1);
    Placement placement = place(*choice.mesh, stage.toEye * toWorld);
    placement.part = choice.part;
    placement.parts = choice.parts;
    placement.state.closed = choice.meshes->closed;
    applyKinds(placement.state, item);
    if (choice.isMarks) placement.state.parts = kFills | kCurves;
    if (item.look->flag(Attribute::Overlay)) placement.state.features |= kOverlaid;
    const auto reaches = [&](const Plane& plane) {
        return plane.heightOf(item.bounds.center()) > -plane.reachOf(item.bounds);
    };
    if (!choice.isCap && std::ranges::any_of(view.snapshot->clipPlanes(), reaches) &&
        item.look->flag(Attribute::Cuttable))
        placement.state.features |= kCut;
    return placement;
}

void dress(const Choice& choice, const ModelView& view, const Stage& stage, const Dye& dye,
           std::vector<Placement>& placements) {
    const Item& item = (*view.snapshot)[choice.item];
    Placement placement = placeChoice(choice, view, stage);
    const Look& look = *item.look;
    applyPatterns(placement.state, look, choice.isCap);
    color(placement, item, view, choice.pixels / view.pixelRatio);
    if (choice.isCap) dressCap(placement, look, view, choice.item);
    if (dye.covers(choice.item)) {
        placement.instance.color = dye.color.withAlpha(placement.instance.color.a);
        placement.instance.colorBeatsOwn = 255;
        if (!view.style.lit) placement.instance.edgeColor = dye.color.withAlpha(255);
    } else if (!look.flag(Attribute::Ghosted)) {
        if (choice.isMarks) placement.instance.colorBeatsOwn = 0;
        if (!choice.isMarks) splitKinds(placement, look, placements);
    }
    if (choice.meshes->finishRuns.empty()) return applyFinish(placements.emplace_back(placement), *item.look, nullptr);
    const Shell& shell = item.drawn()->shell;
    for (const Range run : choice.meshes->finishRuns) {
        const uint32_t finish = shell.faces[run.first].finish;
        placement.faces = run;
        applyFinish(placements.emplace_back(placement), *item.look,
                    finish != 0 ? &shell.finishes[finish - 1] : nullptr);
        placement.state.parts &= kFaces | kOutlines;
    }
}

}  // namespace trammel::gl
