// X3D as XML.
#include "core/base/refusal.h"
#include "plugins/vrml/node.h"
#include "plugins/xml/xml.h"

namespace trammel::vrml {
namespace {

// The field of its parent that a node goes to, unless it says.
std::string_view containerOf(std::string_view type, std::string_view parent) {
    if (type.ends_with("Appearance")) return "appearance";
    if (type.ends_with("Material")) return "material";
    if (type == "TextureCoordinate") return "texCoord";
    if (type == "TextureTransform") return "textureTransform";
    if (type.ends_with("Texture")) return "texture";
    if (type.starts_with("Coordinate")) return "coord";
    if (type == "Color" || type == "ColorRGBA") return "color";
    if (type == "Normal") return "normal";
    if (type.starts_with("Metadata")) return "metadata";
    return parent == "Shape" ? "geometry" : "children";
}

class XmlParser {
public:
    explicit XmlParser(Nodes& nodes) : nodes_(nodes) {}

    World run(xml::Node root) {
        if (xml::nameOf(root) != "X3D") refuse("it is no X3D file");
        for (const xml::Node unit : root.child("head").children("unit")) {
            const std::string_view kind = xml::attribute(unit, "category");
            if (kind == "length" || kind == "angle")
                (kind == "length" ? world_.metres : world_.radians) =
                    xml::number(xml::attribute(unit, "conversionFactor"), unit);
        }
        Node& scene = nodes_.add("Group");
        readChildren(root.child("Scene"), scene, 0);
        world_.root = nodes_.close(scene);
        return world_;
    }

private:
    // Of a prototype's interface or of its instance.
    const Field* readValue(xml::Node element, size_t depth) {
        Field& field = nodes_.addField();
        parseValue(xml::attribute(element, "value"), field);
        for (const xml::Node child : element.children()) {
            if (const Node* node = read(child, depth + 1)) field.nodes.push_back(node);
        }
        return &field;
    }

    void readChildren(xml::Node element, Node& node, size_t depth) {
        std::map<std::string_view, Field*> lists;
        for (const xml::Node child : element.children()) {
            const std::string_view kind = xml::nameOf(child);
            if (kind == "fieldValue") {
                node.fields[std::string(xml::attribute(child, "name"))] = readValue(child, depth);
            } else if (kind == "IS") {
                for (const xml::Node link : child.children("connect"))
                    nodes_.addField(node, xml::attribute(link, "nodeField")).link = xml::attribute(link, "protoField");
            } else if (const Node* below = read(child, depth + 1)) {
                std::string_view container = xml::attribute(child, "containerField");
                if (container.empty()) container = containerOf(below->type, node.type);
                Field*& list = lists[container];
                if (list == nullptr) list = &nodes_.addField(node, container);
                list->nodes.push_back(below);
            }
        }
    }

    void readPrototype(xml::Node element, size_t depth) {
        Prototype prototype;
        for (const xml::Node field : element.child("ProtoInterface").children("field"))
            prototype.defaults[std::string(xml::attribute(field, "name"))] = readValue(field, depth);
        for (const xml::Node child : element.child("ProtoBody").children()) {
            if (prototype.body == nullptr) prototype.body = read(child, depth + 1);
        }
        prototypes_[xml::attribute(element, "name")] = std::move(prototype);
    }

    // Null for what is no node.
    const Node* read(xml::Node element, size_t depth) {
        if (depth > kDeepestNode) refuse("its nodes are nested more than {} deep", kDeepestNode);
        const std::string_view type = xml::nameOf(element);
        if (type == "ProtoDeclare") readPrototype(element, depth);
        if (element.type() != pugi::node_element || type.ends_with("ProtoDeclare") || type == "ROUTE") return nullptr;
        if (const std::string_view name = xml::attribute(element, "USE"); !name.empty()) {
            const auto found = named_.find(name);
            if (found == named_.end()) world_.unknownNames.emplace_back(name);
            return found != named_.end() ? found->second : nullptr;
        }
        const std::string_view name = xml::attribute(element, "DEF");
        Node& node = nodes_.add(type, name);
        for (const pugi::xml_attribute attribute : element.attributes())
            parseValue(attribute.value(), nodes_.addField(node, attribute.name()));
        readChildren(element, node, depth);
        const auto prototype =
            type == "ProtoInstance" ? prototypes_.find(xml::attribute(element, "name")) : prototypes_.end();
        const Node* made =
            prototype != prototypes_.end() ? nodes_.instantiate(prototype->second, node) : nodes_.close(node);
        if (!name.empty()) named_[name] = made;
        return made;
    }

    Nodes& nodes_;
    World world_;
    std::map<std::string_view, const Node*> named_;
    std::map<std::string_view, Prototype> prototypes_;
};

}  // namespace

World parseXml(std::string_view text, Nodes& nodes) {
    return XmlParser(nodes).run(xml::Document(std::string(text), "it").root());
}

}  // namespace trammel::vrml
