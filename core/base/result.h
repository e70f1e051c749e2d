// How failure that input can cause travels: as a returned sentence, never as an exception.
#pragma once

#include <fmt/core.h>

#include <string>
#include <tl/expected.hpp>

namespace trammel {

struct Error {
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

}  // namespace trammel
