// Reads an entity's attributes straight from the file's text, in order. The text ends in a zero byte.
#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "plugins/step/exchange/entity_type.h"

namespace trammel::step {

// An entity's number; 0 for none.
using Id = uint64_t;

// Thrown where an entity is missing or malformed, and caught around the face, body or product that needs it.
class Damage : public std::runtime_error {
public:
    Damage(Id id, std::string_view problem);
};

// Thrown for sound geometry of a kind that only the kernel reads.
class Unsupported : public std::exception {};

const char* skipComment(const char* text);

// Passes white space, commas and comments.
inline const char* skipBlanks(const char* text) {
    while (true) {
        const auto c = static_cast<unsigned char>(*text);
        if ((c <= ' ' && c != 0) || c == ',') {
            ++text;
        } else if (c == '/' && text[1] == '*') {
            text = skipComment(text);
        } else {
            return text;
        }
    }
}

// Reads digits, also across a line break. It saturates instead of overflowing.
inline Id takeDigits(const char*& text) {
    constexpr Id kLargest = 1'000'000'000'000'000'000;
    Id id = 0;
    for (;; ++text) {
        const auto digit = static_cast<unsigned>(*text - '0');
        if (digit <= 9) {
            id = id < kLargest ? 10 * id + digit : id;
        } else if (*text != '\n' && *text != '\r') {
            return id;
        }
    }
}

class Attributes {
public:
    // `text` stands before the opening parenthesis, and `end` at the zero byte.
    Attributes(Id id, const char* text, const char* end) : at_(text), end_(end), id_(id) { open(); }

    Id id() const { return id_; }

    // The first character of the next attribute.
    char peek() { return *(at_ = skipBlanks(at_)); }

    // 0 for an attribute that is left out.
    Id reference() {
        if (peek() != '#') return noReference();
        return takeDigits(++at_);
    }

    // Also a typed one, such as LENGTH_MEASURE(2.5). It is finite.
    double number();

    // A whole number from 0 to `limit`.
    uint32_t count(uint32_t limit);

    // False only for .F.
    bool flag();

    // Without its dots; empty if it is left out.
    std::string_view enumeration();

    // What stands between the quotes, still escaped; empty if it is left out or the attributes have ended.
    std::string_view rawText();

    Attributes& skip(int attributes = 1);

    // Calls `readOne` until the list ends; it must take at least one attribute. A list that is left out is empty.
    template <class ReadOne>
    void list(const ReadOne& readOne) {
        if (peek() == '$') {
            ++at_;
            return;
        }
        open();
        while (peek() != ')') readOne();
        ++at_;
    }

    // The references of a list, without whatever else it holds.
    std::vector<Id> references();
    std::vector<double> numbers();

    // All that the next attribute holds, however deep in lists and typed values.
    struct Contents {
        std::vector<Id> references;
        std::vector<std::string_view> enumerations;
    };

    Contents contents();

    // Of a complex entity, the attributes that one of its types declares.
    std::optional<Attributes> part(Type type) const;

private:
    void open() {
        if (peek() != '(') malformed();
        ++at_;
    }

    [[noreturn]] void malformed() const;
    Id noReference();
    void skipText();
    void skipOne();

    const char* at_;
    const char* end_;
    Id id_;
};

}  // namespace trammel::step
