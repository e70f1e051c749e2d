#include "core/plugin/manifest.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/base/ascii.h"
#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/plugin/plugin.h"
#include "core/system/system.h"

namespace trammel {
namespace {

using Json = nlohmann::json;
using Names = std::vector<std::string>;

// It becomes part of a command-line option and of a setting's key.
std::string readName(const Json& json) {
    std::string name = json.at("name");
    if (name.empty() || name[0] == '-' || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != name.npos)
        refuse("the name “{}” is not made of small letters, digits, - and _", name);
    return name;
}

FileFormat readFormat(const Json& json) {
    FileFormat format{.name = json.at("name"),
                      .isRead = json.value("read", true),
                      .isWritten = json.value("write", false),
                      .isUnitless = json.value("unitless", false),
                      .isExact = json.value("exact", false),
                      .isArchive = json.value("archive", false),
                      .isPacked = json.value("packed", false),
                      .hasTextForm = json.value("text", false),
                      .rank = json.value("rank", 0),
                      .advice = json.value("advice", "")};
    for (const std::string& extension : json.at("extensions").get<Names>())
        format.extensions.push_back(lowerAscii(extension).substr(extension.starts_with('.') ? 1 : 0));
    if (format.isWritten && format.extensions.empty()) refuse("{} is written, but has no extension", format.name);
    for (const Json& signature : json.value("signatures", Json::array())) {
        const size_t from = signature.value("from", size_t{0});
        format.signatures.push_back(
            {lowerAscii(signature.at("text").get<std::string>()), from, signature.value("to", from)});
    }
    return format;
}

// The default gives the type.
OptionInfo readOption(const Json& json) {
    using Type = OptionInfo::Type;
    const Json& fallback = json.at("default");
    OptionInfo option{.name = readName(json),
                      .title = json.at("title"),
                      .fallback = fallback.is_string() ? fallback.get<std::string>() : fallback.dump(),
                      .choices = json.value("choices", Names()),
                      .formats = json.value("formats", Names()),
                      .isForWriting = json.value("write", false)};
    option.least = json.value("min", option.least);
    option.most = json.value("max", option.most);
    option.type = !option.choices.empty()        ? Type::Choice
                  : fallback.is_boolean()        ? Type::Flag
                  : fallback.is_number_integer() ? Type::Integer
                  : fallback.is_number()         ? Type::Number
                                                 : Type::Text;
    if (const auto checked = option.check(option.fallback); !checked)
        refuse("the default of “{}” {}", option.name, checked.error().message);
    return option;
}

void readInto(Manifest& manifest, const Json& json) {
    manifest.name = readName(json);
    for (const Json& format : json.at("formats")) manifest.formats.push_back(readFormat(format));
    for (const Json& each : json.value("options", Json::array())) {
        OptionInfo option = readOption(each);
        if (std::ranges::count(manifest.options, option.name, &OptionInfo::name) > 0)
            refuse("two options are called “{}”", option.name);
        manifest.options.push_back(std::move(option));
    }
    manifest.isKernel = json.value("kernel", false);
    if (json.contains("converter")) {
        const Json& given = json["converter"];
        Converter& converter = manifest.converter;
        converter = {given.at("program"), given.at("arguments"), given.at("writes"),
                     given.value("seconds", converter.seconds)};
        if (converter.program.find('/') != std::string::npos)
            converter.program = (manifest.file.parent_path() / converter.program).lexically_normal();
        if (findProgram(converter.program).empty())
            manifest.problem = fmt::format("the program {} is not installed", converter.program);
    } else if (std::ranges::any_of(manifest.formats, [](const FileFormat& f) { return f.advice.empty(); })) {
        manifest.library = manifest.file.parent_path() / json.at("library").get<std::string>();
        if (const int version = json.at("interface"); version != kInterfaceVersion)
            manifest.problem = fmt::format("it was built for interface version {}, and this Trammel has version {}",
                                           version, kInterfaceVersion);
    }
}

// The length of the longest extension that fits.
size_t extensionIn(const FileFormat& format, const std::string& name) {
    size_t longest = 0;
    for (const std::string& extension : format.extensions) {
        if (name.ends_with("." + extension)) longest = std::max(longest, extension.size());
    }
    return longest;
}

}  // namespace

double Options::number(const std::string& name) const {
    return numberOf(text(name)).value_or(0);
}

Result<std::string> OptionInfo::check(std::string_view value) const {
    if (type == Type::Text) return std::string(value);
    if (type == Type::Integer || type == Type::Number) {
        const std::optional<double> number = numberOf(trimmed(value));
        if (number && *number >= least && *number <= most && (type == Type::Number || *number == std::floor(*number)))
            return fmt::format("{}", *number);
        return fail("must be a {}number from {} to {}", type == Type::Integer ? "whole " : "", least, most);
    }
    const Names allowed = type == Type::Flag ? Names{"true", "false"} : choices;
    for (const std::string& choice : allowed) {
        if (lowerAscii(choice) == lowerAscii(value)) return choice;
    }
    return fail("must be one of {}", fmt::join(allowed, ", "));
}

Result<Options> Manifest::optionsFrom(const Options& given) const {
    Options all;
    for (const OptionInfo& option : options) {
        const auto found = given.values.find(keyOf(option));
        Result<std::string> value = option.check(found != given.values.end() ? found->second : option.fallback);
        if (!value) return fail("the option {} {}", keyOf(option), value.error().message);
        all.values[option.name] = std::move(*value);
    }
    return all;
}

Manifest readManifest(const std::filesystem::path& file) {
    Manifest manifest{file.stem().string(), file};
    try {
        readInto(manifest, Json::parse(std::ifstream(file), nullptr, true, true));
    } catch (const std::exception& error) {
        const std::string_view detail = error.what();  // the library's start with a tag in brackets
        manifest.problem = fmt::format("its manifest is not sound ({})",
                                       detail.substr(detail.starts_with('[') ? detail.find(' ') + 1 : 0));
    }
    return manifest;
}

std::vector<Manifest> readManifests(const std::filesystem::path& folder) {
    std::vector<Manifest> manifests;
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::recursive_directory_iterator each(
             folder,
             std::filesystem::directory_options::follow_directory_symlink |
                 std::filesystem::directory_options::skip_permission_denied,
             error);
         !error && each != std::filesystem::recursive_directory_iterator(); each.increment(error)) {
        if (each.depth() > 0) each.disable_recursion_pending();
        if (each->path().extension() != ".json" || !each->is_regular_file(ignored)) continue;
        Manifest manifest = readManifest(each->path());
        // A plugin's own folder, like a build folder, may hold JSON of other kinds.
        if (each.depth() == 0 || !manifest.formats.empty()) manifests.push_back(std::move(manifest));
    }
    std::ranges::sort(manifests, {}, [](const Manifest& m) { return std::tie(m.name, m.file); });
    return manifests;
}

