#include "core/scene/look.h"

namespace trammel {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): its few words need no memory of their own
const std::array<Resolved, kAttributes.size()> Look::kDefaults = [] {
    std::array<Resolved, kAttributes.size()> defaults;
    for (const AttributeInfo& info : kAttributes)
        defaults[static_cast<size_t>(info.attribute)].value = defaultOf(info.attribute);
    return defaults;
}();

LinePattern Look::screenPattern() const {
    const bool isOnScreen = isSet(Attribute::LinePattern) && !(number(Attribute::LinePatternLength) > 0);
    return isOnScreen ? parseLinePattern(text(Attribute::LinePattern)).value() : LinePattern();
}

void Look::put(Attribute attribute, Resolved resolved) {
    uint8_t& place = places_[static_cast<size_t>(attribute)];
    if (place == 0) {
        set_.push_back(std::move(resolved));
        place = static_cast<uint8_t>(set_.size());
    } else {
        set_[place - 1] = std::move(resolved);
    }
    needsPresenting_ = needsPresenting_ || infoOf(attribute).needsPresenting;
}

std::shared_ptr<const Look> Look::with(const AttributeSet& settings, uint32_t depth) const {
    auto look = std::make_shared<Look>(*this);
    for (const auto& [attribute, setting] : settings)
        look->put(attribute, {.value = setting.value, .origin = Origin::Locked, .depth = depth});
    return look;
}

}  // namespace trammel
