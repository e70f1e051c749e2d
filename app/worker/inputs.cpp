#include "app/worker/inputs.h"

#include <fmt/ranges.h>

#include <random>
#include <set>

#include "app/loading/review_file.h"
#include "app/worker/archive_models.h"
#include "app/worker/scene_cache.h"
#include "core/base/words.h"
#include "core/plugin/packing.h"

namespace trammel {
namespace {

namespace fs = std::filesystem;

// An archive may hold a packed model, which may need a converter.
constexpr int kMostLayers = 3;
constexpr size_t kMostInputs = 10'000;
constexpr double kSecondsPerMegabyte = 10;

std::unexpected<Error> cannotRead(const FormatChoice& choice, const std::vector<Manifest>& manifests) {
    if (choice.plugin == nullptr) {
        std::set<std::string> names;
        for (const Manifest& manifest : manifests) {
            for (const FileFormat& format : manifest.formats) {
                if (format.isRead && FormatChoice{&manifest, &format}.canBeRead()) names.insert(format.name);
            }
        }
        return fail("it is of an unknown kind. Trammel reads {}", fmt::join(names, ", "));
    }
    if (!choice.format->advice.empty())
        return fail("it is in the format of {}, which Trammel does not read. {}", choice.format->name,
                    choice.format->advice);
    return fail("it is in the format of {}, and the plugin “{}” cannot be used: {}", choice.format->name,
                choice.plugin->name, choice.plugin->problem);
}

// Each {name} is replaced once, so that braces in a file's name stay as they are.
std::string filledIn(std::string_view argument, const Options& fields) {
    std::string text;
    for (size_t i = 0; i < argument.size(); ++i) {
        const size_t end = argument[i] == '{' ? argument.find('}', i) : std::string_view::npos;
        const auto field = end != std::string_view::npos
                               ? fields.values.find(std::string(argument.substr(i + 1, end - i - 1)))
                               : fields.values.end();
        text += field != fields.values.end() ? field->second : std::string(1, argument[i]);
        if (field != fields.values.end()) i = end;
    }
    return text;
}

// The first line that speaks of an error, or else the last.
std::string complaintIn(const fs::path& log) {
    constexpr size_t kLongest = 300;
    const Result<MappedFile> file = MappedFile::open(log);
    std::string_view found;
    for (std::string_view rest = file ? file->bytes() : ""; !rest.empty();) {
        const std::string_view line = trimmed(takeLine(rest));
        found = line.empty() ? found : line;
        if (line.find("rror") != std::string_view::npos || line.find("RROR") != std::string_view::npos) break;
    }
    return found.empty() ? ""
                         : fmt::format(": {}", found.substr(0, std::min(kLongest, found.find_last_not_of('.') + 1)));
}

Result<> convert(const Converter& converter, const ImportRequest& request, const fs::path& output) {
    Options fields = request.options;
    fields.values["input"] = request.file;
    fields.values["output"] = output;
    fields.values["folder"] = output.parent_path();
    std::vector<std::string> arguments = converter.arguments;
    for (std::string& argument : arguments) argument = filledIn(argument, fields);
    const fs::path log = output.parent_path() / ".log";
    const std::string name = fs::path(converter.program).filename();
    if (auto ran = runProgram(findProgram(converter.program), std::move(arguments), log); !ran)
        return fail("{} failed on it ({}){}", name, ran.error().message, complaintIn(log));
    return fs::exists(output) ? Result<>() : fail("{} wrote no model{}", name, complaintIn(log));
}

class Preparer {
public:
    Preparer(const WorkerRequest& request, PluginHost& plugins, Watchdog& watchdog)
        : request_(request), plugins_(plugins), watchdog_(watchdog) {}

    Result<> addAll(const std::vector<fs::path>& files, const fs::path& folder, int layer) {
        const size_t before = inputs.all.size();
        std::optional<Error> firstError;
        for (const fs::path& file : files) {
            if (inputs.all.size() >= kMostInputs) return fail("it holds more than {} models", kMostInputs);
            const Result<> added = add(file, folder.empty() ? file.parent_path() : folder, layer);
            if (added) continue;
            firstError = firstError.value_or(added.error());
            inputs.warnings.push_back(
                fmt::format("{} is not shown: {}.", file.filename().string(), added.error().message));
        }
        return firstError && inputs.all.size() == before ? fail(*firstError) : Result<>();
    }

