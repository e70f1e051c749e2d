// What the readers of XML formats share. Elements go by their names without a prefix. A failure throws a Refusal.
#pragma once

#include <cstdint>
#include <pugixml.hpp>
#include <string>
#include <vector>

namespace trammel::xml {

using Node = pugi::xml_node;

// No entity is expanded but the standard ones, and nothing outside the text is read.
class Document {
public:
    // `what` begins the cause of a failure, as in "it" or "its part 3D/a.model".
    Document(std::string text, std::string_view what);

    Node root() const { return document_.document_element(); }

private:
    std::string text_;
    pugi::xml_document document_;
};

inline std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

inline std::string_view nameOf(Node node) {
    return withoutPrefix(node.name());
}

// The first of that name; a null node if there is none.
Node child(Node node, std::string_view name);

template <class Use>
void forEachChild(Node node, std::string_view name, const Use& use) {
    for (const Node each : node.children()) {
        if (nameOf(each) == name) use(each);
    }
}

// Empty if there is none.
std::string_view attribute(Node node, std::string_view name);

// `node` is named if the text is no such number.
double number(std::string_view text, Node node);
uint32_t index(std::string_view text, Node node);
std::vector<double> numbers(std::string_view text, Node node);

// For an attribute between double quotes, or for text.
std::string escaped(std::string_view text);

}  // namespace trammel::xml
