// The tree that VRML and X3D files both hold. Fields have no declared types: they keep whatever was written.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/math/vector.h"

namespace trammel::vrml {

struct Node;

struct Field {
    std::vector<double> numbers;  // TRUE is 1, and FALSE is 0
    std::vector<std::string> strings;
    std::vector<const Node*> nodes;
    std::string link;  // within a prototype, the field of its interface that this stands for
};

struct Node {
    std::string type;
    std::string name;
    std::map<std::string, const Field*, std::less<>> fields;
    bool hasLinks = false;  // in itself or below

    // An empty one if it is not given.
    const Field& operator[](std::string_view field) const;

    std::span<const double> numbers(std::string_view field) const { return (*this)[field].numbers; }
    double number(std::string_view field, double fallback) const;
    Vec3 vector(std::string_view field, const Vec3& fallback) const;
    std::string_view text(std::string_view field) const;

    // An empty one if there is none.
    const Node& node(std::string_view field) const;
};

struct Prototype {
    std::map<std::string, const Field*, std::less<>> defaults;
    const Node* body = nullptr;
};

// Owns the nodes of all the files of a model. Past its limits it throws a Refusal.
class Nodes {
public:
    Node& add(std::string_view type, std::string_view name = {});
    Field& addField() { return fields_.emplace_back(); }
    Field& addField(Node& node, std::string_view name);

    // Once the node's fields are whole. It notes how deep the node reaches, and whether it holds links.
    const Node* close(Node& node);

    // The prototype's body, with the fields of `use` for its links.
    const Node* instantiate(const Prototype& prototype, const Node& use);

private:
    const Node* substitute(const Node* node, const Prototype& prototype, const Node& use,
                           std::map<const Node*, const Node*>& done);

    std::deque<Node> nodes_;
    std::deque<Field> fields_;
    std::map<const Node*, size_t> depths_;
    size_t copies_ = 0;
};

// A whole file, as one group.
struct World {
    const Node* root = nullptr;
    double metres = 1;                      // what X3D's UNIT statements make of a length
    double radians = 1;                     // and of an angle
    std::vector<std::string> unknownNames;  // that are used, but never defined
};

inline constexpr size_t kDeepestNode = 400;

World parseText(std::string_view text, Nodes& nodes);
World parseXml(std::string_view text, Nodes& nodes);

// A field's value as X3D's XML has it.
void parseValue(std::string_view text, Field& field);

// The same scene in the nodes of VRML 2.
const Node* fromVrml1(const Node& root, Nodes& nodes);

}  // namespace trammel::vrml
