// The amf plugin. assimp's reader ignores the unit and drops names.
#include <glm/gtc/matrix_transform.hpp>
#include <set>

#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/packet/assembler.h"
#include "core/plugin/mesh_parts.h"
#include "core/system/system.h"
#include "plugins/xml/xml.h"

namespace trammel::amf {
namespace {

constexpr std::array kUnits{LengthUnit{"millimeter", 1}, LengthUnit{"micron", 1e-3}, LengthUnit{"inch", 25.4},
                            LengthUnit{"feet", 304.8},   LengthUnit{"meter", 1000},  LengthUnit{"", 1}};

double numberIn(xml::Node node, const char* name, std::optional<double> fallback = {}) {
    const xml::Node own = node.child(name);
    return own.empty() && fallback ? *fallback : xml::number(own.text().get(), node);
}

// A channel may be a formula, which is not worked out. Writers disagree on which way opacity runs, and none means a
// part to be invisible.
Color colorIn(xml::Node node, Color fallback) {
    const xml::Node color = node.child("color");
    const auto channel = [&](const char* name) { return numberOf(trimmed(color.child(name).text().get())); };
    if (!channel("r") || !channel("g") || !channel("b")) return fallback;
    return Color::fromFractions(*channel("r"), *channel("g"), *channel("b"), channel("a") > 0 ? *channel("a") : 1);
}

std::string nameIn(xml::Node node, const std::string& fallback) {
    const xml::Node name =
        node.find_child([](xml::Node each) { return isKeyword(each.attribute("type").value(), "name"); });
    return name.text().empty() ? fallback : std::string(trimmed(name.text().get()));
}

class AmfReader {
public:
    AmfReader(const ImportRequest& request, ImportSink& sink)
        : document_(std::string(orRefuse(MappedFile::open(request.file)).bytes()), "it"),
          stem_(request.file.stem()),
          sink_(sink) {}

    void run() {
        const xml::Node root = document_.root();
        const std::string_view name = root.attribute("unit").value();
        const auto* const unit =
            std::ranges::find_if(kUnits, [&](const LengthUnit& u) { return isKeyword(name, u.name); });
        if (xml::nameOf(root) != "amf") refuse("it is no AMF file");
        if (unit == kUnits.end()) refuse("its unit “{}” is not known", name);
        Properties properties{{"Units", std::string(name.empty() ? kUnits[0].name : unit->name)}};
        for (const xml::Node each : root.children("metadata"))
            properties.push_back({each.attribute("type").value(), each.text().get()});
        sink_.send(ModelPacket{std::move(properties)});
        std::set<std::string_view> placed;
        std::vector<std::string_view> tops;
        for (const xml::Node node : root.children()) {
            const std::string_view id = node.attribute("id").value();
            if (xml::nameOf(node) == "material") materials_[id] = node;
            if (xml::nameOf(node) != "object" && xml::nameOf(node) != "constellation") continue;
            if (nodes_.emplace(id, node).second) tops.push_back(id);
            for (const xml::Node instance : node.children("instance"))
                placed.insert(instance.attribute("objectid").value());
        }
        std::erase_if(tops, [&](std::string_view id) { return placed.contains(id); });
        const Mat4 scale = scaling(Vec3(unit->millimetres));
        if (tops.size() == 1) {
            sink_.addSegment(
                {.target = segmentOf(tops[0], 0), .name = nameIn(nodes_[tops[0]], stem_), .transform = scale});
        } else {
            const SegmentNumber top = sink_.addSegment({.name = stem_, .transform = scale});
            for (const std::string_view id : tops) sink_.addSegment({.parent = top, .target = segmentOf(id, 0)});
        }
        if (!root.child("texture").empty()) sink_.warn("The textures of an AMF file are not shown.");
        orRefuse(meshes_.send());
    }

private:
    SegmentNumber segmentOf(std::string_view id, size_t depth) {
        if (depth > kMaxNesting)
            refuse("its constellations contain themselves, or are nested more than {} deep", kMaxNesting);
        if (const auto known = segments_.find(id); known != segments_.end()) return known->second;
        const auto found = nodes_.find(id);
        if (found == nodes_.end()) refuse("it is damaged: the object {} does not exist", id);
        const xml::Node node = found->second;
        const bool isObject = xml::nameOf(node) == "object";
        const SegmentPacket segment{.parent = kLibrarySegment,
                                    .name = nameIn(node, fmt::format("{} {}", isObject ? "Object" : "Group", id))};
        const SegmentNumber number = isObject ? addObject(node, segment) : sink_.addSegment(segment);
        for (const xml::Node instance : node.children("instance")) {
            Mat4 transform = translation(
                {numberIn(instance, "deltax", 0), numberIn(instance, "deltay", 0), numberIn(instance, "deltaz", 0)});
            for (const auto& [name, axis] :
                 {std::pair("rz", Vec3(0, 0, 1)), {"ry", Vec3(0, 1, 0)}, {"rx", Vec3(1, 0, 0)}})
                transform = glm::rotate(transform, glm::radians(numberIn(instance, name, 0)), axis);
            sink_.addSegment({.parent = number,
                              .target = segmentOf(instance.attribute("objectid").value(), depth + 1),
                              .transform = transform});
        }
        return segments_[id] = number;
    }

