#include "plugins/step/structure/styles.h"

#include <ranges>

#include "core/base/ascii.h"

namespace trammel::step {
namespace {

// Files mean sRGB, whatever the standard leaves open.
Color readColor(const ExchangeFile& file, Id id) {
    static constexpr std::array<std::pair<std::string_view, uint32_t>, 8> kNamed{{{"black", 0x000000},
                                                                                  {"red", 0xFF0000},
                                                                                  {"green", 0x00FF00},
                                                                                  {"blue", 0x0000FF},
                                                                                  {"yellow", 0xFFFF00},
                                                                                  {"magenta", 0xFF00FF},
                                                                                  {"cyan", 0x00FFFF},
                                                                                  {"white", 0xFFFFFF}}};
    if (id == 0) return kNoColor;
    Entity entity = file[id];
    if (entity.type == Type::ColourRgb) {
        entity.skip();
        const std::array rgb{entity.number(), entity.number(), entity.number()};
        return Color::fromFractions(rgb[0], rgb[1], rgb[2]);
    }
    if (entity.type != Type::DraughtingPreDefinedColour) return kNoColor;
    const std::string wanted = lowerAscii(entity.rawText());
    for (const auto& [name, rgb] : kNamed) {
        if (name == wanted) return Color::fromHex(rgb);
    }
    return kNoColor;
}

Color readSideStyle(const ExchangeFile& file, Id side) {
    Color fill = kNoColor;
    Color rendering = kNoColor;
    double opacity = 1;
    for (const Id id : file[side].skip().references()) {
        Entity style = file[id];
        if (style.type == Type::SurfaceStyleFillArea) {
            const std::vector<Id> fills = file[style.reference()].skip().references();
            if (!fills.empty()) fill = readColor(file, file[fills[0]].skip().reference());
        } else if (isAnyOf(style.type, Type::SurfaceStyleRendering, Type::SurfaceStyleRenderingWithProperties)) {
            rendering = readColor(file, style.skip().reference());
            if (style.type == Type::SurfaceStyleRendering) continue;
            for (const Id property : style.references()) {
                if (file.typeOf(property) == Type::SurfaceStyleTransparent) opacity = 1 - file[property].number();
            }
        }
    }
    const Color color = fill.isSet() ? fill : rendering;
    return color.isSet() ? color.withAlpha(std::max<uint8_t>(1, Color::toByte(opacity))) : kNoColor;
}

}  // namespace

Styles::Styles(Source& source) : file_(source.file) {
    for (const Type type : {Type::StyledItem, Type::OverRidingStyledItem}) {
        source.forEach(type, [&](Entity styled) {
            entries_.push_back({styled.skip(2).reference(), static_cast<uint32_t>(entries_.size()), styled.id()});
        });
    }
    std::ranges::sort(entries_);
    source.forEach(Type::PresentationLayerAssignment, [&](Entity layer) {
        layerNames_.push_back(source.text(layer));
        for (const Id item : layer.skip().references()) layers_.emplace_back(item, layerNames_.size() - 1);
    });
    std::ranges::sort(layers_);
    readInContext(source);
    readInvisibility(source);
}

void Styles::readInContext(Source& source) {
    source.forEach(Type::PresentationStyleByContext, [&](Entity assignment) {
        const Color color = colorOfAssignment(assignment, Use::Surface);
        if (color.isSet()) inContext_.push_back({{assignment.skip().reference()}, color});
    });
    source.forEach(Type::ContextDependentOverRidingStyledItem, [&](Entity styled) {
        for (const Id assignment : styled.skip().references()) {
            const Color color = colorOfAssignment(file_[assignment], Use::Surface);
            if (color.isSet()) inContext_.push_back({Entity(styled).skip(2).references(), color});
        }
    });
}

void Styles::readInvisibility(Source& source) {
    source.forEach(Type::Invisibility, [&](Entity invisibility) {
        for (const Id id : invisibility.references()) {
            Entity entity = file_[id];
            if (entity.type == Type::PresentationLayerAssignment) {
                for (const Id item : entity.skip(2).references()) hidden_.insert(item);
            } else {
                const bool isStyle = isAnyOf(entity.type, Type::StyledItem, Type::OverRidingStyledItem);
                hidden_.insert(isStyle ? entity.skip(2).reference() : id);
            }
        }
    });
}

Color Styles::colorOfAssignment(Entity assignment, Use use) const {
    Color back = kNoColor;
    for (const Id id : assignment.references()) {
        Entity style = file_[id];
        if (use == Use::Curve && style.type == Type::CurveStyle) return readColor(file_, style.skip(3).reference());
        if (use != Use::Surface || style.type != Type::SurfaceStyleUsage) continue;
        const bool isBack = lowerAscii(style.enumeration()) == "negative";
        const Color color = readSideStyle(file_, style.reference());
        if (color.isSet() && !isBack) return color;
        if (color.isSet()) back = color;
    }
    return back;
}

Color Styles::colorOf(Id item, Use use) const {
    try {
        for (const Entry& entry : std::ranges::equal_range(entries_, item, {}, &Entry::item) | std::views::reverse) {
            for (const Id id : file_[entry.styled].skip().references()) {
                const Entity assignment = file_[id];
                if (assignment.type == Type::PresentationStyleByContext) continue;
                if (const Color color = colorOfAssignment(assignment, use); color.isSet()) return color;
            }
        }
    } catch (const Damage&) {
        return kNoColor;
    }
    return kNoColor;
}

NameSet Styles::layersOf(Id item) const {
    NameSet names;
    for (const auto& [member, layer] : std::ranges::equal_range(layers_, item, {}, &std::pair<Id, size_t>::first))
        names.insert(layerNames_[layer]);
    return names;
}

}  // namespace trammel::step
