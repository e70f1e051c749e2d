// The values of the options that a plugin's manifest declares.
#pragma once

#include <map>
#include <string>

namespace trammel {

// Each declared option is there, and has been checked against its type. Any other name throws.
struct Options {
    std::map<std::string, std::string> values;

    bool flag(const std::string& name) const { return text(name) == "true"; }
    double number(const std::string& name) const;
    const std::string& text(const std::string& name) const { return values.at(name); }

    bool operator==(const Options&) const = default;
};

}  // namespace trammel
