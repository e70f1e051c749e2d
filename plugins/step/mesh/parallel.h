// A parallel loop that costs nothing when it is short.
#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

namespace trammel::step {

// `grain` is how many calls are worth handing to another thread.
template <class Body>
void forEachIndex(size_t count, size_t grain, const Body& body) {
    const auto run = [&](const tbb::blocked_range<size_t>& range) {
        for (size_t i = range.begin(); i < range.end(); ++i) body(i);
    };
    if (count <= grain) return run({0, count});
    tbb::parallel_for(tbb::blocked_range<size_t>(0, count, grain), run, tbb::simple_partitioner());
}

}  // namespace trammel::step
