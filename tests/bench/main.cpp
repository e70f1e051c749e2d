// trammel-bench: times drawing and picking through the application's own code. docs/performance.md has the method.
#include <CLI/CLI.hpp>

#include "core/query/census.h"
#include "tests/bench/bench.h"

namespace trammel::bench {

void tile(Transaction& transaction, const Snapshot& snapshot, int grid) {
    const Vec3 pitch = grid > 1 ? measureExtent(snapshot).bounds.size() * 1.1 : Vec3(0);
    for (int cell = 1; cell < grid * grid; ++cell) {
        const int row = cell / grid;
        const Mat4 shift = translation(pitch * Vec3(cell % grid, row, 0));
        for (const uint32_t top : snapshot.childrenOf(0)) {
            const Segment& step = transaction.scene()[snapshot[top].segment];
            std::ignore = transaction.add({.parent = Scene::kModel,
                                           .target = step.isInclude() ? step.target : step.id,
                                           .transform = step.isInclude() ? shift * step.transform : shift});
        }
    }
}

}  // namespace trammel::bench

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a benchmark may well end so
    using namespace trammel::bench;
    Call call;
    std::string mode;
    CLI::App app(
        "Times complete frames and picks without a display (view), or a user's actions in the real window (window), "
        "or every command there (commands), or a million segments (scene).");
    app.add_option("MODE", mode)->required()->check(CLI::IsMember({"view", "window", "commands", "scene"}));
    app.add_option("FILE", call.file, "For all modes but scene");
    app.add_option("--grid", call.grid, "Show N by N copies")->check(CLI::Range(1, 100));
    app.add_option("--picture", call.picture, "Write a frame in motion as PNG");
    app.add_option("--only", call.only, "A regular expression for the ids of the commands to time");
    CLI11_PARSE(app, argc, argv);
    fmt::print("{{");
    const trammel::Result<> result = mode == "scene"    ? runScene()
                                     : mode == "view"   ? runView(call)
                                     : mode == "window" ? runWindow(call)
                                                        : runCommands(call);
    fmt::print("\"grid\":{}}}\n", call.grid);
    if (!result) fmt::print(stderr, "{}\n", result.error().message);
    return result ? 0 : 1;
}
