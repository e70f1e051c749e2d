#include "render/present/colorizer.h"

#include <bit>
#include <set>
#include <utility>

#include "core/scene/resolver.h"
#include "core/scene/transaction.h"
#include "core/shapes/primitives.h"

namespace trammel {
namespace {

constexpr size_t kMostLegends = 4;

// In pixels.
constexpr double kLegendWidth = 104;
constexpr double kMargin = 14;
constexpr double kBarWidth = 18;
constexpr double kTitleRoom = 28;
constexpr double kLetterSize = 13;

Vec2 rangeOf(const Scalars& scalars) {
    Vec2 range(kInfinity, -kInfinity);
    for (const double value : scalars.values) {
        if (std::isfinite(value)) range = {std::min(range.x, value), std::max(range.y, value)};
    }
    return range;
}

// With enough digits to tell the steps apart.
std::string labelOf(const ColorScale& scale, double share) {
    const double value = std::lerp(scale.least, scale.most, share);
    const double span = scale.most - scale.least;
    const double size = std::max(std::abs(scale.least), std::abs(scale.most));
    const int digits = span > 0 ? std::clamp(4 + static_cast<int>(std::log10(size / span)), 4, 9) : 6;
    return fmt::format("{:.{}g}", std::abs(value) < 1e-9 * span ? 0 : value, digits);
}

Geometry drawLegend(const ColorScale& scale, double height) {
    const double top = height - kMargin - kTitleRoom;
    const auto least = static_cast<float>(scale.least);
    const auto most = static_cast<float>(scale.most);
    const Geometry bar = shapes::shell({.points = {{kMargin, kMargin, 0},
                                                   {kMargin + kBarWidth, kMargin, 0},
                                                   {kMargin + kBarWidth, top, 0},
                                                   {kMargin, top, 0}},
                                        .faces = {{0, 1, 2, 3}},
                                        .pointValues = {{scale.scalars, {least, least, most, most}}}});
    Geometry legend = contoured(bar, scale);
    const auto write = [&](std::string characters, double x, double y) {
        legend.texts.push_back(
            {std::move(characters), {x, std::round(y), 0}, {kLetterSize, 0, 0}, {0, kLetterSize, 0}, {0, 0.5}});
    };
    write(scale.scalars, kMargin, top + kTitleRoom - kLetterSize / 2);
    const uint32_t steps = scale.steps();
    const auto every = static_cast<uint32_t>(std::ceil(1.4 * kLetterSize * steps / (top - kMargin)));
    for (uint32_t step = 0; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        if (step == steps || (step % every == 0 && step + every <= steps))
            write(labelOf(scale, share), kMargin + kBarWidth + 7, std::lerp(kMargin, top, share));
    }
    return legend;
}

}  // namespace

const SnapshotPtr& Colorizer::apply(const SnapshotPtr& snapshot) {
    if (std::exchange(source_, snapshot) == snapshot) return result_;
    auto oldRanges = std::exchange(ranges_, {});
    auto oldSkins = std::exchange(skins_, {});
    std::vector<uint32_t> items;
    std::map<std::string, Vec2> wholeRanges;
    for (const auto& chunk : snapshot->chunks()) {
        for (const uint32_t index : chunk->presented) {
            const Item& item = (*snapshot)[index];
            const std::string& name = item.look->text(Attribute::Scalars);
            const Scalars* scalars = name.empty() ? nullptr : findScalars(*item.geometry, name);
            if (scalars == nullptr) continue;
            items.push_back(index);
            const std::pair key(item.geometry, name);
            ranges_.insert(oldRanges.extract(key));
            const Vec2 own = ranges_.contains(key) ? ranges_[key] : ranges_[key] = rangeOf(*scalars);
            Vec2& whole = wholeRanges.try_emplace(name, own).first->second;
            whole = {std::min(whole.x, own.x), std::max(whole.y, own.y)};
        }
    }
    legends_.clear();
    if (items.empty()) return result_ = snapshot;
    SnapshotDraft draft(*snapshot);
    for (const uint32_t index : items) {
        Item& item = draft.edit(index);
        const Look& look = *item.look;
        const std::string& name = look.text(Attribute::Scalars);
        const Vec2 whole = isFinite(wholeRanges[name]) ? wholeRanges[name] : Vec2(0);
        const auto end = [&](Attribute given, double found) { return look.isSet(given) ? look.bounded(given) : found; };
        const double least = end(Attribute::ScalarMin, whole.x);
        const ColorScale scale{name, look.text(Attribute::ColorMap), least,
                               std::max(least, end(Attribute::ScalarMax, whole.y)),
                               static_cast<uint32_t>(look.bounded(Attribute::Bands))};
        const Color isolines = look.flag(Attribute::Isolines) ? look.color(Attribute::EdgeColor) : kNoColor;
        const std::pair key(item.geometry, std::pair(scale, std::bit_cast<uint32_t>(isolines)));
        skins_.insert(oldSkins.extract(key));
        GeometryPtr& skin = skins_[key];
        if (!skin) skin = share(contoured(*item.geometry, scale, isolines));
        item.skin = skin;
        if (look.flag(Attribute::Legend) && legends_.size() < kMostLegends && !std::ranges::contains(legends_, scale))
            legends_.push_back(scale);
    }
    return result_ = std::move(draft).finish();
}

SnapshotPtr drawLegends(std::span<const ColorScale> scales, double height, const Background& background) {
    Scene scene;
    Transaction transaction(scene);
    Segment segment{.parent = Scene::kModel};
    segment.attributes.set(Attribute::Lit, false);
    segment.attributes.set(Attribute::TextColor, background.ink());
    segment.attributes.set(Attribute::EdgeColor, background.ink());
    double left = 0;
    for (const ColorScale& scale : scales) {
        Geometry legend = drawLegend(scale, height);
        legend.vertices = {{Vec3(0)}, {Vec3(kLegendWidth, height, 0)}};
        segment.geometry = share(std::move(legend));
        segment.transform = translation({left, 0, 0});
        left += std::ceil(segment.geometry->bounds.max.x);
        std::ignore = transaction.add(segment);
    }
    transaction.commit();
    return Resolver(scene).snapshot();
}

}  // namespace trammel
