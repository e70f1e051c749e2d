// A passing look for a view, which leaves the scene and its undo stack alone.
#pragma once

#include "render/present/presenter.h"

namespace trammel {

struct Dressing {
    struct Dress {
        AttributeSet settings;
        GeometryPtr geometry;  // if set, in place of the item's own, with the same faces and edges
    };

    std::map<uint32_t, Dress> items;
    AttributeSet others;
    EncodedImage environment;
    std::vector<Path> columns;  // each is shown beside the others, through the same camera

    SnapshotPtr appliedTo(const Snapshot& snapshot) const;
    void stage(ModelView& view, Staging& staging) const;
};

}  // namespace trammel
