#include "plugins/3mf/paints.h"

#include "core/base/words.h"

namespace trammel::threemf {
namespace {

Vec3 channelsOf(Color color) {
    return Vec3(color.r, color.g, color.b) / 255.0;
}

}  // namespace

const Paint& Paints::at(std::string_view group, uint32_t index) {
    constexpr int kDeepest = 3;  // layers hold composites, and those hold materials
    static const Paint kNone;
    if (depth_ >= kDeepest) return kNone;
    const auto [known, isNew] = groups_.try_emplace(group);
    if (isNew) {
        ++depth_;
        known->second = read(part_.resource(group));
        --depth_;
    }
    return index < known->second.size() ? known->second[index] : kNone;
}

TextureMap Paints::mapOf(xml::Node texture) {
    const auto wrapOf = [&](std::string_view name) {
        const std::string_view style = xml::attribute(texture, name);
        return style == "mirror"                     ? TextureMap::Wrap::Mirror
               : style == "clamp" || style == "none" ? TextureMap::Wrap::Clamp
                                                     : TextureMap::Wrap::Repeat;
    };
    const std::string_view path = xml::attribute(texture, "path");
    const auto [known, isNew] = images_.try_emplace(path);
    if (isNew) known->second = links_.embeddedImage(std::string(path), package_.read(path));
    return {known->second, wrapOf("tilestyleu"), wrapOf("tilestylev"),
            static_cast<uint16_t>(xml::attribute(texture, "filter") == "nearest")};
}

Paint Paints::mixed(xml::Node group, xml::Node composite) {
    std::string_view indices = xml::attribute(group, "matindices");
    Vec3 sum(0);
    double total = 0;
    for (const double share : xml::numbers(xml::attribute(composite, "values"), composite)) {
        sum += share * channelsOf(at(xml::attribute(group, "matid"), xml::index(takeWord(indices), group)).color);
        total += share;
    }
    return {total > 0 ? Color::fromFractions(sum.x / total, sum.y / total, sum.z / total) : kNoColor};
}

// Colours are laid over one another. Of several textures only the top one shows.
Paint Paints::layered(xml::Node group, xml::Node multi) {
    std::string_view groups = xml::attribute(group, "pids");
    std::string_view indices = xml::attribute(multi, "pindices");
    Paint paint;
    for (std::string_view id = takeWord(groups); !id.empty(); id = takeWord(groups)) {
        const std::string_view word = takeWord(indices);
        const Paint& layer = at(id, word.empty() ? 0 : xml::index(word, multi));
        if (layer.uv || !paint.color.isSet()) {
            paint = layer;
        } else if (!paint.uv) {
            const Vec3 rgb = glm::mix(channelsOf(paint.color), channelsOf(layer.color), layer.color.a / 255.0);
            paint.color = Color::fromFractions(rgb.x, rgb.y, rgb.z);
        }
    }
    return paint;
}

std::vector<Paint> Paints::read(xml::Node group) {
    std::vector<Paint> paints;
    const TextureMap map =
        xml::nameOf(group) == "texture2dgroup" ? mapOf(part_.resource(xml::attribute(group, "texid"))) : TextureMap();
    for (const xml::Node node : group.children()) {
        const std::string_view kind = xml::nameOf(node);
        const auto number = [&](std::string_view name) { return xml::number(xml::attribute(node, name), node); };
        if (kind == "base")
            paints.push_back(
                {.color = colorFrom(xml::attribute(node, "displaycolor")), .material = xml::attribute(node, "name")});
        if (kind == "color") paints.push_back({colorFrom(xml::attribute(node, "color"))});
        if (kind == "composite") paints.push_back(mixed(group, node));
        if (kind == "multi") paints.push_back(layered(group, node));
        if (kind == "tex2coord")
            paints.push_back(map.image != kNoIndex
                                 ? Paint{Color::fromHex(0xFFFFFF), Vec2f(number("u"), number("v")), map}
                                 : Paint());
    }
    return paints;
}

}  // namespace trammel::threemf
