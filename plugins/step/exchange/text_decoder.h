// Turns the strings of a STEP file into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace trammel::step {

class TextDecoder {
public:
    // Bytes above 127, which the standard allows only as UTF-8, are read in `encoding` if they are not that.
    explicit TextDecoder(std::string encoding) : encoding_(std::move(encoding)) {}

    // Resolves the escapes, joins broken lines and trims blanks.
    std::string decode(std::string_view raw);

    // Whether it needed an encoding and was given none.
    bool hasGuessed() const { return guessed_; }

private:
    std::string encoding_;
    bool guessed_ = false;
};

}  // namespace trammel::step
