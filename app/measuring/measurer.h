// Measures picks of a snapshot: from analytic forms where they suffice, and else by the kernel in a worker.
#pragma once

#include <stop_token>

#include "app/loading/worker_request.h"
#include "core/measure/measurement.h"
#include "core/scene/selection.h"
#include "core/scene/snapshot.h"

namespace trammel {

class KernelClient;

struct MeasureOptions {
    Mat4 frame{1};                  // rigid, from the frame of reference to the world
    std::vector<double> densities;  // in g/cm³ by item, as densitiesOf() gives them; 0 or none for unknown
};

class Measurer {
public:
    // The request that the model was loaded with, and in its `sources` those of the model's ImportReport. The kernel is
    // asked only while the files still match them.
    explicit Measurer(WorkerRequest request);
    ~Measurer();

    // Blocks. Any thread may call it. The error is a whole sentence.
    Result<Measurement> measure(const Snapshot& snapshot, std::span<const Target> targets,
                                const MeasureOptions& options = {}, const std::stop_token& stop = {});

private:
    std::unique_ptr<KernelClient> kernel_;
};

}  // namespace trammel