    SegmentNumber addObject(xml::Node object, SegmentPacket segment) {
        std::vector<MeshBuilder::Corner> corners;
        const xml::Node mesh = object.child("mesh");
        for (const xml::Node vertex : mesh.child("vertices").children("vertex")) {
            const xml::Node at = vertex.child("coordinates");
            corners.push_back({.position = {numberIn(at, "x"), numberIn(at, "y"), numberIn(at, "z")},
                               .color = colorIn(vertex, kNoColor)});
        }
        const bool isLone = mesh.child("volume").next_sibling("volume").empty();
        segment.role = Role::Part;
        SegmentNumber number = isLone ? kNoSegment : sink_.addSegment(segment);
        size_t count = 0;
        for (const xml::Node volume : mesh.children("volume")) {
            SegmentPacket body = isLone ? segment
                                        : SegmentPacket{.parent = number,
                                                        .role = Role::Body,
                                                        .name = nameIn(volume, fmt::format("Volume {}", ++count))};
            const xml::Node material = materials_[volume.attribute("materialid").value()];
            if (!nameIn(material, "").empty()) body.properties.push_back({kMaterialProperty, nameIn(material, "")});
            const SegmentNumber made =
                meshes_.add(std::move(body),
                            readVolume(volume, corners, colorIn(volume, colorIn(object, colorIn(material, kNoColor)))));
            if (isLone) number = made;
        }
        return number != kNoSegment ? number : sink_.addSegment(segment);
    }

    // A triangle's colour beats its vertices', and theirs beat the volume's.
    static BareMesh readVolume(xml::Node volume, std::span<const MeshBuilder::Corner> corners, Color color) {
        MeshBuilder builder;
        for (const xml::Node triangle : volume.children("triangle")) {
            const Color own = colorIn(triangle, kNoColor);
            builder.setSurface(own.isSet() ? own : color);
            const uint32_t first = builder.cornerCount();
            for (const char* name : {"v1", "v2", "v3"}) {
                const uint32_t index = xml::index(triangle.child(name).text().get(), triangle);
                if (index >= corners.size()) refuse("it is damaged: a triangle refers to a vertex that does not exist");
                builder.addCorner(
                    {.position = corners[index].position, .color = own.isSet() ? kNoColor : corners[index].color});
            }
            builder.addTriangle({first, first + 1, first + 2});
        }
        return std::move(builder).finish();
    }

    xml::Document document_;
    std::string stem_;
    ImportSink& sink_;
    MeshParts meshes_{sink_};
    std::map<std::string_view, xml::Node> materials_;
    std::map<std::string_view, xml::Node> nodes_;
    std::map<std::string_view, SegmentNumber> segments_;
};

class AmfPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        return catchRefusal([&] { AmfReader(request, sink).run(); });
    }
};

}  // namespace
}  // namespace trammel::amf

TRAMMEL_PLUGIN(trammel::amf::AmfPlugin)
