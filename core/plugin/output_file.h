// A file that an exporter writes, in text or in bytes.
#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "core/base/bytes.h"
#include "core/base/result.h"

namespace trammel {

class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& file) : out_(file, std::ios::binary) { noteError(); }

    // Numbers have a decimal point, in any locale.
    template <class... Args>
    void print(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(fmt::appender(buffer_), format, std::forward<Args>(args)...);
        if (buffer_.size() >= kBufferSize) flush();
    }

    void write(std::string_view bytes) {
        for (; bytes.size() > kBufferSize; bytes.remove_prefix(kBufferSize)) write(bytes.substr(0, kBufferSize));
        buffer_.append(bytes);
        if (buffer_.size() >= kBufferSize) flush();
    }

    template <class... Values>
    void put(const Values&... values) {
        (write(bytesOf(values)), ...);
    }

    // Nothing is sure to be written until this has succeeded. The error is a cause.
    Result<> close() {
        flush();
        out_.close();
        noteError();
        return error_ == 0 ? Result<>() : fail("{}", std::generic_category().message(error_));
    }

private:
    static constexpr size_t kBufferSize = size_t{1} << 16;

    void flush() {
        out_.write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
        noteError();
        buffer_.clear();
    }

    void noteError() {
        if (!out_ && error_ == 0) error_ = errno != 0 ? errno : EIO;
    }

    std::ofstream out_;
    fmt::memory_buffer buffer_;
    int error_ = 0;
};

// A name on one line, as a format without quotes needs it. Control characters become spaces.
inline std::string onOneLine(std::string_view name) {
    std::string line(name);
    for (char& c : line) c = static_cast<unsigned char>(c) < ' ' || c == '\x7F' ? ' ' : c;
    return line;
}

}  // namespace trammel
