#include "core/scene/attribute.h"

#include <algorithm>

#include "core/base/overloaded.h"
#include "core/style/color_map.h"
#include "core/style/patterns.h"
#include "core/style/symbols.h"

namespace trammel {

static_assert(std::ranges::all_of(kAttributes,
                                  [](const AttributeInfo& info) { return &infoOf(info.attribute) == &info; }),
              "kAttributes follows the order of Attribute");

std::optional<Attribute> attributeNamed(std::string_view name) {
    const auto* const found = std::ranges::find(kAttributes, name, &AttributeInfo::name);
    return found == kAttributes.end() ? std::nullopt : std::optional(found->attribute);
}

Value defaultOf(Attribute attribute) {
    return std::visit(Overloaded{[](std::string_view text) { return Value(std::string(text)); },
                                 [](auto plain) { return Value(plain); }},
                      infoOf(attribute).fallback);
}

std::vector<std::string_view> choicesOf(Attribute attribute) {
    if (attribute == Attribute::LinePattern) return namesOf(linePatterns());
    if (attribute == Attribute::FacePattern || attribute == Attribute::CapPattern) return namesOf(facePatterns());
    if (attribute == Attribute::Marker) return namesOf(markerSymbols());
    return attribute == Attribute::ColorMap ? namesOf(colorMaps()) : std::vector<std::string_view>();
}

bool suits(Attribute attribute, const Value& value) {
    if (value.index() != infoOf(attribute).fallback.index()) return false;
    if (const double* number = std::get_if<double>(&value)) return std::isfinite(*number);
    const auto* text = std::get_if<std::string>(&value);
    if (attribute == Attribute::LinePattern) return parseLinePattern(*text).has_value();
    if (attribute == Attribute::FacePattern || attribute == Attribute::CapPattern)
        return parseFacePattern(*text).has_value();
    if (attribute == Attribute::Marker) return parseMarker(*text).has_value();
    return attribute != Attribute::ColorMap || ColorMap::parse(*text).has_value();
}

const Setting* AttributeSet::find(Attribute attribute) const {
    const auto found = std::ranges::find(entries_, attribute, &Entry::first);
    return found == entries_.end() ? nullptr : &found->second;
}

std::optional<Setting> AttributeSet::exchange(Attribute attribute, const std::optional<Setting>& setting) {
    auto place = std::ranges::lower_bound(entries_, attribute, {}, &Entry::first);
    std::optional<Setting> before;
    if (place != entries_.end() && place->first == attribute) {
        before = place->second;
        place = entries_.erase(place);
    }
    if (setting) entries_.emplace(place, attribute, *setting);
    return before;
}

void AttributeSet::setColor(Color color) {
    if (!color.isSet()) return;
    set(Attribute::Color, color.withAlpha(255));
    if (color.a < 255) set(Attribute::Opacity, color.a / 255.0);
}

}  // namespace trammel
