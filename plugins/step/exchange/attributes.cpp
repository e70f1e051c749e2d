#include "plugins/step/exchange/attributes.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstring>

namespace trammel::step {
namespace {

// Squares and cubes of numbers up to this stay finite.
constexpr double kLargestNumber = 1e100;

bool isLetter(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

}  // namespace

Damage::Damage(Id id, std::string_view problem) : runtime_error(fmt::format("#{} {}", id, problem)) {}

const char* skipComment(const char* text) {
    const char* end = std::strstr(text + 2, "*/");
    return end != nullptr ? end + 2 : text + std::strlen(text);
}

void Attributes::malformed() const {
    throw Damage(id_, "is malformed");
}

Id Attributes::noReference() {
    if (*at_ != '$' && *at_ != '*') malformed();
    ++at_;
    return 0;
}

double Attributes::number() {
    const bool typed = isLetter(peek());
    if (typed) {
        takeType(at_);
        open();
    }
    if (peek() == '+') ++at_;
    double value = 0;
    auto parsed = fast_float::from_chars(at_, end_, value);
    const char* next = parsed.ptr;
    if (*next != ',' && *next != ')') {
        // Some writers break lines at a fixed column, wherever that falls.
        next = at_ + std::strspn(at_, "0123456789+-.Ee\r\n");
        std::string joined(at_, next);
        std::erase_if(joined, [](char c) { return c == '\r' || c == '\n'; });
        parsed = fast_float::from_chars(joined.data(), joined.data() + joined.size(), value);
    }
    if (parsed.ec == std::errc::invalid_argument || std::isnan(value)) malformed();
    at_ = next;
    if (typed && peek() == ')') ++at_;
    return std::clamp(value, -kLargestNumber, kLargestNumber);
}

uint32_t Attributes::count(uint32_t limit) {
    const double value = number();
    if (value < 0 || value > limit) throw Damage(id_, "has a count or an index that is out of range");
    return static_cast<uint32_t>(value);
}

std::string_view Attributes::enumeration() {
    if (peek() != '.') {
        noReference();
        return {};
    }
    const char* start = ++at_;
    while (*at_ != '.') {
        if (*at_ == 0 || *at_ == ';') malformed();
        ++at_;
    }
    return {start, at_++};
}

bool Attributes::flag() {
    const std::string_view value = enumeration();
    return value.find_first_of("Ff") == std::string_view::npos;
}

void Attributes::skipText() {
    do {
        for (++at_; *at_ != '\''; ++at_) {
            if (*at_ == 0) malformed();
        }
    } while (*++at_ == '\'');
}

std::string_view Attributes::rawText() {
    const bool typed = isLetter(peek());
    if (typed) {
        takeType(at_);
        open();
    }
    if (peek() != '\'') {
        if (*at_ != ')') noReference();
        return {};
    }
    const char* start = at_ + 1;
    skipText();
    const std::string_view text(start, at_ - 1);
    if (typed && peek() == ')') ++at_;
    return text;
}

void Attributes::skipOne() {
    if (peek() == '\'') return skipText();
    if (*at_ == ')') malformed();
    for (size_t depth = 0;;) {
        const char c = *at_;
        if (c == 0 || c == ';') malformed();
        if (depth == 0 && (c == ',' || c == ')')) return;
        if (c == '\'') {
            skipText();
        } else if (c == '/' && at_[1] == '*') {
            at_ = skipComment(at_);
        } else {
            ++at_;
            if (c == '(') ++depth;
            if (c == ')' && --depth == 0) return;
        }
    }
}

Attributes& Attributes::skip(int attributes) {
    for (int i = 0; i < attributes; ++i) skipOne();
    return *this;
}

std::vector<Id> Attributes::references() {
    std::vector<Id> ids;
    list([&] {
        if (*at_ == '#') {
            ids.push_back(reference());
        } else {
            skipOne();
        }
    });
    return ids;
}

Attributes::Contents Attributes::contents() {
    Contents found;
    const char* at = (peek(), at_);
    for (skipOne(); at < at_;) {
        const char* first = at++;
        if (*first == '#') found.references.push_back(takeDigits(at));
        if (*first != '.' || std::isalpha(static_cast<unsigned char>(*at)) == 0 ||
            std::isdigit(static_cast<unsigned char>(first[-1])) != 0)
            continue;
        at = std::find(at, at_, '.');
        found.enumerations.emplace_back(first + 1, at++);
    }
    return found;
}

std::vector<double> Attributes::numbers() {
    std::vector<double> values;
    list([&] { values.push_back(number()); });
    return values;
}

std::optional<Attributes> Attributes::part(Type type) const {
    for (Attributes rest = *this; rest.peek() != ')'; rest.skipOne()) {
        if (takeType(rest.at_) == type) return Attributes(id_, rest.at_, end_);
    }
    return std::nullopt;
}

}  // namespace trammel::step
