// Runs a request in a worker process of its own, and passes on the packets that come back.
#pragma once

#include <stop_token>

#include "app/loading/worker_request.h"

namespace trammel {

using PacketHandler = std::function<Result<>(Packet packet)>;

// Blocks until the stream ends. A stop request, or an error from `onPacket`, ends the worker at once.
// The error is a cause, to follow the file's name.
Result<> runWorker(WorkerRequest request, const PacketHandler& onPacket, const std::stop_token& stop = {});

}  // namespace trammel
