// Union-find over the numbers 0 to count - 1. The smallest member of a set stands for it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace trammel {

class DisjointSets {
public:
    explicit DisjointSets(size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0U); }

    uint32_t find(uint32_t member) {
        while (parents_[member] != member) {
            parents_[member] = parents_[parents_[member]];
            member = parents_[member];
        }
        return member;
    }

    void join(uint32_t a, uint32_t b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

    // Joins them only if it can without looking at a number below `lowest`, so threads may do this for separate ranges.
    bool joinFrom(uint32_t lowest, uint32_t a, uint32_t b) {
        for (uint32_t* member : {&a, &b}) {
            while (*member >= lowest && parents_[*member] != *member) {
                const uint32_t parent = parents_[*member];
                *member = parents_[*member] = parent >= lowest ? parents_[parent] : parent;
            }
        }
        if (std::max(a, b) < lowest) return a == b;
        parents_[std::max(a, b)] = std::min(a, b);
        return true;
    }

    // For each number, a smaller one of its set, or itself if it is the smallest.
    std::vector<uint32_t> parents() && { return std::move(parents_); }

private:
    std::vector<uint32_t> parents_;
};

}  // namespace trammel
