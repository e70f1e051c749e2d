// Three small parts with known sizes, written by OpenCASCADE.
#pragma once

#include <array>
#include <filesystem>

#include "core/math/vector.h"

namespace trammel::test {

// A plate from the origin to (100, 60, 10), with holes of diameter 10 on a circle of diameter 40 about (50, 30).
inline constexpr std::array kHoles{Vec3(30, 30, 10), Vec3(70, 30, 10), Vec3(50, 50, 10)};
inline constexpr double kPlateVolume = 60000 - 750 * kPi;

// A tube that stands on the plate, 20 high, with diameters of 16 and 12.
inline constexpr Vec3 kTubeTop{12, 48, 30};

// A pin that stands beside the plate, 30 high, with a diameter of 10.
inline constexpr Vec3 kPinTop{130, 30, 30};

// As STEP or IGES, by its extension.
void writeWorkpiece(const std::filesystem::path& file);

// A STEP file of a torus of radii 10 and 2 about the z axis, turned and moved by `placement`.
void writeTorus(const std::filesystem::path& file, const Mat4& placement);

// A STEP file of the plate alone, with every curve and surface a spline.
void writeSplinePlate(const std::filesystem::path& file);

}  // namespace trammel::test
