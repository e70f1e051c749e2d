// A parallel loop that costs nothing when it is short.
#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

namespace trammel {

// `grain` is how many calls are worth handing to another thread.
template <class Body>
void forEachIndex(size_t count, size_t grain, const Body& body) {
    const auto run = [&](const tbb::blocked_range<size_t>& range) {
        for (size_t i = range.begin(); i < range.end(); ++i) body(i);
    };
    if (count <= grain) return run({0, count});
    tbb::parallel_for(tbb::blocked_range<size_t>(0, count, grain), run, tbb::simple_partitioner());
}

// For calls that are very cheap: `body(first, end)` gets runs of the indices. A run's number is first / kRunLength.
inline constexpr size_t kRunLength = size_t{1} << 16;

inline size_t runCount(size_t count) {
    return (count + kRunLength - 1) / kRunLength;
}

template <class Body>
void forEachRun(size_t count, const Body& body) {
    forEachIndex(runCount(count), 1, [&](size_t run) {
        body(static_cast<uint32_t>(run * kRunLength), static_cast<uint32_t>(std::min(count, (run + 1) * kRunLength)));
    });
}

}  // namespace trammel
