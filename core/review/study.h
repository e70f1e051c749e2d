// A question about the model. Only the question is kept; its answer is worked out anew, and so follows the model.
#pragma once

#include "core/scene/segment.h"

namespace trammel {

struct Study {
    // The values are part of the review's format: add at the end.
    enum class Kind : uint8_t { Clash, Compare, Thickness, Draft, Overhang, Curvature, Zebra, Health, Parts, Holes };

    Kind kind = Kind::Clash;
    std::vector<Path> first;   // what is studied, or the old revision; empty for all that is shown
    std::vector<Path> second;  // what that is checked against, or the new revision
    double limit = 0;          // in millimetres or degrees
    double most = 0;           // where the colours of a map end; 0 to suit the values
    Vec3 direction{0, 0, 1};   // of the pull, or up
    bool isIndented = false;
    bool isSideBySide = false;

    bool operator==(const Study&) const = default;
};

// In the order of the kinds.
inline constexpr std::array<std::string_view, 10> kStudyNames{"clash",     "compare", "thickness", "draft", "overhang",
                                                              "curvature", "zebra",   "health",    "parts", "holes"};
inline constexpr std::array<double, 10> kUsualLimits{0, 0.05, 1, 1, 45, 0.5};

inline Study usualStudy(Study::Kind kind, const Vec3& up = {0, 0, 1}) {
    return {.kind = kind, .limit = kUsualLimits[static_cast<size_t>(kind)], .direction = up};
}

}  // namespace trammel
