// Finds out what is really to be read: the models inside an archive, or what a converter makes of a file.
#pragma once

#include "app/loading/worker_request.h"
#include "app/worker/plugin_host.h"
#include "app/worker/watchdog.h"

namespace trammel {

struct Input {
    FormatChoice choice;
    ImportRequest request;
    std::string title;   // the name of the user's file, or of the archive's entry
    std::string format;  // likewise
};

struct Inputs {
    std::vector<Input> all;
    std::vector<std::string> warnings;
    bool usedConverter = false;
};

// The same files give the same inputs in the same order. If there are several, one that cannot be read is a warning.
Result<Inputs> prepareInputs(const std::vector<std::filesystem::path>& files, const WorkerRequest& request,
                             PluginHost& plugins, Watchdog& watchdog);

// Where several inputs make one scene, a body's number also holds that of its input.
inline constexpr int kInputShift = 48;

inline SourceNumber sceneBody(size_t input, SourceNumber body) {
    return body != 0 ? body | SourceNumber{input} << kInputShift : 0;
}

}  // namespace trammel
