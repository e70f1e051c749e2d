// The colours, layers and invisibility that a file gives its items.
#pragma once

#include <map>
#include <set>

#include "core/math/color.h"
#include "core/scene/name_sets.h"
#include "plugins/step/structure/source.h"

namespace trammel::step {

class Styles {
public:
    enum class Use : uint8_t { Surface, Curve };

    // A colour for one occurrence.
    struct InContext {
        std::vector<Id> contexts;  // placements from the outermost in, or one representation of a placement
        Color color;
    };

    explicit Styles(Source& source);

    // kNoColor if it has none of its own. Any thread may ask.
    Color colorOf(Id item, Use use = Use::Surface) const;

    Color colorOfAssignment(Entity assignment, Use use) const;

    bool isHidden(Id item) const { return hidden_.contains(item); }

    // Separated by commas.
    NameSet layersOf(Id item) const;

    const std::vector<InContext>& inContext() const { return inContext_; }

private:
    struct Entry {
        Id item;
        uint32_t rank;  // the highest counts
        Id styled;

        auto operator<=>(const Entry&) const = default;
    };

    void readInContext(Source& source);
    void readInvisibility(Source& source);

    const ExchangeFile& file_;
    std::vector<Entry> entries_;  // sorted
    std::vector<InContext> inContext_;
    std::set<Id> hidden_;
    std::vector<std::string> layerNames_;
    std::vector<std::pair<Id, size_t>> layers_;  // sorted
};

}  // namespace trammel::step
