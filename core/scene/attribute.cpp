#include "core/scene/attribute.h"

#include <algorithm>

namespace trammel {

static_assert(std::ranges::all_of(kAttributes,
                                  [](const AttributeInfo& info) { return &infoOf(info.attribute) == &info; }),
              "kAttributes follows the order of Attribute");

std::optional<Attribute> attributeNamed(std::string_view name) {
    const auto* const found = std::ranges::find(kAttributes, name, &AttributeInfo::name);
    return found == kAttributes.end() ? std::nullopt : std::optional(found->attribute);
}

bool suits(Attribute attribute, const Value& value) {
    const double* number = std::get_if<double>(&value);
    return value.index() == infoOf(attribute).fallback.index() && (number == nullptr || std::isfinite(*number));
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
