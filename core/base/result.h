// How failure that input can cause travels: as a returned sentence, never as an exception.
#pragma once

#include <fmt/format.h>

#include <expected>
#include <string>
#include <tuple>

namespace trammel {

struct Error {
    std::string message;
};

template <class T = void>
using Result = std::expected<T, Error>;

template <class... Args>
std::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return std::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

inline std::unexpected<Error> fail(Error error) {
    return std::unexpected(std::move(error));
}

}  // namespace trammel
