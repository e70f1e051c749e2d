#include "plugins/3mf/reader.h"

#include <set>

#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/packet/assembler.h"
#include "core/plugin/mesh_parts.h"
#include "plugins/3mf/object_mesh.h"
#include "plugins/3mf/slicer_notes.h"

namespace trammel::threemf {
namespace {

class BuildReader {
public:
    BuildReader(const ImportRequest& request, ImportSink& sink) : request_(request), sink_(sink) {}

    void run() {
        const xml::Node model = root_.document.root();
        Properties properties{{"Units", std::string(root_.unit.name)}};
        xml::forEachChild(model, "metadata", [&](xml::Node node) {
            const std::string_view name = xml::attribute(node, "name");
            const std::string_view value = trimmed(node.text().get());
            if (!value.empty() && value != "[]" && name.find(':') == std::string_view::npos &&
                !name.starts_with("Thumbnail"))
                properties.push_back({std::string(name), std::string(value)});
        });
        sink_.send(ModelPacket{std::move(properties)});
        checkExtensions(model);
        std::vector<xml::Node> items;
        xml::forEachChild(xml::child(model, "build"), "item", [&](xml::Node item) { items.push_back(item); });
        const Mat4 unit = scaling(Vec3(root_.unit.millimetres));
        const SegmentNumber top =
            items.size() > 1 ? sink_.addSegment({.name = request_.file.stem(), .transform = unit}) : kModelSegment;
        for (const xml::Node item : items) {
            SegmentPacket include = place(item, root_, nullptr, 0);
            include.parent = top;
            if (top == kModelSegment) include.transform = unit * include.transform;
            if (top == kModelSegment && nameless_.contains(include.target)) include.name = request_.file.stem();
            sink_.addSegment(std::move(include));
        }
        orRefuse(meshes_.send());
    }

private:
    void checkExtensions(xml::Node model) {
        std::string_view prefixes = xml::attribute(model, "requiredextensions");
        for (std::string_view prefix = takeWord(prefixes); !prefix.empty(); prefix = takeWord(prefixes)) {
            const std::string_view uri = model.attribute(fmt::format("xmlns:{}", prefix).c_str()).value();
            const auto isOf = [&](std::string_view known) { return uri.find(known) != std::string_view::npos; };
            if (isOf("/securecontent/")) refuse("it is encrypted");
            if (!std::ranges::any_of(std::array{"/material/", "/production/", "/beamlattice/", "/core/"}, isOf))
                sink_.warn(
                    fmt::format("It needs the extension {}, which is not read, so the shape may be incomplete.", uri));
        }
    }

    // An include of what an item or a component names.
    SegmentPacket place(xml::Node reference, const ModelPart& from, const SlicerObject* holder, size_t depth) {
        const std::string_view path = xml::attribute(reference, "path");
        const ModelPart& part = path.empty() ? from : package_.part(path);
        const std::string id(trimmed(xml::attribute(reference, "objectid")));
        const xml::Node object = part.resource(id);
        if (xml::nameOf(object) != "object") refuse("it is damaged: the object {} does not exist", id);
        const auto notes = &part == &root_ ? notes_.find(id) : notes_.end();
        SegmentPacket include{
            .target = objectOf(object, part, notes != notes_.end() ? &notes->second : nullptr, depth),
            .transform = transformOf(reference) * scaling(Vec3(part.unit.millimetres / from.unit.millimetres))};
        if (const std::string_view number = xml::attribute(reference, "partnumber"); !number.empty())
            include.properties.push_back({"Part number", std::string(number)});
        if (holder == nullptr) return include;
        if (const auto own = std::ranges::find(holder->parts, id, &SlicerPart::id); own != holder->parts.end())
            dress(include, *own);
        return include;
    }

    // A modifier is no part of the print.
    static void dress(SegmentPacket& segment, const SlicerPart& notes) {
        segment.name = notes.name;
        segment.attributes.setColor(notes.color);
        if (notes.isPrinted) return;
        segment.attributes.set(Attribute::Visible, false);
        segment.properties.push_back({"Printed", "No, it is a modifier"});
    }

    SegmentNumber objectOf(xml::Node object, const ModelPart& part, const SlicerObject* notes, size_t depth) {
        if (depth > kMaxNesting) refuse("its objects are nested more than {} deep", kMaxNesting);
        const auto [known, isNew] = objects_.try_emplace(object, kNoSegment);
        if (!isNew && known->second == kNoSegment) refuse("it is damaged: an object contains itself");
        if (!isNew) return known->second;
        SegmentPacket segment{.parent = kLibrarySegment, .name = std::string(xml::attribute(object, "name"))};
        if (notes != nullptr && !notes->name.empty()) segment.name = notes->name;
        if (notes != nullptr) segment.attributes.setColor(notes->color);
        const bool isNameless = segment.name.empty();
        if (isNameless) segment.name = fmt::format("Object {}", xml::attribute(object, "id"));
        if (const std::string_view number = xml::attribute(object, "partnumber"); !number.empty())
            segment.properties.push_back({"Part number", std::string(number)});
        const xml::Node components = xml::child(object, "components");
        const SegmentNumber number = components.empty() ? addMesh(object, part, notes, std::move(segment))
                                                        : sink_.addSegment(std::move(segment));
        xml::forEachChild(components, "component", [&](xml::Node component) {
            SegmentPacket include = place(component, part, notes, depth + 1);
            include.parent = number;
            sink_.addSegment(std::move(include));
        });
        if (isNameless) nameless_.insert(number);
        return known->second = number;
    }

    SegmentNumber addMesh(xml::Node object, const ModelPart& part, const SlicerObject* notes, SegmentPacket segment) {
        ObjectMesh mesh(object, paints_.try_emplace(&part, package_, part, links_).first->second);
        if (!mesh.paint().material.empty())
            segment.properties.push_back({kMaterialProperty, std::string(mesh.paint().material)});
        if (mesh.hasLattice())
            sink_.warn(
                "The beams of a lattice are shown unjoined and unclipped, so its area and volume are not those of the "
                "print.");
        if (notes == nullptr || notes->parts.size() < 2 || !notes->parts[0].id.empty())
            return meshes_.add(std::move(segment), mesh.read());
        const SegmentNumber number = sink_.addSegment(std::move(segment));
        size_t next = 0;
        for (const SlicerPart& volume : notes->parts) {
            SegmentPacket body{.parent = number};
            dress(body, volume);
            // Whatever the notes say, each triangle goes to one volume.
            const bool isLast = &volume == &notes->parts.back();
            meshes_.add(std::move(body), mesh.read(next, isLast ? SIZE_MAX : volume.last));
            next = std::max(next, std::min(volume.last, SIZE_MAX - 1) + 1);
        }
        return number;
    }

    const ImportRequest& request_;
    ImportSink& sink_;
    Package package_{request_.file};
    const ModelPart& root_ = package_.root();
    std::map<std::string, SlicerObject> notes_ = readSlicerNotes(package_);
    Links links_{request_, sink_};
    MeshParts meshes_{sink_};
    std::map<const ModelPart*, Paints> paints_;
    std::map<xml::Node, SegmentNumber> objects_;
    std::set<SegmentNumber> nameless_;
};

}  // namespace

void read(const ImportRequest& request, ImportSink& sink) {
    BuildReader(request, sink).run();
}

}  // namespace trammel::threemf
