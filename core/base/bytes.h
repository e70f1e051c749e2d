// Numbers as little-endian files hold them.
#pragma once

#include <cstring>
#include <span>
#include <string_view>

namespace trammel {

// The bytes must reach that far.
template <class T>
T valueAt(std::string_view bytes, size_t offset) {
    T value{};
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

template <class T>
std::string_view bytesOf(const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class Array>
std::string_view bytesOfAll(const Array& values) {
    return {reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()};
}

}  // namespace trammel
