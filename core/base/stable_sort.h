// Sorts by a key, and keeps the order of equals. libstdc++ 12's own stable algorithms call a deprecated function,
// which Clang 19 reports as an error under -Werror.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace trammel {

template <class T, class Key>
void stableSort(std::vector<T>& values, const Key& key) {
    std::vector<size_t> order(values.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::ranges::sort(order, {}, [&](size_t i) { return std::pair(std::invoke(key, values[i]), i); });
    std::vector<T> sorted;
    sorted.reserve(values.size());
    for (const size_t i : order) sorted.push_back(std::move(values[i]));
    values = std::move(sorted);
}

}  // namespace trammel
