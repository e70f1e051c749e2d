// Opens a file from start to end in one call, for the command line and tests.
#pragma once

#include <stop_token>

#include "app/loading/worker_request.h"
#include "core/packet/assembler.h"
#include "core/review/review.h"
#include "core/scene/snapshot.h"

namespace trammel {

struct LoadedModel {
    Scene scene;
    SnapshotPtr snapshot;
    ImportReport report;

    // The item that holds all but a drawing's sheets of paper.
    uint32_t root() const { return modelRootOf(scene.review()->layouts, *snapshot); }
};

// The error is a whole sentence that names the file.
Result<LoadedModel> loadModel(const WorkerRequest& request, const std::stop_token& stop = {});

// What every way of opening does last: it refuses a model with nothing in it, and warns of faces without triangles.
Result<> concludeImport(const Scene& scene, const Snapshot& snapshot, ImportReport& report);

// The kernel's area and volume of all that is placed. The request must be the one that the model was loaded with.
Result<Integrals> exactIntegrals(const WorkerRequest& request, const LoadedModel& model);

}  // namespace trammel
