// Lets a parser give up from deep within, and turns that into a returned error at its edge.
#pragma once

#include <stdexcept>

#include "core/base/result.h"

namespace trammel {

struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
    throw Refusal(fmt::format(format, std::forward<Args>(args)...));
}

template <class T>
T orRefuse(Result<T> result) {
    if (!result) throw Refusal(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class Call>
Result<> catchRefusal(const Call& call) {
    try {
        call();
        return {};
    } catch (const Refusal& refusal) {
        return fail("{}", refusal.what());
    }
}

}  // namespace trammel
