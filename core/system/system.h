// All that Trammel needs from the operating system beyond the standard library. A port replaces posix_*.cpp.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace trammel {

// A regular file's bytes, paged in as they are read. A zero byte follows the last of them.
class MappedFile {
public:
    // The error is a cause, such as "it does not exist".
    static Result<MappedFile> open(const std::filesystem::path& file);

    std::string_view bytes() const { return {data_.get(), size_}; }

    // Gives back the memory of mapped bytes that have been read. They are paged in again if they are needed.
    void release(std::string_view part) const;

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

// The user's folder for what Trammel keeps; empty if the user has none.
std::filesystem::path dataFolder();

// Makes a folder that only this user can enter. One that is there already must be such a folder.
Result<> makePrivateFolder(const std::filesystem::path& folder);

// A program on the search path, or at an absolute path; empty if there is none.
std::filesystem::path findProgram(const std::string& name);

// Runs a program to its end, with no shell. What it prints goes to `log`. The error says how it ended.
Result<> runProgram(const std::filesystem::path& program, std::vector<std::string> arguments,
                    const std::filesystem::path& log);

// Asks for large pages under a large block, which are several times quicker to touch for the first time.
void adviseLargePages(void* block, size_t size);

// In bytes: what this process and those it started hold beside mapped files, and what could still be had.
uint64_t memoryInUse();
uint64_t memoryAvailable();

// Another program, with pipes to its standard input and output. It is ended when this is destroyed, with all that it
// has started.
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

    // Ends this program and all that it has started.
    [[noreturn]] static void quit();

private:
    int output_;
};

}  // namespace trammel
