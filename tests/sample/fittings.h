// Bought-in parts that several of the excavator's assemblies use.
#pragma once

#include <gp_XY.hxx>
#include <string>

#include "product.h"

namespace trammel::sample {

// The width of a hydraulic cylinder's eyes.
inline constexpr double kEyeWidth = 80;

struct Fittings {
    // The head sits on y = 0 and faces -Y.
    ProductRef bolt;
    // Pins lie along Y, centred. They are for joints that are 140, 260 and 340 wide.
    ProductRef shortPin;
    ProductRef mediumPin;
    ProductRef longPin;
    // It stands on z = 0 and shines along X.
    ProductRef workLight;
};

Fittings makeFittings();

// A pin for a joint of the given width.
ProductRef makePin(int grip);

// The hole for a pin through a point of the side view.
TopoDS_Shape pinHole(const gp_XY& centre);

// A hydraulic cylinder that reaches between two pins of the side view.
Placement hydraulicCylinder(const std::string& name, const gp_XY& base, const gp_XY& end, double radius, double y = 0);

}  // namespace trammel::sample
