// The levels of detail of a geometry, and the threads that build them.
#pragma once

#include <condition_variable>
#include <thread>

#include "render/detail/draw_mesh.h"

namespace trammel {

// 0 is the geometry as it came. Each level above allows an error √2 times as large. Those below refine it.
using Level = int;

// The coarsest level that keeps to a tolerance, which is given as a share of the geometry's diagonal.
Level levelFor(const Geometry& geometry, double tolerance, bool mayRefine);

DrawMesh buildLevel(const Geometry& geometry, Level level);

class LevelBuilder {
public:
    struct Job {
        GeometryPtr geometry;
        Level level = 0;
        DrawMesh mesh;
    };

    LevelBuilder();

    // These take the place of the jobs that have not been begun. The first goes first.
    void want(std::vector<Job> jobs);
    std::vector<Job> takeFinished();

    // Until all jobs have finished.
    void wait();

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<Job> waiting_;                              // the last goes first
    std::vector<std::pair<const Geometry*, Level>> begun_;  // and not yet taken
    std::vector<Job> finished_;
    std::vector<std::jthread> threads_;
};

}  // namespace trammel
