#include "app/cli/plugins.h"

#include <nlohmann/json.hpp>

#include "app/cli/terminal.h"
#include "app/loading/plugin_check.h"

namespace trammel {
namespace {

void printPluginsAsJson(const std::vector<Manifest>& plugins) {
    using Json = nlohmann::ordered_json;
    Json list = Json::array();
    for (const Manifest& plugin : plugins) {
        Json formats = Json::array();
        for (const FileFormat& f : plugin.formats)
            formats.push_back({{"name", f.name},
                               {"extensions", f.extensions},
                               {"read", f.isRead && f.advice.empty()},
                               {"write", f.isWritten}});
        Json options = Json::object();
        for (const OptionInfo& option : plugin.options) options[plugin.keyOf(option)] = option.fallback;
        list.push_back({{"name", plugin.name},
                        {"manifest", plugin.file.string()},
                        {"problem", plugin.problem.empty() ? Json() : Json(plugin.problem)},
                        {"formats", formats},
                        {"options", options}});
    }
    fmt::print("{}\n", list.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void printPlugins(const std::vector<Manifest>& plugins) {
    for (const Manifest& plugin : plugins) {
        fmt::print("{:<12}{}\n", printable(plugin.name), printable(plugin.file.string()));
        if (!plugin.problem.empty()) fmt::print("    Not in use: {}.\n", printable(plugin.problem));
        for (const FileFormat& format : plugin.formats) fmt::print("    {}\n", printable(describe(format)));
        for (const OptionInfo& option : plugin.options)
            fmt::print("    {}\n",
                       printable(fmt::format("--{}={}  {}", plugin.keyOf(option), option.fallback, option.title)));
    }
    fmt::print("\nPlugins are looked for in:\n");
    for (const std::filesystem::path& folder : pluginFolders()) fmt::print("    {}\n", printable(folder.string()));
}

// By its name, or by the path of its manifest or of the library beside that.
Result<Manifest> findPlugin(const std::string& given) {
    for (const Manifest& plugin : installedPlugins()) {
        if (plugin.name == given) return plugin;
    }
    const std::filesystem::path file = std::filesystem::absolute(given).replace_extension(".json");
    if (!is_regular_file(file))
        return fail("No plugin is called {}, and there is no manifest {}.", given, file.string());
    return readManifest(file);
}

}  // namespace

Result<> runPlugins(const PluginsCall& call) {
    if (call.check.empty()) {
        (call.json ? printPluginsAsJson : printPlugins)(triedPlugins());
        return {};
    }
    const Result<Manifest> plugin = findPlugin(call.check[0]);
    if (!plugin) return fail(plugin.error());
    WorkerRequest sample = call.request;
    sample.file = call.check[1];
    bool allSound = true;
    for (const auto& [subject, isSound, detail] : checkPlugin(*plugin, sample)) {
        fmt::print("{:<11}{:<8}{}\n", subject, isSound ? "ok" : "FAILED", printable(detail));
        allSound = allSound && isSound;
    }
    return allSound ? Result<>() : fail("The plugin “{}” has failed its check.", plugin->name);
}

}  // namespace trammel
