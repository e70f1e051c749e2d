// Sets of names on segments, which are the layers, and the filters by which a view treats them.
#pragma once

#include <set>

#include "core/scene/snapshot.h"

namespace trammel {

using NameSet = std::set<std::string, std::less<>>;

// The attribute holds one name to a line.
NameSet splitNames(std::string_view names);
std::string joinNames(const NameSet& names);
std::string unitedNames(std::string_view some, std::string_view others);

// Of all that has geometry, with how many items carry each.
std::map<std::string, size_t> countNames(const Snapshot& snapshot);

// It takes what has one of the included names and none of the excluded. The name "*" is on everything.
struct NameFilter {
    NameSet included;
    NameSet excluded;

    bool takes(const NameSet& names) const;
    bool operator==(const NameFilter&) const = default;
};

struct NameFilters {
    NameFilter invisible;
    NameFilter translucent;
    NameFilter highlighted;
    NameFilter pickable{{"*"}};

    bool operator==(const NameFilters&) const = default;
};

inline constexpr std::array<std::pair<std::string_view, NameFilter NameFilters::*>, 4> kNameFilters{{
    {"invisible", &NameFilters::invisible},
    {"translucent", &NameFilters::translucent},
    {"highlighted", &NameFilters::highlighted},
    {"pickable", &NameFilters::pickable},
}};

// Applies a view's filters. It redoes only the chunks that have changed since the last call.
class Sieve {
public:
    const SnapshotPtr& apply(const SnapshotPtr& snapshot, const NameFilters& filters);

private:
    SnapshotPtr source_;
    NameFilters filters_;
    SnapshotPtr result_;
};

}  // namespace trammel
