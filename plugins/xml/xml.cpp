#include "plugins/xml/xml.h"

#include <charconv>

#include "core/base/refusal.h"
#include "core/base/words.h"

namespace trammel::xml {

Document::Document(std::string text, std::string_view what) : text_(std::move(text)) {
    const pugi::xml_parse_result result = document_.load_buffer_inplace(text_.data(), text_.size());
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) refuse("{} is cut short or damaged at byte {} ({})", what, result.offset, result.description());
}

Node child(Node node, std::string_view name) {
    return node.find_child([&](Node each) { return nameOf(each) == name; });
}

std::string_view attribute(Node node, std::string_view name) {
    return node.find_attribute([&](pugi::xml_attribute each) { return withoutPrefix(each.name()) == name; }).value();
}

double number(std::string_view text, Node node) {
    const std::optional<double> value = numberOf(trimmed(text));
    if (!value || !std::isfinite(*value)) refuse("it is damaged: a <{}> lacks one of its numbers", nameOf(node));
    return *value;
}

uint32_t index(std::string_view text, Node node) {
    text = trimmed(text);
    uint32_t value = 0;
    if (text.empty() || std::from_chars(text.begin(), text.end(), value).ptr != text.end())
        refuse("it is damaged: a <{}> lacks one of its indices", nameOf(node));
    return value;
}

std::vector<double> numbers(std::string_view text, Node node) {
    std::vector<double> values;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text))
        values.push_back(number(word, node));
    return values;
}

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '>' || c == '"') {
            safe += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&quot;";
        } else {
            safe += isBlank(c) ? ' ' : c;
        }
    }
    return safe;
}

}  // namespace trammel::xml
