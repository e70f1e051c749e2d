// Says what there is to know about some picks, for the model as it is assembled.
#pragma once

#include "core/measure/answers.h"
#include "core/measure/mark.h"
#include "core/measure/measurement.h"

namespace trammel {

struct MeasureOptions {
    Mat4 frame{1};                  // rigid, from the frame of reference to the world
    std::vector<double> densities;  // by item, as densitiesOf() gives them; 0 or none for unknown
    double chord = 1e-3;            // that the model was meshed with
    bool wantsTightestSize = true;
    bool isSizeOnly = false;  // of whole parts, which spares the kernel their volumes
};

// The error is a whole sentence.
Result<Measurement> measure(const Snapshot& snapshot, std::span<const Mark> marks, const MeasureOptions& options,
                            Answers& answers);

}  // namespace trammel
