#include "app/loading/specimen.h"

#include <nlohmann/json.hpp>

#include "core/measure/materials.h"
#include "core/scene/pathname.h"

namespace trammel {

Result<Findings> Specimen::examine(const Study& study, const std::stop_token& stop, const Progress& progress) const {
    Laboratory laboratory{.scene = *scene, .snapshot = *snapshot, .root = root, .indexes = *indexes, .stop = stop};
    if (casterMaker != nullptr) laboratory.casterOf = casterMaker(stop);
    if (progress) laboratory.onProgress = progress;
    laboratory.measure = [&](std::span<const MeasureTask> tasks) {
        return measurer->measureAll(*snapshot, tasks, densitiesOf(*scene, *snapshot), stop);
    };
    return runStudy(study, laboratory);
}

Result<Mat4> Specimen::align(const Study& comparison, const std::stop_token& stop) const {
    return bestFit(comparison,
                   {.scene = *scene, .snapshot = *snapshot, .root = root, .indexes = *indexes, .stop = stop});
}

std::string Specimen::nameOf(uint32_t item) const {
    const uint32_t part = snapshot->partOf(item);
    // What merely wraps a part has the name that its author gave; the part's is often just "SOLID".
    uint32_t top = part;
    const auto wraps = [&](const Item& outer) {
        return outer.depth > 1 && (*snapshot)[top].parent + 1 == top && outer.end == (*snapshot)[top].end;
    };
    while (top > 0 && wraps((*snapshot)[(*snapshot)[top].parent])) top = (*snapshot)[top].parent;
    const std::string& name = scene->displayName((*snapshot)[top].segment);
    const std::string& own = scene->displayName((*snapshot)[item].segment);
    const bool isAlone = item == part || (*snapshot)[part].end == part + 2;
    return isAlone || own.empty() || own == name ? name : name + " / " + own;
}

std::string Specimen::toJson(const Findings& findings) const {
    using Json = nlohmann::ordered_json;
    const auto listOf = [](const Vec3& v) { return Json{v.x, v.y, v.z}; };
    Json rows = Json::array();
    for (const Finding& finding : findings.rows) {
        Json row{{"kind", kFindingNames[static_cast<size_t>(finding.kind)]}};
        for (const uint32_t item : finding.items) {
            row["names"].push_back(nameOf(item));
            row["paths"].push_back(pathnameOf(*scene, snapshot->pathOf(item)));
        }
        row["point"] = listOf(finding.point);
        if (finding.count > 0) row["count"] = finding.count;
        if (finding.level > 0) row["level"] = finding.level;
        Json approximate = Json::array();
        for (const auto& [name, value, exact] : finding.amounts) {
            const auto& [key, dimension] = kAmounts[static_cast<size_t>(name)];
            row[std::string(key)] = isScalar(dimension) ? Json(value.x) : listOf(value);
            if (!exact) approximate.push_back(key);
        }
        row["approximate"] = approximate;
        rows.push_back(std::move(row));
    }
    return Json{{"studied", findings.studied}, {"findings", rows}}.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace trammel
