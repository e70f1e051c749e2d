#include "plugins/vrml/node.h"

#include "core/base/refusal.h"

namespace trammel::vrml {

const Field& Node::operator[](std::string_view field) const {
    static const Field kEmpty;
    const auto found = fields.find(field);
    return found != fields.end() ? *found->second : kEmpty;
}

double Node::number(std::string_view field, double fallback) const {
    return numbers(field).empty() ? fallback : numbers(field)[0];
}

Vec3 Node::vector(std::string_view field, const Vec3& fallback) const {
    const std::span values = numbers(field);
    return values.size() < 3 ? fallback : Vec3(values[0], values[1], values[2]);
}

std::string_view Node::text(std::string_view field) const {
    return (*this)[field].strings.empty() ? std::string_view() : (*this)[field].strings[0];
}

const Node& Node::node(std::string_view field) const {
    static const Node kEmpty;
    return (*this)[field].nodes.empty() ? kEmpty : *(*this)[field].nodes[0];
}

Node& Nodes::add(std::string_view type, std::string_view name) {
    return nodes_.emplace_back(Node{std::string(type), std::string(name)});
}

Field& Nodes::addField(Node& node, std::string_view name) {
    Field& field = addField();
    node.fields[std::string(name)] = &field;
    return field;
}

const Node* Nodes::close(Node& node) {
    size_t depth = 0;
    node.hasLinks = false;
    for (const auto& [name, field] : node.fields) {
        node.hasLinks = node.hasLinks || !field->link.empty();
        for (const Node* below : field->nodes) {
            node.hasLinks = node.hasLinks || below->hasLinks;
            const auto known = depths_.find(below);
            depth = std::max(depth, known != depths_.end() ? known->second + 1 : 1);
        }
    }
    if (depth > kDeepestNode) refuse("its nodes are nested more than {} deep", kDeepestNode);
    if (depth > 0) depths_[&node] = depth;
    return &node;
}

const Node* Nodes::instantiate(const Prototype& prototype, const Node& use) {
    std::map<const Node*, const Node*> done;
    Node& instance = nodes_.emplace_back(prototype.body != nullptr ? *substitute(prototype.body, prototype, use, done)
                                                                   : Node{"Group"});
    if (!use.name.empty()) instance.name = use.name;
    return close(instance);
}

const Node* Nodes::substitute(const Node* node, const Prototype& prototype, const Node& use,
                              std::map<const Node*, const Node*>& done) {
    constexpr size_t kMostCopies = 2'000'000;
    if (!node->hasLinks) return node;
    if (const auto known = done.find(node); known != done.end()) return known->second;
    Node& copy = nodes_.emplace_back(*node);
    for (const auto& [name, field] : node->fields) {
        copies_ += 1 + field->nodes.size();
        if (copies_ > kMostCopies)
            refuse("its prototypes unfold to more than {} million nodes", kMostCopies / 1'000'000);
        if (!field->link.empty()) {
            const auto fallback = prototype.defaults.find(field->link);
            copy.fields[name] = use.fields.contains(field->link) || fallback == prototype.defaults.end()
                                    ? &use[field->link]
                                    : fallback->second;
        } else if (!field->nodes.empty()) {
            Field& own = addField(copy, name);
            for (const Node* below : field->nodes) own.nodes.push_back(substitute(below, prototype, use, done));
        }
    }
    return done[node] = close(copy);
}

}  // namespace trammel::vrml
