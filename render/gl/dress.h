// Turns an item's attributes into what the shaders read.
#pragma once

#include "render/gl/batch_list.h"
#include "render/gl/plan.h"

namespace trammel::gl {

// Items that are drawn in the colour of a highlight, since there are too many of them to tint afterwards.
struct Dye {
    std::vector<std::pair<uint32_t, uint32_t>> spans;  // of items, from and up to; sorted and apart
    Color color;

    bool covers(uint32_t item) const;
    bool operator==(const Dye&) const = default;
};

// Whether all of its faces are translucent.
bool isSeeThrough(const Item& item, const ModelView& view);

// With only its place, and its part in the section.
Placement placeChoice(const Choice& choice, const ModelView& view, const Stage& stage);

// Adds a placement for each of its finishes.
void dress(const Choice& choice, const ModelView& view, const Stage& stage, const Dye& dye,
           std::vector<Placement>& placements);

}  // namespace trammel::gl
