// The choices of how a view is drawn, under the names that the command line and the settings use.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>

#include "core/math/color.h"

namespace trammel {

// In pixels, along either side. A picture of this size takes 4 GB.
inline constexpr int kLargestPicture = 32000;

struct DrawStyle {
    std::string_view name;
    bool faces;  // they hide what lies behind them
    bool lit;    // otherwise they take the background's colour, and outlines show the shape
    bool edges;
    bool dashesHidden = false;  // edges behind faces are drawn dashed
    bool xray = false;          // faces are as clear as glass, but for where they are seen at a glance
    bool isTraced = false;      // the ray tracer makes the finished picture

    bool operator==(const DrawStyle&) const = default;
};

inline constexpr std::array kDrawStyles{
    DrawStyle{"shaded-edges", true, true, true},
    DrawStyle{"shaded", true, true, false},
    DrawStyle{"hidden-line", true, false, true},
    DrawStyle{"wireframe", false, false, true},
    DrawStyle{"hidden-dashed", true, false, true, true},
    DrawStyle{"x-ray", false, true, true, false, true},
    DrawStyle{"raytraced", true, true, false, false, false, true},
};

enum class Shading : uint8_t { Phong, Gouraud, Flat };
enum class Transparency : uint8_t { Blended, Sorted, ScreenDoor };

inline constexpr std::array<std::string_view, 3> kShadingNames{"phong", "gouraud", "flat"};
inline constexpr std::array<std::string_view, 3> kTransparencyNames{"order-independent", "sorted", "screen-door"};

enum class Stereo : uint8_t { Off, Anaglyph, SideBySide };

inline constexpr std::array<std::string_view, 3> kStereoNames{"off", "anaglyph", "side-by-side"};

// How a style is carried out.
struct Rendering {
    Shading shading = Shading::Phong;
    Transparency transparency = Transparency::Blended;
    bool hardEdges = true;
    bool tangentEdges = true;
    bool silhouettes = false;  // styles without lighting always have them
    bool ambientOcclusion = false;
    bool shadows = false;
    bool groundShadow = false;
    bool reflectingFloor = false;
    bool depthCue = false;
    bool environmentBehind = false;

    bool operator==(const Rendering&) const = default;
};

struct RenderingSwitch {
    std::string_view name;
    bool Rendering::* flag;
};

inline constexpr std::array kRenderingSwitches{
    RenderingSwitch{"hard-edges", &Rendering::hardEdges},
    RenderingSwitch{"tangent-edges", &Rendering::tangentEdges},
    RenderingSwitch{"silhouettes", &Rendering::silhouettes},
    RenderingSwitch{"ambient-occlusion", &Rendering::ambientOcclusion},
    RenderingSwitch{"shadows", &Rendering::shadows},
    RenderingSwitch{"ground-shadow", &Rendering::groundShadow},
    RenderingSwitch{"reflecting-floor", &Rendering::reflectingFloor},
    RenderingSwitch{"depth-cue", &Rendering::depthCue},
    RenderingSwitch{"environment-behind", &Rendering::environmentBehind},
};

// What users get until they choose otherwise.
inline constexpr Rendering kUsualRendering{.silhouettes = true, .ambientOcclusion = true};

struct Background {
    std::string_view name;
    Color top;
    Color bottom;

    bool isDark() const { return top.r + top.g + top.b < 3 * 128; }

    Color middle() const {
        return {std::midpoint(top.r, bottom.r), std::midpoint(top.g, bottom.g), std::midpoint(top.b, bottom.b)};
    }

    // For lines and text that stand directly on it.
    Color ink() const { return Color::fromHex(isDark() ? 0xDDE2EA : 0x1D2127); }

    bool operator==(const Background&) const = default;
};

inline constexpr std::array kBackgrounds{
    Background{"light", Color::fromHex(0xFAFBFD), Color::fromHex(0xD5DBE4)},
    Background{"dark", Color::fromHex(0x454C58), Color::fromHex(0x22262D)},
    Background{"sky", Color::fromHex(0xA9C3E4), Color::fromHex(0xF1F4F8)},
    Background{"white", Color::fromHex(0xFFFFFF), Color::fromHex(0xFFFFFF)},
    Background{"black", Color::fromHex(0x000000), Color::fromHex(0x000000)},
};

// The row of a table with that name, or else its first.
template <class Table>
const auto& named(const Table& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Table::value_type::name);
    return found != table.end() ? *found : table.front();
}

}  // namespace trammel
