// trammel info: opens a model and says what it holds.
#pragma once

#include "app/loading/worker_request.h"

namespace trammel {

struct InfoOptions {
    WorkerRequest request;
    bool json = false;
    bool exact = false;
};

Result<> runInfo(const InfoOptions& options);

}  // namespace trammel
