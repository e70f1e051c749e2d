// trammel: the command line. With no subcommand it opens the window.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/cli/graphics_module.h"
#include "app/cli/info.h"
#include "app/cli/measure.h"
#include "app/cli/terminal.h"
#include "core/system/system.h"
#include "core/view/appearance.h"
#include "core/view/framing.h"

namespace trammel {
namespace {

constexpr int kJobFailed = 1;
constexpr int kWrongCall = 2;

template <class Table>
CLI::IsMember oneOf(const Table& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& row : table) names.emplace_back(row.name);
    return CLI::IsMember(names, CLI::ignore_case);
}

void addOpenOptions(CLI::App& command, WorkerRequest& request) {
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string& file) { request.file = file; }, "The model")
        ->required();
    command.add_flag_callback("--no-cache", [&] { request.useCache = false; }, "Neither read nor write the cache");
    command
        .add_option_function<std::string>(
            "--quality", [&](const std::string& name) { request.tolerance = toleranceOf(name); },
            "How finely exact geometry is meshed")
        ->transform(oneOf(kMeshQualities));
    command.add_option("--encoding", request.encoding, "Of names that are not UTF-8, such as GBK or WINDOWS-1251");
}

CLI::App* addInfo(CLI::App& app, InfoOptions& options) {
    CLI::App* command = app.add_subcommand("info", "Open a model and say what it holds");
    addOpenOptions(*command, options.request);
    command->add_flag("--json", options.json, "Print one JSON object");
    command->add_flag("--exact", options.exact, "Add the exact area and volume");
    return command;
}

CLI::App* addMeasure(CLI::App& app, MeasureCall& call) {
    CLI::App* command = app.add_subcommand("measure", "Measure one pick, or between several");
    addOpenOptions(*command, call.request);
    const auto setPicks = [&](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::optional<NamedPick> pick = parsePick(text);
            if (!pick) throw CLI::ValidationError("PICK", printable(text) + " is not like face@10,0,2.5");
            call.picks.push_back(*pick);
        }
    };
    command
        ->add_option_function<std::vector<std::string>>("PICK", setPicks,
                                                        "vertex@X,Y,Z, edge@…, face@… or part@…: the nearest one")
        ->required();
    command->add_option("--density", call.density, "Of every part, in g/cm³")->check(CLI::PositiveNumber);
    command->add_flag("--json", call.json, "Print one JSON object");
    return command;
}

void addRenderingOptions(CLI::App& command, Rendering& rendering) {
    const auto addChoice = [&](const char* option, const char* meaning, const auto& names, auto& value) {
        const auto set = [&](const std::string& name) {
            value = static_cast<std::decay_t<decltype(value)>>(std::ranges::find(names, name) - names.begin());
        };
        command.add_option_function<std::string>(option, set, meaning)
            ->transform(CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
    };
    addChoice("--shading", "How faces are lit", kShadingNames, rendering.shading);
    addChoice("--transparency", "How translucent faces are mixed", kTransparencyNames, rendering.transparency);
    for (const bool on : {true, false}) {
        const auto set = [&rendering, on](const std::vector<std::string>& names) {
            for (const std::string& name : names) rendering.*named(kRenderingSwitches, name).flag = on;
        };
        command
            .add_option_function<std::vector<std::string>>(on ? "--with" : "--without", set,
                                                           on ? "Switch these on" : "Switch these off")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->transform(oneOf(kRenderingSwitches));
    }
}

CLI::App* addRender(CLI::App& app, RenderOptions& options) {
    CLI::App* command = app.add_subcommand("render", "Draw a model into a picture");
    addOpenOptions(*command, options.request);
    const auto setOutput = [&](const std::string& file) {
        options.output = file;
        if (CLI::detail::to_lower(options.output.extension().string()) != ".png")
            throw CLI::ValidationError("--output", "must end in .png");
    };
    const auto setSize = [&](const std::string& size) {
        std::istringstream stream(CLI::detail::to_lower(size));
        char times = 0;
        const bool parsed = stream >> options.width >> times >> options.height && times == 'x' && stream.eof();
        if (!parsed || std::min(options.width, options.height) < 1 ||
            std::max(options.width, options.height) > kLargestPicture) {
            throw CLI::ValidationError("--size",
                                       fmt::format("must be like 1280x800, with sides of at most {}", kLargestPicture));
        }
    };
    command->add_option_function<std::string>("-o,--output", setOutput, "The PNG file to write")->required();
    command->add_option_function<std::string>("--size", setSize, "Width and height in pixels, 1280x800 unless given")
        ->type_name("WxH");
    command->add_option("--view", options.view, "The side to look from")
        ->transform(oneOf(kStandardViews))
        ->capture_default_str();
    command->add_option("--style", options.style, "How to draw")->transform(oneOf(kDrawStyles))->capture_default_str();
    command->add_option("--background", options.background, "What lies behind")
        ->transform(oneOf(kBackgrounds))
        ->capture_default_str();
    command->add_option("--up", options.up, "The axis that points up")
        ->transform(CLI::IsMember({"z", "y"}, CLI::ignore_case));
    addRenderingOptions(*command, options.rendering);
    command->add_option_function<std::string>(
        "--environment", [&](const std::string& file) { options.environment = file; },
        "A panorama that lights the model");
    command->add_flag("--transparent", options.transparent, "Leave the background out");
    command->add_flag("--perspective", options.perspective, "Use a perspective camera");
    return command;
}

Result<const GraphicsModule*> graphics() {
    const Result<void*> entry = loadSymbol(libraryFolder() / TRAMMEL_GRAPHICS_MODULE, kGraphicsModuleEntry);
    if (!entry) return fail("Trammel is not completely installed: {}.", entry.error().message);
    return reinterpret_cast<const GraphicsModule* (*)()>(*entry)();
}

int statusOf(const Result<>& result) {
    if (!result) fmt::print(stderr, "{}\n", printable(result.error().message));
    return result && std::fflush(stdout) == 0 ? 0 : kJobFailed;
}

int run(int argc, char** argv) {
    CLI::App app("Trammel, a CAD viewer. With no subcommand it opens the files in a window.", "trammel");
    app.set_version_flag("--version", "Trammel " TRAMMEL_VERSION);
    app.require_subcommand(0, 1);
    std::vector<std::string> files;
    app.add_option("FILE", files, "Models to open");
    InfoOptions info;
    MeasureCall measure;
    RenderOptions render;
    const CLI::App* infoCommand = addInfo(app, info);
    const CLI::App* measureCommand = addMeasure(app, measure);
    const CLI::App* renderCommand = addRender(app, render);
    try {
        app.parse(argc, argv);
        if (!files.empty() && !app.get_subcommands().empty()) throw CLI::ExtrasError(files);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kWrongCall;
    }
    if (infoCommand->parsed()) return statusOf(runInfo(info));
    if (measureCommand->parsed()) return statusOf(runMeasure(measure));
    const Result<const GraphicsModule*> module = graphics();
    if (!module) return statusOf(fail(module.error()));
    return renderCommand->parsed() ? statusOf((*module)->runRender(render)) : (*module)->runWindow(argv[0], files);
}

}  // namespace
}  // namespace trammel

int main(int argc, char** argv) {
    try {
        return trammel::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "Trammel failed: %s.\n", error.what());
        return trammel::kJobFailed;
    }
}
