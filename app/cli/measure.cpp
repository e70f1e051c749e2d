#include "app/cli/measure.h"

#include <fmt/ranges.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "app/cli/terminal.h"
#include "app/loading/loaded_model.h"
#include "app/loading/measurer.h"
#include "core/base/ascii.h"
#include "core/measure/materials.h"
#include "core/review/review.h"

namespace trammel {
namespace {

void printJson(const Measurement& measurement) {
    nlohmann::ordered_json json{{"kind", keyOf(measurement.kind)}};
    std::vector<std::string_view> approximate;
    for (const auto& [name, value, exact] : measurement.quantities) {
        json[std::string(keyOf(name))] = isScalar(dimensionOf(name))
                                             ? nlohmann::ordered_json(value.x)
                                             : nlohmann::ordered_json{value.x, value.y, value.z};
        if (!exact) approximate.push_back(keyOf(name));
    }
    json["exact"] = measurement.isExact();
    json["approximate"] = approximate;
    json["moved"] = measurement.moved;
    fmt::print("{}\n", json.dump());
}

void printTable(const Measurement& measurement) {
    // In the order of Dimension.
    constexpr std::array kUnits{" mm", " mm²", " mm³", "°", " g", " mm", " mm", "", " mm", " g·mm²"};
    fmt::print("{:<19}{}\n", "kind", keyOf(measurement.kind));
    for (const auto& [name, value, exact] : measurement.quantities) {
        std::vector<std::string> numbers(isScalar(dimensionOf(name)) ? 1 : 3);
        for (int i = 0; i < std::ssize(numbers); ++i)
            numbers[i] = fmt::format("{:.{}g}", std::abs(value[i]) < 1e-11 ? 0 : value[i], exact ? 9 : 6);
        fmt::print("{:<19}{}{}{}\n", keyOf(name), exact ? "" : "about ", fmt::join(numbers, ", "),
                   kUnits[static_cast<size_t>(dimensionOf(name))]);
    }
}

}  // namespace

std::optional<NamedPick> parsePick(std::string_view text) {
    const size_t at = text.find('@');
    const auto* const name = std::ranges::find(kElementNames, lowerAscii(text.substr(0, at)));
    if (at == std::string_view::npos || name == kElementNames.end()) return std::nullopt;
    NamedPick pick{static_cast<ElementKind>(name - kElementNames.begin())};
    std::string numbers(text.substr(at));
    std::erase_if(numbers, [](char c) { return c == ' ' || c == '+'; });
    const char* next = numbers.c_str();
    for (int i = 0; i < 3; ++i) {
        if (*next != (i == 0 ? '@' : ',')) return std::nullopt;
        const auto [end, error] = std::from_chars(next + 1, numbers.c_str() + numbers.size(), pick.near[i]);
        if (error != std::errc()) return std::nullopt;
        next = end;
    }
    return *next == '\0' && isFinite(pick.near) ? std::optional(pick) : std::nullopt;
}

Result<> runMeasure(const MeasureCall& call) {
    const Result<LoadedModel> model = loadModel(call.request);
    if (!model) return fail(model.error());
    printWarnings(model->report.warnings);
    const Snapshot& snapshot = *model->snapshot;
    MeasureOptions options{model->scene.review()->frame, call.density > 0 ? std::vector(snapshot.size(), call.density)
                                                                          : densitiesOf(model->scene, snapshot)};
    std::vector<Mark> marks;
    for (const NamedPick& pick : call.picks) {
        const std::optional<Mark> mark =
            nearestMark(snapshot, pick.kind, transformPoint(options.frame, pick.near), model->root());
        if (!mark) return fail("The model has no {}.", kElementNames[static_cast<size_t>(pick.kind)]);
        marks.push_back(*mark);
    }
    const Result<Measurement> measurement = Measurer(call.request, model->report).measure(snapshot, marks, options);
    if (!measurement) return fail(measurement.error());
    if (!measurement->shortfall.empty())
        printWarnings({fmt::format("Some values are approximate, since {}.", measurement->shortfall)});
    if (measurement->kind == Measurement::Kind::Part && measurement->find(Quantity::Name::Volume) == nullptr)
        printWarnings({"It is no closed solid, so it has no volume and no mass."});
    if (measurement->moved) printWarnings({"It is measured where the review has moved it."});
    (call.json ? printJson : printTable)(*measurement);
    return {};
}

}  // namespace trammel
