// Chooses what a frame draws, and how finely.
#pragma once

#include "render/frame.h"
#include "render/gl/mesh_store.h"
#include "render/gl/stage.h"

namespace trammel::gl {

struct Choice {
    const Mesh* mesh = nullptr;
    const Meshes* meshes = nullptr;
    uint32_t item = 0;
    float pixels = 0;   // across
    uint32_t work = 0;  // in triangles, or what takes as long
    bool isCap = false;
    bool isMarks = false;
    uint16_t part = 0;  // a large mesh may be drawn in several goes
    uint16_t parts = 1;
};

struct Demand {
    double tolerance = 1;  // in device pixels
    bool mayRefine = false;
    double capacity = kInfinity;  // of work. With a limit, a level that is not built yet is stood in for.
};

struct Plan {
    std::vector<Choice> choices;
    std::vector<Choice> hidden;  // behind others
    std::vector<MeshPtr> held;
    std::vector<LevelBuilder::Job> missing;  // the largest on the screen first
    double work = 0;
    double wantedWork = 0;  // more, if small items were left out to keep to the capacity
};

// Leaves the smallest items out. One that is too much by itself stays, or there would be nothing to steer by.
void keepTo(double capacity, Plan& plan);

Plan makePlan(MeshStore& store, const ModelView& view, const Stage& stage, const Demand& demand);

}  // namespace trammel::gl
