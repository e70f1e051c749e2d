// All that Trammel needs from the operating system beyond the standard library. A port replaces posix.cpp.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/base/result.h"

namespace trammel {

// A regular file's bytes, paged in as they are read. A zero byte follows the last of them.
class MappedFile {
public:
    // The error is a cause, such as "it does not exist".
    static Result<MappedFile> open(const std::filesystem::path& file);

    std::string_view bytes() const { return {data_.get(), size_}; }

private:
    std::shared_ptr<const char> data_;
    size_t size_ = 0;
};

// The library stays loaded until the program ends.
Result<void*> loadSymbol(const std::filesystem::path& library, const char* name);

std::filesystem::path programFolder();

// Whether there is a screen to open a window on.
bool hasDisplay();

// Whether the other end of a socket has gone.
bool hasHungUp(int socket);

// Separates the folders of a search path in the environment.
inline constexpr char kPathListSeparator = ':';

// The user's folder for Trammel's disposable files; empty if the user has none.
std::filesystem::path cacheFolder();

// A new temporary folder that only this user can enter; empty if none can be made. The caller removes it.
std::filesystem::path makePrivateFolder();

// Another program, with pipes to its standard input and output. It is ended when this is destroyed.
class ChildProcess {
public:
    static Result<std::unique_ptr<ChildProcess>> start(const std::filesystem::path& program);

    ChildProcess(int id, int input, int output) : id_(id), input_(input), output_(output) {}
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    bool sendRequest(std::string_view request) const;

    // Waits for all `size` bytes; false if the output ends first.
    bool read(char* bytes, size_t size);

    // Any thread may call this while another reads.
    void kill() const;

    // Waits for the end, and says how it came: "Segmentation fault", "exit status 3".
    std::string howItEnded() const;

private:
    int id_;
    int input_;
    int output_;
    std::string buffer_;
    size_t taken_ = 0;  // of the buffer
    size_t filled_ = 0;
};

// A child's end of those pipes. From its making on, what libraries print to standard output is dropped.
class ParentChannel {
public:
    ParentChannel();

    // What the parent sent. From then on, the program ends as soon as its parent does.
    static std::string readRequest();

    void write(std::string_view bytes) const;

private:
    int output_;
};

}  // namespace trammel
