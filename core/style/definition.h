// Patterns, symbols and colour maps are all given as text: the name of a built-in definition, or a definition itself.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace trammel {

struct Definition {
    std::string_view name;
    std::string_view text;
};

using Definitions = std::span<const Definition>;

inline std::string_view spelledOut(Definitions known, std::string_view nameOrText) {
    const auto found = std::ranges::find(known, nameOrText, &Definition::name);
    return found != known.end() ? found->text : nameOrText;
}

inline std::vector<std::string_view> namesOf(Definitions known) {
    std::vector<std::string_view> names(known.size());
    std::ranges::transform(known, names.begin(), &Definition::name);
    return names;
}

}  // namespace trammel
