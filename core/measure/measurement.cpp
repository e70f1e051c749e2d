#include "core/measure/measurement.h"

#include <algorithm>
#include <array>

namespace trammel {
namespace {

struct QuantityInfo {
    std::string_view key;
    Dimension dimension;
};

// In the order of Quantity::Name.
constexpr std::array<QuantityInfo, Quantity::kNames> kQuantities{{
    {"position", Dimension::Point},
    {"length", Dimension::Length},
    {"radius", Dimension::Length},
    {"diameter", Dimension::Length},
    {"major_radius", Dimension::Length},
    {"minor_radius", Dimension::Length},
    {"center", Dimension::Point},
    {"direction", Dimension::Direction},
    {"normal", Dimension::Direction},
    {"height", Dimension::Length},
    {"area", Dimension::Area},
    {"volume", Dimension::Volume},
    {"mass", Dimension::Mass},
    {"center_of_gravity", Dimension::Point},
    {"centroid", Dimension::Point},
    {"inertia", Dimension::Inertia},
    {"size", Dimension::Size},
    {"tightest_size", Dimension::Size},
    {"distance", Dimension::Length},
    {"delta", Dimension::Vector},
    {"angle", Dimension::Angle},
    {"normal_distance", Dimension::Length},
    {"center_distance", Dimension::Length},
    {"center_delta", Dimension::Vector},
    {"least_distance", Dimension::Length},
    {"greatest_distance", Dimension::Length},
    {"pitch_diameter", Dimension::Length},
}};

constexpr std::array<std::string_view, 15> kKinds{"point",   "line",     "circle", "ellipse",      "curve",
                                                  "plane",   "cylinder", "cone",   "sphere",       "torus",
                                                  "surface", "part",     "pair",   "three_points", "sum"};

}  // namespace

const Quantity* Measurement::find(Quantity::Name name) const {
    const auto found = std::ranges::find(quantities, name, &Quantity::name);
    return found != quantities.end() ? &*found : nullptr;
}

Dimension dimensionOf(Quantity::Name name) {
    return kQuantities[static_cast<size_t>(name)].dimension;
}

bool isScalar(Dimension dimension) {
    return dimension <= Dimension::Mass;
}

std::string_view keyOf(Quantity::Name name) {
    return kQuantities[static_cast<size_t>(name)].key;
}

std::string_view keyOf(Measurement::Kind kind) {
    return kKinds[static_cast<size_t>(kind)];
}

}  // namespace trammel
