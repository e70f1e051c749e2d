// One page of a drawing: its model, or a sheet of paper with windows on that.
#pragma once

#include "core/view/window.h"

namespace trammel {

struct Layout {
    std::string name;
    Path shows;
    bool isFlat = false;   // it is meant to be seen from above
    bool isPaper = false;  // and only so
    std::vector<Window> windows;

    bool operator==(const Layout&) const = default;
};

// The item that holds the model, without any sheets of paper.
uint32_t modelRootOf(std::span<const Layout> layouts, const Snapshot& snapshot);

// The layout that an occurrence lies in, or null.
const Layout* layoutOf(std::span<const Layout> layouts, const Path& path);

// Turns a camera to how a layout opens, and fills the view with that. Without a layout, it is the whole model.
void frameLayout(Camera& camera, const Snapshot& snapshot, const Layout* layout, const Mat3& upright);

}  // namespace trammel
