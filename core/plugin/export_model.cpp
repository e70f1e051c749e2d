#include "core/plugin/export_model.h"

#include <algorithm>

namespace trammel {
namespace {

void visitBelow(const ExportModel& model, const ExportPart& part, const std::string& name, const Mat4& world,
                const ExportModel::Visit& visit) {
    if (part.geometry) visit(part, name, world * translation(part.geometry->origin));
    for (const Placement& each : part.placements)
        visitBelow(model, model.parts[each.part], each.name, world * each.transform, visit);
}

unsigned featuresOf(const ExportPart& part) {
    unsigned features = part.placements.size() > 1 ? kStructure : 0U;
    if (!part.geometry) return features;
    const Geometry& geometry = *part.geometry;
    const Shell& shell = geometry.shell;
    const auto has = [&](ModelFeature feature, bool holds) { features |= holds ? feature : 0U; };
    has(kColors, part.color.isSet() || std::ranges::any_of(shell.faces, &Color::isSet, &Face::color) ||
                     std::ranges::any_of(geometry.lines.edges, &Color::isSet, &Edge::color) ||
                     !geometry.points.colors.empty());
    has(kVertexColors, part.showsVertexColors());
    has(kTextures, std::ranges::any_of(shell.finishes, [](const Finish& f) { return f.colorImage || f.normalImage; }));
    has(kCurves, std::ranges::any_of(geometry.lines.edges, &Edge::isFree));
    has(kPoints, !geometry.points.positions.empty());
    has(kExactShapes, geometry.source != 0);
    has(kScalars, !shell.scalars.empty() || !geometry.points.scalars.empty());
    return features;
}

}  // namespace

void ExportModel::forEachGeometry(double unit, const Visit& visit) const {
    visitBelow(*this, whole(), whole().name, scaling(Vec3(1 / unit)), visit);
}

unsigned ExportModel::features() const {
    unsigned present = 0;
    for (const ExportPart& part : parts) present |= featuresOf(part);
    return present;
}

Box ExportModel::bounds() const {
    Box box;
    forEachGeometry(1, [&](const ExportPart& part, const std::string&, const Mat4& placement) {
        box.add(transformBox(placement * translation(-part.geometry->origin), part.geometry->bounds));
    });
    return box;
}

std::string whatIsLost(const ExportModel& model, std::string_view format, unsigned features) {
    constexpr std::array kNames{"assembly structure", "colours",       "textures",      "free curves", "points",
                                "exact surfaces",     "scalar values", "vertex colours"};
    std::string list;
    unsigned lost = model.features() & features;
    for (size_t i = 0; lost != 0; ++i, lost >>= 1) {
        if ((lost & 1) != 0) list += fmt::format("{}{}", list.empty() ? "" : lost == 1 ? " and " : ", ", kNames[i]);
    }
    return list.empty() ? "" : fmt::format("The {} file lacks the model's {}.", format, list);
}

}  // namespace trammel
