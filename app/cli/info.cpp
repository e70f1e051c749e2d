#include "app/cli/info.h"

#include <fmt/ranges.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "app/cli/terminal.h"
#include "app/loading/loaded_model.h"
#include "core/query/census.h"

namespace trammel {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Properties& properties) {
    Json json = Json::object();
    for (const Property& property : properties) json[property.name] = property.value;
    return json;
}

Json treeOf(const LoadedModel& model, uint32_t index) {
    const Item& item = (*model.snapshot)[index];
    Json node{{"name", model.scene.displayName(item.segment)}, {"color", nullptr}};
    if (item.originOf(Attribute::Color) != Origin::Default) {
        const Color color = item.look->color(Attribute::Color);
        node["color"] = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    }
    const Properties& properties = model.scene.content(item.segment).properties;
    if (!properties.empty() && index > 0) node["properties"] = toJson(properties);
    Json& children = node["children"] = Json::array();
    for (const uint32_t child : model.snapshot->childrenOf(index)) children.push_back(treeOf(model, child));
    return node;
}

Json describe(const LoadedModel& model) {
    const Census census = takeCensus(model.scene, *model.snapshot, model.root());
    const Extent extent = measureExtent(*model.snapshot, model.root());
    const Box box = extent.bounds.empty() ? Box{Vec3(0), Vec3(0)} : extent.bounds;
    Json json{{"parts", census.parts},
              {"instances", census.instances},
              {"faces", census.faces},
              {"unmeshed_faces", census.unmeshedFaces},
              {"triangles", census.triangles},
              {"unique_triangles", census.uniqueTriangles},
              {"bounds", {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z}},
              {"mesh_area", extent.mesh.area},
              {"mesh_volume", extent.mesh.volume}};
    for (const auto& [name, count] : model.report.counts) json.emplace(name, count);
    json["properties"] = toJson(model.scene[Scene::kModel].properties);
    for (const Layout& layout : model.scene.review()->layouts) json["layouts"].push_back(layout.name);
    json["warnings"] = model.report.warnings;
    return json;
}

void printSummary(const Json& facts) {
    const auto row = [](std::string_view label, const std::string& value) {
        fmt::print("{:<16}{}\n", printable(label), printable(value));
    };
    const auto count = [&](const char* key) { return facts[key].get<uint64_t>(); };
    const auto number = [&](const char* key) { return facts[key].get<double>(); };
    for (const auto& [name, value] : facts["properties"].items()) row(name, value.get<std::string>());
    if (facts.contains("layouts"))
        row("Layouts", fmt::format("{}", fmt::join(facts["layouts"].get<std::vector<std::string>>(), ", ")));
    row("Parts", fmt::format("{} ({} placed)", count("parts"), count("instances")));
    row("Faces", fmt::format("{} ({} not meshed)", count("faces"), count("unmeshed_faces")));
    row("Triangles", fmt::format("{} ({} distinct)", count("triangles"), count("unique_triangles")));
    const auto box = facts["bounds"].get<std::array<double, 6>>();
    row("Size", fmt::format("about {:.4g} × {:.4g} × {:.4g} mm", box[3] - box[0], box[4] - box[1], box[5] - box[2]));
    if (facts.contains("area")) {
        row("Area", fmt::format("{:.7g} mm²", number("area")));
        row("Volume", fmt::format("{:.7g} mm³", number("volume")));
    } else {
        row("Area", fmt::format("about {:.3g} mm²", number("mesh_area")));
        row("Volume", fmt::format("about {:.3g} mm³", number("mesh_volume")));
    }
    row("Opened in", fmt::format("{:.3f} s", number("load_s")));
}

}  // namespace

Result<> runInfo(const InfoOptions& options) {
    const auto start = std::chrono::steady_clock::now();
    const Result<LoadedModel> model = loadModel(options.request);
    if (!model) return fail(model.error());
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    Json facts = describe(*model);
    facts["load_s"] = elapsed.count();
    if (options.exact) {
        const Result<Integrals> exact = exactIntegrals(options.request, *model);
        if (!exact) return fail(exact.error());
        facts["area"] = exact->area;
        facts["volume"] = exact->volume;
    }
    printWarnings(model->report.warnings);
    if (!options.json) {
        printSummary(facts);
        return {};
    }
    const bool oneRoot = model->scene[Scene::kModel].children.size() == 1;
    facts["tree"] = treeOf(*model, oneRoot ? 1 : 0);
    if (!oneRoot) facts["tree"]["name"] = options.request.file.stem().string();
    fmt::print("{}\n", facts.dump(-1, ' ', false, Json::error_handler_t::replace));
    return {};
}

}  // namespace trammel
