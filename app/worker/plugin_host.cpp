#include "app/worker/plugin_host.h"

#include <algorithm>

#include "core/system/system.h"

namespace trammel {

Result<Plugin*> PluginHost::load(const Manifest& manifest) {
    const std::lock_guard lock(mutex_);
    std::unique_ptr<Plugin>& plugin = loaded_[&manifest];
    if (!plugin) {
        if (!manifest.problem.empty())
            return fail("the plugin “{}” cannot be used: {}", manifest.name, manifest.problem);
        const Result<void*> entry = loadSymbol(manifest.library, kPluginEntry);
        if (!entry) return fail("the plugin “{}” does not load ({})", manifest.name, entry.error().message);
        plugin.reset(reinterpret_cast<PluginEntry>(*entry)(kInterfaceVersion));
        if (!plugin) return fail("the plugin “{}” was built for another interface version", manifest.name);
    }
    return plugin.get();
}

Result<Kernel*> PluginHost::kernel() {
    const auto manifest =
        std::ranges::find_if(manifests_, [](const Manifest& m) { return m.isKernel && m.problem.empty(); });
    if (manifest == manifests_.end()) return fail("no geometry kernel is installed");
    return load(*manifest).and_then([&](Plugin* plugin) -> Result<Kernel*> {
        if (plugin->kernel() == nullptr) return fail("the plugin “{}” has no geometry kernel", manifest->name);
        return plugin->kernel();
    });
}

}  // namespace trammel
