// Cuts free curves into the dashes of a pattern that is measured in the model.
#pragma once

#include <utility>

#include "core/scene/snapshot.h"
#include "core/view/camera.h"

namespace trammel {

class Dasher {
public:
    // Null if the item has no such pattern, is out of sight, or is seen so small that its lines look solid.
    GeometryPtr skinFor(const Item& item, const Camera& camera);

    // Drops the skins that were not asked for since the last call.
    void sweep() { old_ = std::exchange(skins_, {}); }

private:
    using Skins = std::map<std::tuple<GeometryPtr, std::string, double, bool>, GeometryPtr>;

    Skins skins_;
    Skins old_;
};

}  // namespace trammel
