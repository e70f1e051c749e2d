// VRML 1 is a list of changes to a state, which each shape takes as it then is.
#include <glm/gtc/type_ptr.hpp>

#include "core/base/refusal.h"
#include "plugins/vrml/transforms.h"

namespace trammel::vrml {
namespace {

class Converter {
public:
    explicit Converter(Nodes& nodes) : nodes_(nodes) {}

    const Node* run(const Node& root) {
        State state;
        return group(root, state);
    }

private:
    struct State {
        Mat4 transform{1};
        std::map<std::string_view, const Node*> latest;  // by type

        const Node& operator[](std::string_view type) const {
            static const Node kEmpty;
            const auto found = latest.find(type);
            return found != latest.end() ? *found->second : kEmpty;
        }
    };

    const Node* wrap(std::string_view type, std::string_view field, const Field& value) {
        Node& node = nodes_.add(type);
        node.fields[std::string(field)] = &value;
        return &node;
    }

    void attach(Node& node, std::string_view field, const Node* child) { nodes_.addField(node, field).nodes = {child}; }

    const Node* group(const Node& node, State& state) {
        constexpr size_t kMostVisits = 5'000'000;
        Node& made = nodes_.add("Group", node.name);
        Field& children = nodes_.addField(made, "children");
        for (const Node* child : chosenChildren(node)) {
            if (++visits_ > kMostVisits) refuse("it unfolds to more than {} million nodes", kMostVisits / 1'000'000);
            const std::string& type = child->type;
            if (type.ends_with("Separator") || type == "LOD" || type == "WWWAnchor") {
                State own = state;
                children.nodes.push_back(group(*child, own));
            } else if (type == "Group" || type == "Switch") {
                children.nodes.push_back(group(*child, state));
            } else if (type.ends_with("Transform") || type == "Translation" || type == "Rotation" || type == "Scale") {
                state.transform *= transformOf(*child, 1);
            } else if (const Node* shape = shapeOf(*child, state)) {
                children.nodes.push_back(placed(shape, state.transform));
            } else {
                state.latest[type] = child;
            }
        }
        return nodes_.close(made);
    }

    const Node* placed(const Node* shape, const Mat4& transform) {
        if (transform == Mat4(1)) return shape;
        Node& node = nodes_.add("Transform");
        nodes_.addField(node, "matrix").numbers.assign(glm::value_ptr(transform), glm::value_ptr(transform) + 16);
        attach(node, "children", shape);
        return &node;
    }

    // Null if it is none.
    const Node* shapeOf(const Node& node, const State& state) {
        if (node.type == "WWWInline") return wrap("Inline", "url", node["name"]);
        constexpr std::array kShapes{"IndexedFaceSet", "IndexedLineSet", "PointSet", "Cube",
                                     "Sphere",         "Cylinder",       "Cone",     "AsciiText"};
        if (std::ranges::find(kShapes, node.type) == kShapes.end()) return nullptr;
        Node& geometry = nodes_.add(node.type == "Cube" ? "Box" : node.type);
        geometry.fields = node.fields;
        if (node.type == "Cube")
            nodes_.addField(geometry, "size").numbers = {node.number("width", 2), node.number("height", 2),
                                                         node.number("depth", 2)};
        attach(geometry, "coord", wrap("Coordinate", "point", state["Coordinate3"]["point"]));
        attach(geometry, "texCoord", wrap("TextureCoordinate", "point", state["TextureCoordinate2"]["point"]));
        geometry.fields["texCoordIndex"] = &node["textureCoordIndex"];
        if (state["ShapeHints"].text("vertexOrdering") == "CLOCKWISE") nodes_.addField(geometry, "ccw").numbers = {0};
        const std::string_view binding = state["MaterialBinding"].text("value");
        if (binding.starts_with("PER_")) {
            attach(geometry, "color", wrap("Color", "color", state["Material"]["diffuseColor"]));
            nodes_.addField(geometry, "colorPerVertex").numbers = {binding.starts_with("PER_VERTEX") ? 1.0 : 0.0};
            if (binding.ends_with("INDEXED")) geometry.fields["colorIndex"] = &node["materialIndex"];
        }
        Node& appearance = nodes_.add("Appearance");
        attach(appearance, "material", &state["Material"]);
        attach(appearance, "texture", wrap("ImageTexture", "url", state["Texture2"]["filename"]));
        Node& shape = nodes_.add("Shape");
        attach(shape, "appearance", &appearance);
        attach(shape, "geometry", &geometry);
        return &shape;
    }

    Nodes& nodes_;
    size_t visits_ = 0;
};

}  // namespace

const Node* fromVrml1(const Node& root, Nodes& nodes) {
    return Converter(nodes).run(root);
}

}  // namespace trammel::vrml
