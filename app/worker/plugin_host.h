// Loads plugins inside the worker, each once and only when it is needed.
#pragma once

#include <mutex>

#include "core/plugin/manifest.h"
#include "core/plugin/plugin.h"

namespace trammel {

class PluginHost {
public:
    explicit PluginHost(std::vector<Manifest> manifests) : manifests_(std::move(manifests)) {}

    const std::vector<Manifest>& manifests() const { return manifests_; }

    // Any thread may call these.
    Result<Plugin*> load(const Manifest& manifest);
    Result<Kernel*> kernel();

private:
    std::vector<Manifest> manifests_;
    std::mutex mutex_;
    std::map<const Manifest*, std::unique_ptr<Plugin>> loaded_;
};

}  // namespace trammel
