#include "plugins/3mf/slicer_notes.h"

#include <nlohmann/json.hpp>

#include "core/base/refusal.h"
#include "core/base/words.h"

namespace trammel::threemf {
namespace {

std::vector<Color> filamentsOf(const Package& package) {
    std::vector<Color> colors;
    const auto settings = nlohmann::json::parse(package.read("Metadata/project_settings.config"), nullptr, false);
    if (settings.is_object()) {
        for (const nlohmann::json& each : settings.value("filament_colour", nlohmann::json()))
            colors.push_back(each.is_string() ? colorFrom(each.get<std::string>()) : kNoColor);
    }
    // PrusaSlicer shows an extruder's colour if it has one, and else its filament's.
    const std::string prusa = package.read("Metadata/Slic3r_PE.config");
    for (const std::string_view key : {"; filament_colour = ", "; extruder_colour = "}) {
        const size_t start = prusa.find(key);
        std::string_view rest = start != std::string::npos ? std::string_view(prusa).substr(start + key.size()) : "";
        rest = takeLine(rest);
        for (size_t i = 0; !rest.empty(); ++i) {
            const std::string_view word = rest.substr(0, rest.find(';'));
            rest.remove_prefix(std::min(rest.size(), word.size() + 1));
            colors.resize(std::max(colors.size(), i + 1), kNoColor);
            if (colorFrom(word).isSet()) colors[i] = colorFrom(word);
        }
    }
    return colors;
}

std::string_view noteOf(xml::Node node, const char* key) {
    return node.find_child_by_attribute("metadata", "key", key).attribute("value").value();
}

}  // namespace

std::map<std::string, SlicerObject> readSlicerNotes(const Package& package) {
    std::map<std::string, SlicerObject> objects;
    const std::vector<Color> filaments = filamentsOf(package);
    const auto colorOf = [&](xml::Node node, Color fallback) {
        const double extruder = numberOf(noteOf(node, "extruder")).value_or(0);
        return extruder >= 1 && extruder <= static_cast<double>(filaments.size())
                   ? filaments[static_cast<size_t>(extruder) - 1]
                   : fallback;
    };
    const auto readObject = [&](xml::Node node) {
        SlicerObject& object = objects[node.attribute("id").value()];
        object = {std::string(noteOf(node, "name")), colorOf(node, filaments.empty() ? kNoColor : filaments[0])};
        for (const xml::Node part : node.children()) {
            const bool isVolume = xml::nameOf(part) == "volume";
            if (!isVolume && xml::nameOf(part) != "part") continue;
            const std::string_view kind = isVolume ? noteOf(part, "volume_type") : part.attribute("subtype").value();
            object.parts.push_back({part.attribute("id").value(), part.attribute("firstid").as_ullong(),
                                    part.attribute("lastid").as_ullong(SIZE_MAX), std::string(noteOf(part, "name")),
                                    colorOf(part, object.color),
                                    kind.empty() || kind == "normal_part" || kind == "ModelPart"});
        }
    };
    for (const char* path : {"Metadata/model_settings.config", "Metadata/Slic3r_PE_model.config"})
        std::ignore = catchRefusal(
            [&] { xml::forEachChild(xml::Document(package.read(path), "").root(), "object", readObject); });
    return objects;
}

}  // namespace trammel::threemf
