// Processes and their memory on Linux.
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <thread>

#include "core/system/system.h"

namespace trammel {
namespace {

constexpr size_t kPipeSize = size_t{1} << 20;
constexpr size_t kReadBufferSize = size_t{1} << 16;

template <class Call>
auto uninterrupted(const Call& call) {
    auto result = call();
    while (result < 0 && errno == EINTR) result = call();
    return result;
}

template <class Write>
bool writeAll(std::string_view bytes, const Write& write) {
    while (!bytes.empty()) {
        const ssize_t written = uninterrupted([&] { return write(bytes.data(), bytes.size()); });
        if (written < 0) return false;
        bytes.remove_prefix(static_cast<size_t>(written));
    }
    return true;
}

std::string endOf(pid_t id, int flags) {
    siginfo_t info{};
    uninterrupted([&] { return waitid(P_PID, static_cast<id_t>(id), &info, WEXITED | flags); });
    return info.si_code == CLD_EXITED ? fmt::format("exit status {}", info.si_status) : strsignal(info.si_status);
}

uint64_t memoryOf(pid_t id) {
    uint64_t size = 0;
    uint64_t resident = 0;
    uint64_t shared = 0;
    std::ifstream(fmt::format("/proc/{}/statm", id)) >> size >> resident >> shared;
    uint64_t bytes = (resident - shared) * static_cast<uint64_t>(sysconf(_SC_PAGESIZE));
    std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", id));
    for (pid_t child = 0; children >> child;) bytes += memoryOf(child);
    return bytes;
}

}  // namespace

Result<> runProgram(const std::filesystem::path& program, std::vector<std::string> arguments,
                    const std::filesystem::path& log) {
    std::string name = program.string();
    std::vector<char*> words(arguments.size() + 2);
    words[0] = name.data();
    for (size_t i = 0; i < arguments.size(); ++i) words[i + 1] = arguments[i].data();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&actions, log.parent_path().c_str());
    pid_t id = 0;
    const int error = posix_spawn(&id, name.c_str(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    const std::string end = error != 0 ? std::generic_category().message(error) : endOf(id, 0);
    return end == "exit status 0" ? Result<>() : fail("{}", end);
}

uint64_t memoryInUse() {
    return memoryOf(getpid());
}

uint64_t memoryAvailable() {
    uint64_t bytes = UINT64_MAX;
    std::ifstream system("/proc/meminfo");
    for (std::string word; system >> word;) {
        if (uint64_t kilobytes = 0; word == "MemAvailable:" && system >> kilobytes) bytes = kilobytes << 10;
    }
    uint64_t allowed = 0;  // in a container
    return std::ifstream("/sys/fs/cgroup/memory.max") >> allowed ? std::min(bytes, allowed) : bytes;
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::filesystem::path& program) {
    // The input is a socket, since only a socket can be written to a dead child without a signal.
    std::array<int, 2> input{-1, -1};
    std::array<int, 2> output{-1, -1};
    pid_t id = 0;
    int error = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input.data()) != 0 || pipe2(output.data(), O_CLOEXEC) != 0) {
        error = errno;
    } else {
        fcntl(output[0], F_SETPIPE_SZ, kPipeSize);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, input[1], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
        std::string name = program.string();
        const std::array<char*, 2> arguments{name.data(), nullptr};
        // In a group of its own, so that what it starts can be ended with it.
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        error = posix_spawn(&id, name.c_str(), &actions, &attributes, arguments.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
    }
    close(input[1]);
    close(output[1]);
    if (error == 0) return std::make_unique<ChildProcess>(id, input[0], output[0]);
    close(input[0]);
    close(output[0]);
    return fail("{} does not start ({})", program.string(), std::generic_category().message(error));
}

ChildProcess::~ChildProcess() {
    kill();
    close(input_);
    close(output_);
    uninterrupted([this] { return waitpid(id_, nullptr, 0); });
}

bool ChildProcess::sendRequest(std::string_view request) const {
    const auto write = [this](const char* data, size_t size) { return send(input_, data, size, MSG_NOSIGNAL); };
    return writeAll(fmt::format("{}\n", request.size()), write) && writeAll(request, write);
}

bool ChildProcess::read(char* bytes, size_t size) {
    buffer_.resize(kReadBufferSize);
    while (true) {
        const size_t buffered = std::min(size, filled_ - taken_);
        std::memcpy(bytes, buffer_.data() + taken_, buffered);
        taken_ += buffered;
        bytes += buffered;
        size -= buffered;
        if (size == 0) return true;
        const bool direct = size >= buffer_.size();
        const ssize_t got = uninterrupted(
            [&] { return ::read(output_, direct ? bytes : buffer_.data(), direct ? size : buffer_.size()); });
        if (got <= 0) return false;
        if (direct) {
            bytes += got;
            size -= static_cast<size_t>(got);
        } else {
            taken_ = 0;
            filled_ = static_cast<size_t>(got);
        }
    }
}

// Only the destructor reaps the child, so until then its id cannot pass to another process.
void ChildProcess::kill() const {
    ::kill(-id_, SIGKILL);
}

std::string ChildProcess::howItEnded() const {
    return endOf(id_, WNOWAIT);
}

ParentChannel::ParentChannel() : output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
    std::ofstream("/proc/self/oom_score_adj") << 1000;  // if memory runs out, this goes before its parent
}

std::string ParentChannel::readRequest() {
    size_t size = 0;
    for (int digit = std::getchar(); digit >= '0' && digit <= '9'; digit = std::getchar())
        size = 10 * size + (digit - '0');
    std::string request(size, '\0');
    request.resize(std::fread(request.data(), 1, size, stdin));
    std::thread([] {
        char byte = 0;
        uninterrupted([&] { return ::read(STDIN_FILENO, &byte, 1); });
        quit();
    }).detach();
    return request;
}

void ParentChannel::quit() {
    if (getpgrp() == getpid()) ::kill(0, SIGKILL);
    std::_Exit(EXIT_FAILURE);
}

void ParentChannel::write(std::string_view bytes) const {
    if (!writeAll(bytes, [this](const char* data, size_t size) { return ::write(output_, data, size); })) quit();
}

}  // namespace trammel