    Inputs inputs;

private:
    FormatChoice choose(const fs::path& file, std::string_view bytes) const {
        if (!isPacked(bytes)) return chooseFormat(plugins_.manifests(), file, bytes.substr(0, kHeadSize));
        const FormatChoice named = chooseFormat(plugins_.manifests(), file, "");
        if (named.plugin != nullptr && (named.format->isPacked || named.plugin->library.empty())) return named;
        return chooseFormat(plugins_.manifests(), bytes.starts_with(kZipMark) ? "any.zip" : "any.gz", "");
    }

    Result<> add(const fs::path& file, const fs::path& folder, int layer) {
        const Result<MappedFile> mapped = MappedFile::open(file);
        if (!mapped) return fail(mapped.error());
        if (mapped->bytes().empty()) return fail("it is empty");
        if (isReview(mapped->bytes())) return fail("a review opens only by itself");
        const FormatChoice choice = choose(file, mapped->bytes());
        if (!choice.canBeRead()) return cannotRead(choice, plugins_.manifests());
        Result<Options> options = choice.plugin->optionsFrom(request_.options);
        if (!options) return fail(options.error());
        watchdog_.allow(kSecondsPerMegabyte * static_cast<double>(mapped->bytes().size() >> 20));
        const ImportRequest import{
            file,   choice.format->name, request_.tolerance, request_.encoding, std::move(*options),
            folder, request_.unit};
        if (!choice.format->isArchive && choice.plugin->converter.program.empty()) {
            inputs.all.push_back({choice, import, file.filename(), choice.format->name});
            return {};
        }
        if (layer >= kMostLayers) return fail("it is packed or converted more than {} times over", kMostLayers);
        return choice.format->isArchive
                   ? addUnpacked(*choice.plugin, import, mapped->bytes().starts_with(kGzipMark), layer)
                   : addConverted(choice.plugin->converter, import, layer);
    }

    Result<> addUnpacked(const Manifest& manifest, const ImportRequest& request, bool isLoneFile, int layer) {
        const Result<fs::path> folder = folderFor(request.file, [&](const fs::path& draft) {
            return plugins_.load(manifest).and_then([&](Plugin* plugin) { return plugin->unpack(request, draft); });
        });
        if (!folder) return fail(folder.error());
        const ArchiveModels models = modelsIn(*folder, plugins_.manifests(), layer > 0);
        if (models.shown.empty()) return fail("it is an archive with no model in it");
        if (!models.others.empty())
            inputs.warnings.push_back(
                fmt::format("{} also holds {} files, which are not shown. Unpack it to open those.",
                            request.file.filename().string(), fmt::join(models.others, ", ")));
        return addAll(models.shown, isLoneFile ? request.folder : "", layer + 1);
    }

    Result<> addConverted(const Converter& converter, const ImportRequest& request, int layer) {
        const fs::path name = request.file.stem().concat("." + converter.extension);
        watchdog_.allow(converter.seconds);
        inputs.usedConverter = true;
        return folderFor(request.file, [&](const fs::path& draft) { return convert(converter, request, draft / name); })
            .and_then([&](const fs::path& folder) { return add(folder / name, folder, layer + 1); })
            .transform([&] {
                inputs.all.back().title = request.file.filename();
                inputs.all.back().format = request.format;
            });
    }

    // What was made of a file stays for later requests. Other workers may be reading it, so it appears whole.
    Result<fs::path> folderFor(const fs::path& file, const std::function<Result<>(const fs::path& draft)>& fill) {
        fs::path folder = request_.scratch / hashOf(file.string());
        if (auto made = makePrivateFolder(request_.scratch); !made) return fail(made.error());
        if (fs::exists(folder)) return folder;
        const fs::path draft = request_.scratch / std::to_string(std::random_device()());
        fs::create_directory(draft);
        return fill(draft).transform([&] {
            std::error_code error;
            fs::rename(draft, folder, error);
            watchdog_.noteLife();
            return fs::path(folder);
        });
    }

    const WorkerRequest& request_;
    PluginHost& plugins_;
    Watchdog& watchdog_;
};

}  // namespace

Result<Inputs> prepareInputs(const std::vector<fs::path>& files, const WorkerRequest& request, PluginHost& plugins,
                             Watchdog& watchdog) {
    Preparer preparer(request, plugins, watchdog);
    return preparer.addAll(files, {}, 0).transform([&] { return std::move(preparer.inputs); });
}

}  // namespace trammel