FormatChoice chooseFormat(const std::vector<Manifest>& manifests, const std::filesystem::path& file,
                          std::string_view head) {
    const std::string name = lowerAscii(file.filename().string());
    const std::string lowerHead = lowerAscii(head);
    FormatChoice choice;
    std::tuple<bool, bool, size_t, bool> best{};
    for (const Manifest& manifest : manifests) {
        for (const FileFormat& format : manifest.formats) {
            const bool isMarked = std::ranges::any_of(
                format.signatures, [&](const Signature& s) { return lowerHead.find(s.text, s.from) <= s.to; });
            const size_t named = extensionIn(format, name);
            if (!format.isRead || (!isMarked && named == 0)) continue;
            const FormatChoice candidate{&manifest, &format};
            const std::tuple score(candidate.canBeRead(), isMarked, named, format.advice.empty());
            if (choice.plugin != nullptr && score <= best) continue;
            best = score;
            choice = candidate;
        }
    }
    return choice;
}

FormatChoice chooseWriter(const std::vector<Manifest>& manifests, const std::filesystem::path& file) {
    for (const Manifest& manifest : manifests) {
        for (const FileFormat& format : manifest.formats) {
            if (format.isWritten && manifest.problem.empty() &&
                extensionIn(format, lowerAscii(file.filename().string())) > 0)
                return {&manifest, &format};
        }
    }
    return {};
}

}  // namespace trammel
