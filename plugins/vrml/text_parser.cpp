// The text of VRML 1, VRML 2 and classic X3D, which differ little.
#include "core/base/refusal.h"
#include "core/base/words.h"
#include "plugins/vrml/node.h"

#include <utility>

namespace trammel::vrml {
namespace {

class Tokens {
public:
    explicit Tokens(std::string_view text) : whole_(text), rest_(text) {}

    // Empty at the end. A string keeps its quotes.
    std::string_view peek() {
        while (!rest_.empty() && (isBlank(rest_[0]) || rest_[0] == ',' || rest_[0] == '#')) {
            if (rest_[0] == '#')
                takeLine(rest_);
            else
                rest_.remove_prefix(1);
        }
        if (rest_.empty() || isMark(rest_[0])) return rest_.substr(0, 1);
        size_t end = 1;
        if (rest_[0] == '"') {
            while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
            return rest_.substr(0, end + 1);
        }
        while (end < rest_.size() && !isBlank(rest_[end]) && !isMark(rest_[end]) && rest_[end] != ',' &&
               rest_[end] != '"')
            ++end;
        return rest_.substr(0, end);
    }

    std::string_view take() {
        const std::string_view token = peek();
        if (token.empty()) refuse("it is cut short");
        rest_.remove_prefix(token.size());
        return token;
    }

    bool takeIf(std::string_view token) { return peek() == token && !take().empty(); }

    void expect(std::string_view token) {
        if (take() != token) giveUp();
    }

    bool opensNode() const {
        Tokens ahead = *this;
        const std::string_view first = ahead.take();
        return first == "DEF" || first == "USE" || (!isMark(first[0]) && ahead.peek() == "{");
    }

    // False if a number, a truth value or a string does not come next.
    bool takePlain(Field& field) {
        const std::string_view token = peek();
        if (token.empty()) return false;
        if (token[0] == '"') {
            std::string& text = field.strings.emplace_back();
            for (size_t i = 1; i + 1 < token.size(); ++i) {
                i += token[i] == '\\' && (token[i + 1] == '"' || token[i + 1] == '\\') && i + 2 < token.size() ? 1 : 0;
                text += token[i];
            }
        } else if (const std::optional<double> number =
                       token[0] <= '9' ? numberOf(token.substr(0, token.find('#'))) : std::nullopt) {
            field.numbers.push_back(*number);
            rest_.remove_prefix(std::min(token.size(), token.find('#')));
            return true;
        } else if (isKeyword(token, "true") || isKeyword(token, "false") || token.starts_with("0x") ||
                   token.starts_with("0X")) {
            field.numbers.push_back(isKeyword(token, "true") ? 1 : 0);  // hexadecimals are only pixels
        } else {
            return false;
        }
        rest_.remove_prefix(token.size());
        return true;
    }

    [[noreturn]] void giveUp() const {
        if (trimmed(rest_).empty()) refuse("it is cut short");
        refuse("it is damaged in line {}", 1 + std::count(whole_.begin(), rest_.begin(), '\n'));
    }

private:
    static bool isMark(char c) {
        return c == '{' || c == '}' || c == '[' || c == ']' || c == '(' || c == ')' || c == '|';
    }

    std::string_view whole_;
    std::string_view rest_;
};

class TextParser {
public:
    TextParser(std::string_view text, Nodes& nodes) : tokens_(text), nodes_(nodes) {}

    World run() {
        Node& root = nodes_.add("Group");
        Field& children = nodes_.addField(root, "children");
        while (!tokens_.peek().empty()) {
            if (!takeStatement()) takeNode(children);
        }
        world_.root = nodes_.close(root);
        return world_;
    }

private:
    void skip(int count) {
        for (int i = 0; i < count; ++i) tokens_.take();
    }

    // Anything but a node that may stand among nodes.
    bool takeStatement() {
        const std::string_view word = tokens_.peek();
        if (word == "ROUTE") {
            skip(4);
        } else if (word == "PROFILE" || word == "COMPONENT" || word == "EXPORT" || word == "IMPORT" || word == "AS") {
            skip(2);
        } else if (word == "META") {
            skip(3);
        } else if (tokens_.takeIf("UNIT")) {
            const std::string_view kind = tokens_.take();
            skip(1);
            const double factor = numberOf(tokens_.take()).value_or(1);
            if (kind == "length" || kind == "angle") (kind == "length" ? world_.metres : world_.radians) = factor;
        } else if (word == "PROTO" || word == "EXTERNPROTO") {
            takePrototype();
        } else {
            return false;
        }
        return true;
    }

