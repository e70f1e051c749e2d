// Tries plugins out, each in a worker of its own.
#pragma once

#include <stop_token>

#include "app/loading/worker_request.h"

namespace trammel {

// The installed ones. Each library has been loaded, so one that is missing or does not fit has a problem.
std::vector<Manifest> triedPlugins(const std::stop_token& stop = {});

// Such as "STL (.stl; read, write)".
std::string describe(const FileFormat& format);

struct PluginFinding {
    std::string subject;
    bool isSound = true;
    std::string detail;
};

// Opens a sample in full, with a cancel, and cut short at several places.
std::vector<PluginFinding> checkPlugin(const Manifest& plugin, WorkerRequest sample);

}  // namespace trammel
