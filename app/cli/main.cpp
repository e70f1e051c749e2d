// trammel: the command line. With no subcommand it opens the window.
#include <CLI/CLI.hpp>

#include "app/cli/convert.h"
#include "app/cli/graphics_module.h"
#include "app/cli/info.h"
#include "app/cli/measure.h"
#include "app/cli/plugins.h"
#include "app/cli/study.h"
#include "app/cli/terminal.h"
#include "core/system/system.h"
#include "core/view/appearance.h"
#include "core/view/framing.h"
#include "core/view/light.h"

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

// Each is --PLUGIN.OPTION.
void addPluginOptions(CLI::App& command, Options& values, bool alsoForWriting) {
    static const std::vector<Manifest> plugins = installedPlugins();
    for (const Manifest& plugin : plugins) {
        for (const OptionInfo& option : plugin.options) {
            if (!plugin.problem.empty() || (option.isForWriting && !alsoForWriting)) continue;
            const std::string key = plugin.keyOf(option);
            const auto set = [&values, &option, key](const std::string& text) {
                const Result<std::string> value = option.check(text);
                if (!value) throw CLI::ValidationError("--" + key, value.error().message);
                values.values[key] = *value;
            };
            CLI::Option* added = command.add_option_function<std::string>("--" + key, set, printable(option.title));
            added->default_str(option.fallback)->group("Options of plugins");
            if (option.type == OptionInfo::Type::Flag) added->type_name("true|false");
            if (option.type == OptionInfo::Type::Choice) added->type_name(CLI::detail::join(option.choices, "|"));
        }
    }
}

void addReadingOptions(CLI::App& command, WorkerRequest& request, bool alsoForWriting = false) {
    command.add_flag_callback("--no-cache", [&] { request.useCache = false; }, "Neither read nor write the cache");
    const auto setQuality = [&](const std::string& name) {
        request.tolerance = {toleranceOf(name).chord, toleranceOf(name).angle, request.tolerance.gap};
    };
    command.add_option_function<std::string>("--quality", setQuality, "How finely exact geometry is meshed")
        ->transform(oneOf(kMeshQualities));
    command.add_option("--encoding", request.encoding, "Of names that are not UTF-8, such as GBK or WINDOWS-1251");
    command.add_option("--unit", request.unit, "Of a file that states none, such as STL")
        ->transform(oneOf(kLengthUnits));
    addPluginOptions(command, request.options, alsoForWriting);
}

void addOpenOptions(CLI::App& command, WorkerRequest& request) {
    command
        .add_option_function<std::string>(
            "FILE", [&](const std::string& file) { request.file = file; }, "The model")
        ->required();
    const auto setCompanions = [&](const std::vector<std::string>& files) {
        request.companions = {files.begin(), files.end()};
    };
    command.add_option_function<std::vector<std::string>>("--add", setCompanions, "One more model for the same scene")
        ->type_name("FILE")
        ->allow_extra_args(false);
    addReadingOptions(command, request);
}

// The last of the files is the output, unless that is given by itself.
void arrangeFiles(ConvertCall& call, const std::vector<std::string>& files) {
    call.inputs = {files.begin(), files.end()};
    if (call.output.empty()) {
        if (files.size() < 2) throw CLI::RequiredError("OUT");
        call.output = call.inputs.back();
        call.inputs.pop_back();
        // A pattern such as *.stl must not make its last match the output.
        if (files.size() > 2 && call.extension.empty())
            throw CLI::ValidationError("FILES",
                                       "for several inputs, give --to FORMAT and a folder, or -o FILE for one scene");
    }
    if (call.extension.starts_with('.')) call.extension.erase(0, 1);
    const std::filesystem::path sample =
        call.extension.empty() ? call.output : std::filesystem::path("a." + call.extension);
    if (!chooseWriter(installedPlugins(), sample).plugin)
        throw CLI::ValidationError(call.extension.empty() ? "OUT" : "--to",
                                   "must end in one of " + writtenExtensions());
}

CLI::App* addConvert(CLI::App& app, ConvertCall& call, std::vector<std::string>& files) {
    CLI::App* command = app.add_subcommand("convert", "Write models in another format");
    ExportOrder& order = call.order;
    MeshTolerance& tolerance = call.request.tolerance;
    command->add_option("FILES", files, "IN OUT; or, with --to, IN… FOLDER")->required();
    command->add_option_function<std::string>(
        "-o,--output", [&](const std::string& file) { call.output = file; },
        "The file, or the folder, if it is not the last of FILES");
    command->add_option("--to", call.extension, "Write each input into the folder, with this extension");
    command->add_option("--output-unit", order.unit, "The unit to write in")
        ->transform(oneOf(kLengthUnits))
        ->capture_default_str();
    command->add_flag("--text", order.asText, "Write STL or PLY as text, not binary");
    command->add_flag("--per-part", order.filePerPart, "Write one file for each distinct part");
    command->add_flag_callback(
        "--visible", [&] { order.scope = ExportOrder::Scope::Visible; }, "Leave out what is hidden");
    command->add_option("--only", call.only, "Write just the parts or assemblies of this name or path")
        ->allow_extra_args(false);
    command->add_flag("--force", order.mayReplaceSource, "Let the output replace a source");
    addReadingOptions(*command, call.request, true);
    command->add_option("--tolerance", tolerance.gap, "The greatest gap between triangles and exact faces, in mm")
        ->check(CLI::Range(1e-6, 1e6));
    command
        ->add_option_function<double>(
            "--angle", [&](double degrees) { tolerance.angle = glm::radians(degrees); },
            "The greatest turn along a curve, in degrees")
        ->check(CLI::Range(1.0, 60.0));
    command->callback([&] { arrangeFiles(call, files); });
    return command;
}

