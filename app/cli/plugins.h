// trammel plugins: lists the plugins, or tests one.
#pragma once

#include "app/loading/worker_request.h"

namespace trammel {

struct PluginsCall {
    std::vector<std::string> check;  // a plugin's name or manifest, and a sample
    WorkerRequest request;
    bool json = false;
};

Result<> runPlugins(const PluginsCall& call);

}  // namespace trammel
