// Cuts a range of parameters into spans over which a curve or a surface is smooth and turns little.
#pragma once

#include <Geom2d_Curve.hxx>
#include <Geom_Curve.hxx>
#include <Geom_Surface.hxx>
#include <vector>

namespace trammel::occt {

enum class Along : uint8_t { U, V };

// Each gives `first`, the breaks between in rising order, and `last`.
std::vector<double> breaksOf(const Handle(Geom_Curve) & curve, double first, double last);
std::vector<double> breaksOf(const Handle(Geom2d_Curve) & curve, double first, double last);
std::vector<double> breaksOf(const Handle(Geom_Surface) & surface, Along along, double first, double last);

// Each span cut into equal parts, so that there are at least `each` to a span and `least` in all.
std::vector<double> subdivided(const std::vector<double>& breaks, size_t each, size_t least);

}  // namespace trammel::occt
