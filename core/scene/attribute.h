// The attributes that segments set and inherit. kAttributes is their one declaration: resolve, the encoding and the
// inspector all work from it.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/math/color.h"

namespace trammel {

using Value = std::variant<bool, double, Color>;

enum class Attribute : uint8_t {
    Visible,
    Color,
    Opacity,
    EdgeColor,
    LineWidth,
    Ghosted,
    Selectable,
    PickPriority,
    Cuttable,
    Dashed,
    Metallic,
    Roughness,
    TwoSided,
    BackColor
};

struct AttributeInfo {
    Attribute attribute;
    std::string_view name;
    Value fallback;  // the default, which also gives the type
};

inline constexpr std::array kAttributes{
    AttributeInfo{Attribute::Visible, "visible", true},
    AttributeInfo{Attribute::Color, "color", Color::fromHex(0xB9BEC6)},
    AttributeInfo{Attribute::Opacity, "opacity", 1.0},
    AttributeInfo{Attribute::EdgeColor, "edge_color", Color::fromHex(0x1D2127)},
    AttributeInfo{Attribute::LineWidth, "line_width", 1.0},
    AttributeInfo{Attribute::Ghosted, "ghosted", false},
    AttributeInfo{Attribute::Selectable, "selectable", true},
    AttributeInfo{Attribute::PickPriority, "pick_priority", 0.0},
    AttributeInfo{Attribute::Cuttable, "cuttable", true},
    AttributeInfo{Attribute::Dashed, "dashed", false},
    AttributeInfo{Attribute::Metallic, "metallic", 0.0},
    AttributeInfo{Attribute::Roughness, "roughness", 0.5},
    AttributeInfo{Attribute::TwoSided, "two_sided", false},
    AttributeInfo{Attribute::BackColor, "back_color", Color::fromHex(0xD9634C)},
};

constexpr const AttributeInfo& infoOf(Attribute attribute) {
    return kAttributes[static_cast<size_t>(attribute)];
}

std::optional<Attribute> attributeNamed(std::string_view name);

// Whether the value has the attribute's type and, if it is a number, is finite.
bool suits(Attribute attribute, const Value& value);

struct Setting {
    Value value;
    bool locked = false;  // holds for everything below, whatever is set there

    bool operator==(const Setting&) const = default;
};

// The settings made in one place. Most places have none or one, so this is a short list.
class AttributeSet {
public:
    using Entry = std::pair<Attribute, Setting>;

    const Setting* find(Attribute attribute) const;

    // Sets or, given nothing, unsets. Returns what was set before.
    std::optional<Setting> exchange(Attribute attribute, const std::optional<Setting>& setting);

    void set(Attribute attribute, const Value& value) { exchange(attribute, Setting{value}); }

    // Sets the colour and, if it is translucent, the opacity. kNoColor sets nothing.
    void setColor(Color color);

    bool empty() const { return entries_.empty(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    bool operator==(const AttributeSet&) const = default;

private:
    std::vector<Entry> entries_;  // sorted
};

}  // namespace trammel
