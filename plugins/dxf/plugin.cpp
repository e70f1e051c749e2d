// The dxf plugin: drawings from R12 to 2018, as text or binary.
#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/system/text_encoding.h"
#include "core/view/window.h"
#include "plugins/dxf/blocks.h"
#include "plugins/dxf/viewports.h"

namespace trammel::dxf {
namespace {

// By $INSUNITS, from 1 on.
constexpr std::array kDeclaredUnits = std::to_array<LengthUnit>({{"inch", 25.4},
                                                                 {"foot", 304.8},
                                                                 {"mile", 1609344},
                                                                 {"mm", 1},
                                                                 {"cm", 10},
                                                                 {"m", 1000},
                                                                 {"km", 1e6},
                                                                 {"microinch", 25.4e-6},
                                                                 {"mil", 25.4e-3},
                                                                 {"yard", 914.4},
                                                                 {"ångström", 1e-7},
                                                                 {"nm", 1e-6},
                                                                 {"um", 1e-3},
                                                                 {"dm", 100},
                                                                 {"dam", 1e4},
                                                                 {"hm", 1e5}});
constexpr int64_t kSurveyFoot = 21;

// With what the inspector says of it.
std::pair<double, std::string> unitOf(const Drawing& drawing, const ImportRequest& request) {
    const std::string& chosen = request.options.text("unit");
    const int64_t declared = drawing.variable("$insunits").integer(70);
    if (chosen != "declared") return {lengthUnit(chosen).millimetres, "chosen to be " + chosen};
    if (declared == kSurveyFoot) return {1200.0 / 3.937, "US survey foot"};
    if (declared > 0 && declared <= std::ssize(kDeclaredUnits))
        return {kDeclaredUnits[declared - 1].millimetres, std::string(kDeclaredUnits[declared - 1].name)};
    const LengthUnit assumed = lengthUnit(request.unit);
    return {assumed.millimetres,
            fmt::format("none given, {} {}", request.unit.empty() ? "taken as" : "chosen to be", assumed.name)};
}

std::string releaseOf(const Drawing& drawing) {
    const std::map<std::string, std::string> releases{{"ac1009", " R12"},  {"ac1012", " R13"},  {"ac1014", " R14"},
                                                      {"ac1015", " 2000"}, {"ac1018", " 2004"}, {"ac1021", " 2007"},
                                                      {"ac1024", " 2010"}, {"ac1027", " 2013"}, {"ac1032", " 2018"}};
    const auto found = releases.find(keyOf(drawing.variable("$acadver").text(1)));
    return "DXF" + (found != releases.end() ? found->second : "");
}

void read(const ImportRequest& request, ImportSink& sink) {
    const MappedFile file = orRefuse(MappedFile::open(request.file));
    std::string storage;
    const std::string_view bytes = withoutByteOrderMark(file.bytes(), storage);
    Drawing drawing(orRefuse(TagFile::read(bytes)), bytes.size() != file.bytes().size() ? "UTF-8" : request.encoding);
    if (drawing.isCutShort()) sink.warn("The file is cut short. What came before the cut is shown.");
    const auto [unit, unitName] = unitOf(drawing, request);
    NameSet hidden;
    for (const auto& [key, layer] : drawing.layers()) {
        if (layer.isOff || layer.isFrozen) hidden.insert(layer.name);
    }
    sink.send(ModelPacket{.properties = {{"Format", releaseOf(drawing)}, {"Units", unitName}},
                          .hiddenNames = joinNames(hidden)});
    BlockDrawer drawer(drawing, request, sink);
    const SegmentNumber model = sink.addSegment({.name = "Model", .transform = scaling(Vec3(unit))});
    drawer.drawSpace(drawing.model(), model);
    const Vec3 sight = Tags(drawing.entry("vport", "*active")).point(16, {0, 0, 1});
    sink.send(LayoutPacket{model, !drawer.hasDepth() && glm::length(Vec2(sight)) <= 1e-6 * std::abs(sight.z)});
    for (const Paper& paper : drawing.papers()) {
        const double paperUnit = paper.millimetres > 0 ? paper.millimetres : unit;
        Viewports viewports = viewportsOf(drawing, *paper.block, paperUnit, model, unit);
        const auto isViewport = [](Records entity) { return isKeyword(entity[0].type, "viewport"); };
        if (const size_t lost =
                viewports.damaged + viewports.records.size() - std::min(viewports.records.size(), kMaxWindows);
            lost > 0)
            sink.warn(fmt::format("In “{}”, {} viewports are damaged or beyond the first {}, and stay empty.",
                                  paper.name, lost, kMaxWindows));
        viewports.records.resize(std::min(viewports.records.size(), kMaxWindows));
        if (viewports.records.empty() && std::ranges::all_of(paper.block->entities, isViewport)) continue;
        const SegmentNumber sheet = sink.addSegment({.name = paper.name, .transform = scaling(Vec3(paperUnit))});
        drawer.drawSpace(*paper.block, sheet, std::move(viewports.borders));
        sink.send(LayoutPacket{sheet, true, true, std::move(viewports.records)});
    }
    sink.warn(drawer.omissions());
    drawer.sendGeometry();
}

class DxfPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        return catchRefusal([&] { read(request, sink); });
    }
};

}  // namespace
}  // namespace trammel::dxf

TRAMMEL_PLUGIN(trammel::dxf::DxfPlugin)
