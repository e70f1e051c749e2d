// trammel measure: measures what lies nearest to some points.
#pragma once

#include "app/loading/worker_request.h"
#include "core/scene/selection.h"

namespace trammel {

struct NamedPick {
    ElementKind kind = ElementKind::Whole;
    Vec3 near{0};
};

// From vertex@X,Y,Z, edge@…, face@… or part@….
std::optional<NamedPick> parsePick(std::string_view text);

struct MeasureCall {
    WorkerRequest request;
    std::vector<NamedPick> picks;
    double density = 0;  // for every part, in place of the file's
    bool json = false;
};

Result<> runMeasure(const MeasureCall& call);

}  // namespace trammel
