// Gives the items whose attributes name scalars a skin in the colours of those, and draws the legends.
#pragma once

#include "core/scene/snapshot.h"
#include "core/style/contours.h"
#include "core/view/appearance.h"

namespace trammel {

class Colorizer {
public:
    const SnapshotPtr& apply(const SnapshotPtr& snapshot);

    // The scales in the last snapshot that want a legend.
    const std::vector<ColorScale>& legends() const { return legends_; }

private:
    template <class Key, class Value>
    using Cache = std::map<std::pair<GeometryPtr, Key>, Value>;

    SnapshotPtr source_;
    SnapshotPtr result_;
    std::vector<ColorScale> legends_;
    Cache<std::string, Vec2> ranges_;
    Cache<std::pair<ColorScale, uint32_t>, GeometryPtr> skins_;  // with the colour of the isolines
};

// Flat, in pixels with y up, from the origin to the top right corner of its bounds.
SnapshotPtr drawLegends(std::span<const ColorScale> scales, double height, const Background& background);

}  // namespace trammel