    // Of a prototype or a script: its kind, type and name, and for some kinds a value.
    bool takeDeclaration(Prototype& into, bool hasValues) {
        const std::string_view kind = tokens_.peek();
        const bool isField =
            kind == "field" || kind == "exposedField" || kind == "initializeOnly" || kind == "inputOutput";
        if (!isField && kind != "eventIn" && kind != "eventOut" && kind != "inputOnly" && kind != "outputOnly")
            return false;
        skip(2);
        Field& field = nodes_.addField();
        into.defaults[std::string(tokens_.take())] = &field;
        if ((isField && hasValues) || tokens_.peek() == "IS") takeValue(field);
        return true;
    }

    void takePrototype() {
        const Nesting nesting(*this);
        const bool isExternal = tokens_.take() == "EXTERNPROTO";
        const std::string_view name = tokens_.take();
        Prototype prototype;
        tokens_.expect("[");
        while (!tokens_.takeIf("]")) {
            if (!takeDeclaration(prototype, !isExternal)) tokens_.giveUp();
        }
        Field body;
        if (isExternal) return takeValue(body);
        tokens_.expect("{");
        auto outerNames = std::exchange(named_, {});
        while (!tokens_.takeIf("}")) {
            if (!takeStatement()) takeNode(body);
        }
        named_ = std::move(outerNames);
        prototype.body = body.nodes.empty() ? nullptr : body.nodes.front();
        prototypes_[name] = std::move(prototype);
    }

    void takeValue(Field& field) {
        if (tokens_.takeIf("IS")) {
            field.link = tokens_.take();
        } else if (tokens_.takeIf("[")) {
            while (tokens_.takePlain(field) || !tokens_.takeIf("]")) {
                while (tokens_.takePlain(field)) continue;
                if (tokens_.peek() != "]" && !takeStatement()) takeNode(field);
            }
        } else if (tokens_.takeIf("(")) {
            while (!tokens_.takeIf(")")) field.strings.emplace_back(tokens_.take());
        } else if (tokens_.takePlain(field)) {
            while (tokens_.takePlain(field)) continue;
        } else if (tokens_.peek() == "NULL" || tokens_.opensNode()) {
            takeNode(field);
        } else if (tokens_.peek() != "}") {
            field.strings.emplace_back(tokens_.take());  // VRML 1 has words for values
        }
    }

    void takeNode(Field& into) {
        const Nesting nesting(*this);
        if (tokens_.takeIf("NULL")) return;
        if (tokens_.takeIf("USE")) {
            const std::string_view name = tokens_.take();
            if (const auto found = named_.find(name); found != named_.end())
                into.nodes.push_back(found->second);
            else
                world_.unknownNames.emplace_back(name);
            return;
        }
        const std::string_view name = tokens_.takeIf("DEF") ? tokens_.take() : "";
        Node& node = nodes_.add(tokens_.take(), name);
        tokens_.expect("{");
        Field* children = nullptr;  // in VRML 1 they stand among the fields
        Prototype ignored;
        while (!tokens_.takeIf("}")) {
            if (takeStatement() || takeDeclaration(ignored, true)) continue;
            if (!tokens_.opensNode()) {
                takeValue(nodes_.addField(node, tokens_.take()));
                continue;
            }
            if (children == nullptr) children = &nodes_.addField(node, "children");
            takeNode(*children);
        }
        const auto prototype = prototypes_.find(node.type);
        into.nodes.push_back(prototype != prototypes_.end() ? nodes_.instantiate(prototype->second, node)
                                                            : nodes_.close(node));
        if (!name.empty()) named_[name] = into.nodes.back();
    }

    struct Nesting {
        explicit Nesting(TextParser& parser) : depth(parser.depth_) {
            if (depth >= kDeepestNode) refuse("its nodes are nested more than {} deep", kDeepestNode);
            ++depth;
        }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth; }

        size_t& depth;
    };

    Tokens tokens_;
    Nodes& nodes_;
    World world_;
    size_t depth_ = 0;
    std::map<std::string_view, const Node*> named_;
    std::map<std::string_view, Prototype> prototypes_;
};

}  // namespace

World parseText(std::string_view text, Nodes& nodes) {
    return TextParser(text, nodes).run();
}

void parseValue(std::string_view text, Field& field) {
    Tokens tokens(text);
    while (tokens.takePlain(field)) continue;
    if (!tokens.peek().empty()) field = {.strings = {std::string(trimmed(text))}};
}

}  // namespace trammel::vrml
