// The attributes that segments set and inherit. kAttributes is their one declaration: resolve, the encoding and the
// inspector all work from it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/math/color.h"

namespace trammel {

using Value = std::variant<bool, double, Color, std::string>;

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
    LinePattern,
    LinePatternLength,
    Metallic,
    Roughness,
    TwoSided,
    BackColor,
    Lit,
    FacePattern,
    Masks,
    LineColor,
    MarkerColor,
    TextColor,
    Marker,
    MarkerSize,
    MarkerInModel,
    FacesVisible,
    EdgesVisible,
    LinesVisible,
    MarkersVisible,
    TextVisible,
    FacesSelectable,
    EdgesSelectable,
    LinesSelectable,
    MarkersSelectable,
    TextSelectable,
    HighlightColor,
    CapColor,
    CapPattern,
    CutLineColor,
    CutLineWidth,
    Priority,
    Overlay,
    ScreenFacing,
    FixedSize,
    Scalars,
    ColorMap,
    ScalarMin,
    ScalarMax,
    Bands,
    Isolines,
    Legend,
    Annotation,
    Names
};

struct AttributeInfo {
    Attribute attribute;
    std::string_view name;
    std::variant<bool, double, Color, std::string_view> fallback;  // the default, which also gives the type
    double least = -1e30;                                          // what makes sense for a number
    double most = 1e30;
    bool needsPresenting = false;  // drivers do not read it; the presenter turns it into what they do
};

inline constexpr Color kSelectionColor = Color::fromHex(0x1A73FF);

// The colours of lines, markers, text, caps and cut lines count only where they are set.
inline constexpr std::array kAttributes = [] {
    using enum Attribute;
    using Info = AttributeInfo;
    using namespace std::string_view_literals;
    const auto hex = [](uint32_t rgb) { return trammel::Color::fromHex(rgb); };
    const auto presented = [](Info info) { return info.needsPresenting = true, info; };
    return std::array{
        Info{Visible, "visible", true},
        Info{Color, "color", hex(0xB9BEC6)},
        Info{Opacity, "opacity", 1.0, 0, 1},
        Info{EdgeColor, "edge_color", hex(0x1D2127)},
        Info{LineWidth, "line_width", 1.0, 0.5, 16},
        Info{Ghosted, "ghosted", false},
        Info{Selectable, "selectable", true},
        Info{PickPriority, "pick_priority", 0.0, -99, 99},
        Info{Cuttable, "cuttable", true},
        Info{LinePattern, "line_pattern", "solid"sv},
        presented({LinePatternLength, "line_pattern_length", 0.0, 0}),
        Info{Metallic, "metallic", 0.0, 0, 1},
        Info{Roughness, "roughness", 0.5, 0, 1},
        Info{TwoSided, "two_sided", false},
        Info{BackColor, "back_color", hex(0xD9634C)},
        Info{Lit, "lit", true},
        Info{FacePattern, "face_pattern", "solid"sv},
        Info{Masks, "masks", false},
        Info{LineColor, "line_color", hex(0x1D2127)},
        Info{MarkerColor, "marker_color", hex(0x1D2127)},
        Info{TextColor, "text_color", hex(0x1D2127)},
        presented({Marker, "marker", "point"sv}),
        Info{MarkerSize, "marker_size", 10.0, 1e-6},
        Info{MarkerInModel, "marker_in_model", false},
        Info{FacesVisible, "faces_visible", true},
        Info{EdgesVisible, "edges_visible", true},
        Info{LinesVisible, "lines_visible", true},
        Info{MarkersVisible, "markers_visible", true},
        Info{TextVisible, "text_visible", true},
        Info{FacesSelectable, "faces_selectable", true},
        Info{EdgesSelectable, "edges_selectable", true},
        Info{LinesSelectable, "lines_selectable", true},
        Info{MarkersSelectable, "markers_selectable", true},
        Info{TextSelectable, "text_selectable", true},
        Info{HighlightColor, "highlight_color", kSelectionColor},
        Info{CapColor, "cap_color", hex(0xB9BEC6)},
        Info{CapPattern, "cap_pattern", "solid"sv},
        Info{CutLineColor, "cut_line_color", hex(0x1D2127)},
        Info{CutLineWidth, "cut_line_width", 1.0, 0.5, 16},
        presented({Priority, "priority", 0.0, -99, 99}),
        Info{Overlay, "overlay", false},
        presented({ScreenFacing, "screen_facing", false}),
        presented({FixedSize, "fixed_size", false}),
        presented({Scalars, "scalars", ""sv}),
        Info{ColorMap, "color_map", "viridis"sv},
        Info{ScalarMin, "scalar_min", 0.0},
        Info{ScalarMax, "scalar_max", 0.0},
        Info{Bands, "bands", 0.0, 0, 64},
        Info{Isolines, "isolines", false},
        Info{Legend, "legend", true},
        Info{Annotation, "annotation", false},
        Info{Names, "names", ""sv},  // one to a line; they add to those above
    };
}();

constexpr const AttributeInfo& infoOf(Attribute attribute) {
    return kAttributes[static_cast<size_t>(attribute)];
}

Value defaultOf(Attribute attribute);

// The names that a text attribute knows. It may also take a definition of the user's own.
std::vector<std::string_view> choicesOf(Attribute attribute);

std::optional<Attribute> attributeNamed(std::string_view name);

// Whether the value has the attribute's type, and is a finite number or a name or definition that it can use.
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