CLI::App* addPlugins(CLI::App& app, PluginsCall& call) {
    CLI::App* command = app.add_subcommand("plugins", "List the plugins, or test one");
    command->add_option("--check", call.check, "Test a plugin, by its name or manifest, on a sample")
        ->type_name("PLUGIN SAMPLE")
        ->expected(2);
    command->add_flag("--json", call.json, "Print the list as JSON");
    addPluginOptions(*command, call.request.options, false);
    return command;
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

CLI::App* addClash(CLI::App& app, StudyCall& call) {
    CLI::App* command = app.add_subcommand("clash", "Find parts that interfere, touch or come too near");
    addOpenOptions(*command, call.request);
    command->add_option("--clearance", call.study.limit, "Also list gaps below this, in mm")
        ->check(CLI::NonNegativeNumber);
    command->add_option("--of", call.sides[0], "Just the parts or assemblies of this name or path")
        ->allow_extra_args(false);
    command->add_option("--against", call.sides[1], "Check them against these, not each other")
        ->allow_extra_args(false);
    command->add_flag("--contacts", call.listsContacts, "Also list the parts that only touch");
    command->add_flag("--json", call.json, "Print one JSON object");
    return command;
}

CLI::App* addCompare(CLI::App& app, StudyCall& call) {
    CLI::App* command = app.add_subcommand("compare", "List what differs between two revisions");
    WorkerRequest& request = call.request;
    command
        ->add_option_function<std::string>(
            "OLD", [&](const std::string& file) { request.file = file; }, "One revision")
        ->required();
    command
        ->add_option_function<std::string>(
            "NEW", [&](const std::string& file) { request.companions = {file}; }, "The other")
        ->required();
    addReadingOptions(*command, request);
    command->add_option("--tolerance", call.study.limit, "What counts as the same, in mm")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    command->add_flag("--align", call.aligns, "First move the new one to its best fit");
    command->add_flag("--json", call.json, "Print one JSON object");
    return command;
}

void addRenderingOptions(CLI::App& command, Rendering& rendering, Stereo& stereo) {
    const auto addChoice = [&](const char* option, const char* meaning, const auto& names, auto& value) {
        const auto set = [&](const std::string& name) {
            value = static_cast<std::decay_t<decltype(value)>>(std::ranges::find(names, name) - names.begin());
        };
        command.add_option_function<std::string>(option, set, meaning)
            ->transform(CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
    };
    addChoice("--shading", "How faces are lit", kShadingNames, rendering.shading);
    addChoice("--transparency", "How translucent faces are mixed", kTransparencyNames, rendering.transparency);
    addChoice("--stereo", "A picture for each eye", kStereoNames, stereo);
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

void addSize(CLI::App& command, glm::ivec2& size) {
    const auto setSize = [&](const std::string& text) {
        std::istringstream stream(CLI::detail::to_lower(text));
        char times = 0;
        const bool parsed = stream >> size.x >> times >> size.y && times == 'x' && stream.eof();
        if (!parsed || std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > kLargestPicture) {
            throw CLI::ValidationError("--size",
                                       fmt::format("must be like 1280x800, with sides of at most {}", kLargestPicture));
        }
    };
    command.add_option_function<std::string>("--size", setSize, "Width and height in pixels, 1280x800 unless given")
        ->type_name("WxH");
}

void addPaperOptions(CLI::App& command, PaperOrder& order) {
    const char* group = "For PDF, SVG and DXF";
    const auto isScale = [](const std::string& text) {
        return text == "fit" || ratioOf(text) ? "" : "must be fit, or like 1:2";
    };
    command.add_option("--paper", order.paper, "The size")
        ->transform(oneOf(kPaperSizes))
        ->capture_default_str()
        ->group(group);
    command.add_flag("--portrait", order.isPortrait, "Stand the paper on its short side")->group(group);
    command.add_option("--scale", order.scale, "fit, or a true scale such as 1:2")->check(isScale)->group(group);
    command.add_flag("--sheet", order.isSheet, "Four views, with overall dimensions and a title block")->group(group);
    command.add_option("--projection", order.projection, "The angle of the sheet's views")
        ->transform(CLI::IsMember({"first", "third"}, CLI::ignore_case))
        ->group(group);
}

CLI::App* addScript(CLI::App& app, ScriptCall& call) {
    CLI::App* command = app.add_subcommand("script", "Run JavaScript against a model, or an empty scene");
    command
        ->add_option_function<std::string>(
            "SCRIPT", [&](const std::string& file) { call.script = file; }, "The script")
        ->required();
    command->add_option_function<std::string>(
        "MODEL", [&](const std::string& file) { call.request.file = file; }, "The model");
    command->add_option("--arg", call.arguments, "One more entry of trammel.arguments")->allow_extra_args(false);
    command->add_option("--time-limit", call.seconds, "Stop it after so many seconds")->check(CLI::PositiveNumber);
    addSize(*command, call.size);
    addReadingOptions(*command, call.request);
    return command;
}

CLI::App* addRender(CLI::App& app, RenderOptions& options) {
    CLI::App* command = app.add_subcommand("render", "Draw a model into a picture, or onto paper");
    addOpenOptions(*command, options.request);
    const auto setOutput = [&](const std::string& file) {
        options.output = file;
        if (!std::ranges::contains(std::array{".png", ".pdf", ".svg", ".dxf"},
                                   CLI::detail::to_lower(options.output.extension().string())))
            throw CLI::ValidationError("--output", "must end in .png, .pdf, .svg or .dxf");
    };
    command->add_option_function<std::string>("-o,--output", setOutput, "The PNG, PDF, SVG or DXF file to write")
        ->required();
    addSize(*command, options.size);
    command->add_option("--view", options.view, "The side to look from")->transform(oneOf(kStandardViews));
    command->add_option("--layout", options.layout, "The layout of a drawing, instead of its model");
    addPaperOptions(*command, options.paper);
    command->add_option("--style", options.style, "How to draw")->transform(oneOf(kDrawStyles));
    command->add_option("--background", options.background, "What lies behind")->transform(oneOf(kBackgrounds));
    command->add_option("--up", options.up, "The axis that points up")
        ->transform(CLI::IsMember({"z", "y"}, CLI::ignore_case));
    addRenderingOptions(*command, options.rendering, options.stereo);
    command->add_option_function<std::string>(
        "--environment", [&](const std::string& file) { options.environment = file; },
        "A panorama that lights the model");
    command->add_flag("--transparent", options.transparent, "Leave the background out");
    CLI::Option* perspective = command->add_flag("--perspective", options.perspective, "Use a perspective camera");
    command->add_option("--oblique", options.oblique, "Use an oblique camera")
        ->transform(CLI::IsMember({"cavalier", "cabinet"}, CLI::ignore_case))
        ->excludes(perspective);
    command->add_option("--lights", options.lights, "A preset of lights")
        ->transform(CLI::IsMember(std::vector<std::string>(kLightPresetNames.begin(), kLightPresetNames.end()),
                                  CLI::ignore_case));
    command->add_option("--samples", options.samples, "Rays for each pixel of a ray-traced picture")
        ->check(CLI::Range(1, 4096))
        ->capture_default_str();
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
    bool together = false;
    bool asTab = false;
    CLI::Option* oneScene = app.add_flag("--together", together, "Open them into one scene");
    app.add_flag("--tab", asTab, "Open them in the window that is running, if there is one")->excludes(oneScene);
    ConvertCall convert;
    std::vector<std::string> convertFiles;
    PluginsCall plugins;
    InfoOptions info;
    MeasureCall measure;
    RenderOptions render;
    ScriptCall script;
    StudyCall clash{.study = usualStudy(Study::Kind::Clash)};
    StudyCall compare{.study = usualStudy(Study::Kind::Compare)};
    const CLI::App* infoCommand = addInfo(app, info);
    const CLI::App* measureCommand = addMeasure(app, measure);
    const CLI::App* clashCommand = addClash(app, clash);
    const CLI::App* compareCommand = addCompare(app, compare);
    const CLI::App* renderCommand = addRender(app, render);
    const CLI::App* convertCommand = addConvert(app, convert, convertFiles);
    const CLI::App* pluginsCommand = addPlugins(app, plugins);
    const CLI::App* scriptCommand = addScript(app, script);
    try {
        app.parse(argc, argv);
        if (!files.empty() && !app.get_subcommands().empty()) throw CLI::ExtrasError(files);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kWrongCall;
    }
    if (infoCommand->parsed()) return statusOf(runInfo(info));
    if (measureCommand->parsed()) return statusOf(runMeasure(measure));
    if (clashCommand->parsed() || compareCommand->parsed())
        return statusOf(runStudyCall(clashCommand->parsed() ? clash : compare));
    if (convertCommand->parsed()) return statusOf(runConvert(convert));
    if (pluginsCommand->parsed()) return statusOf(runPlugins(plugins));
    const Result<const GraphicsModule*> module = graphics();
    if (!module) return statusOf(fail(module.error()));
    if (scriptCommand->parsed()) return statusOf((*module)->runScript(script));
    return renderCommand->parsed() ? statusOf((*module)->runRender(render))
                                   : (*module)->runWindow(argv[0], files, together, asTab);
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
