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
        placement.state.hasLines = !view.style.lit || (*placement.mesh)[Primitive::Triangles].count == 0;
        return;
    }
    const bool isBareLinework =
        look[Attribute::Color].origin == Origin::Default && item.geometry->shell.triangles.empty();
    instance.color = (isBareLinework ? view.background.ink() : look.color(Attribute::Color))
                         .withAlpha(byteOf(look.number(Attribute::Opacity)));
    instance.colorBeatsOwn = look.beatsFaces(Attribute::Color) ? 255 : 0;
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
    placement.state.lineWidth = static_cast<float>(std::clamp(item.look->number(Attribute::LineWidth), 0.5, 16.0));
    if (item.look->flag(Attribute::Dashed)) placement.state.features |= kDashed;
    color(placement, item, view, choice.pixels / view.pixelRatio);
    if (dye.covers(choice.item)) {
        placement.instance.color = dye.color.withAlpha(placement.instance.color.a);
        placement.instance.colorBeatsOwn = 255;
        if (!view.style.lit) placement.instance.edgeColor = dye.color.withAlpha(255);
    }
    if (choice.isCap && view.snapshot->arrangement().section.hatched) {
        // Neighbours in the tree are often neighbours in the cut, so their hatching alternates.
        placement.state.features |= kHatched;
        placement.instance.hatchRises = std::popcount(choice.item) % 2 == 0 ? 255 : 0;
    }
    if (choice.meshes->finishRuns.empty()) return applyFinish(placements.emplace_back(placement), *item.look, nullptr);
    const Shell& shell = item.geometry->shell;
    for (const Range run : choice.meshes->finishRuns) {
        const uint32_t finish = shell.faces[run.first].finish;
        placement.faces = run;
        applyFinish(placements.emplace_back(placement), *item.look,
                    finish != 0 ? &shell.finishes[finish - 1] : nullptr);
        placement.state.hasLines = false;
    }
}

}  // namespace trammel::gl
