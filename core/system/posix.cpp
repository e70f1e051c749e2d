#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>

#include "core/system/system.h"

namespace trammel {
namespace {

constexpr size_t kPipeSize = size_t{1} << 20;
constexpr size_t kReadBufferSize = size_t{1} << 16;

std::string errorText(int code) {
    return std::generic_category().message(code);
}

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

Result<size_t> sizeOfRegularFile(int descriptor) {
    struct stat status{};
    if (fstat(descriptor, &status) != 0) return fail("it cannot be read ({})", errorText(errno));
    if (S_ISDIR(status.st_mode)) return fail("it is a folder");
    if (!S_ISREG(status.st_mode)) return fail("it is not an ordinary file");
    return static_cast<size_t>(status.st_size);
}

}  // namespace

Result<MappedFile> MappedFile::open(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0 && errno == ENOENT) return fail("it does not exist");
    if (descriptor < 0) return fail("it cannot be read ({})", errorText(errno));
    auto result = sizeOfRegularFile(descriptor).and_then([descriptor](size_t size) -> Result<MappedFile> {
        // The file is laid over zero pages that are one byte longer, which gives the closing zero at any size.
        void* data = mmap(nullptr, size + 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (data == MAP_FAILED) return fail("it cannot be read ({})", errorText(errno));
        MappedFile mapped;
        mapped.data_ = {static_cast<const char*>(data), [data, size](const char*) { munmap(data, size + 1); }};
        mapped.size_ = size;
        if (size > 0 && mmap(data, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, descriptor, 0) == MAP_FAILED) {
            return fail("it cannot be read ({})", errorText(errno));
        }
        return mapped;
    });
    close(descriptor);
    return result;
}

Result<void*> loadSymbol(const std::filesystem::path& library, const char* name) {
    void* handle = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* symbol = handle != nullptr ? dlsym(handle, name) : nullptr;
    if (symbol == nullptr) return fail("{}", dlerror());
    return symbol;
}

std::filesystem::path programFolder() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

bool hasDisplay() {
    const auto isSet = [](const char* name) { return std::getenv(name) != nullptr; };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY") || isSet("QT_QPA_PLATFORM");
}

bool hasHungUp(int socket) {
    pollfd state{socket, POLLIN, 0};
    return poll(&state, 1, 0) > 0 && (state.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

std::filesystem::path makePrivateFolder() {
    std::error_code error;
    std::string name = std::filesystem::temp_directory_path(error) / "trammel-XXXXXX";
    return !error && mkdtemp(name.data()) != nullptr ? name : "";
}

std::filesystem::path cacheFolder() {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    if (cache != nullptr && cache[0] == '/') return std::filesystem::path(cache) / "trammel";
    const char* home = std::getenv("HOME");
    return home != nullptr && home[0] == '/' ? std::filesystem::path(home) / ".cache/trammel" : "";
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
        error = posix_spawn(&id, name.c_str(), &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    close(input[1]);
    close(output[1]);
    if (error == 0) return std::make_unique<ChildProcess>(id, input[0], output[0]);
    close(input[0]);
    close(output[0]);
    return fail("{} does not start ({})", program.string(), errorText(error));
}

ChildProcess::~ChildProcess() {
    kill();
    close(input_);
    close(output_);
    uninterrupted([this] { return waitpid(id_, nullptr, 0); });
}

bool ChildProcess::sendRequest(std::string_view request) const {
    return writeAll(fmt::format("{}\n{}", request.size(), request),
                    [this](const char* data, size_t size) { return send(input_, data, size, MSG_NOSIGNAL); });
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
    ::kill(id_, SIGKILL);
}

std::string ChildProcess::howItEnded() const {
    siginfo_t info{};
    uninterrupted([&] { return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOWAIT); });
    return info.si_code == CLD_EXITED ? fmt::format("exit status {}", info.si_status) : strsignal(info.si_status);
}

ParentChannel::ParentChannel() : output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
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
        std::_Exit(EXIT_FAILURE);
    }).detach();
    return request;
}

void ParentChannel::write(std::string_view bytes) const {
    if (!writeAll(bytes, [this](const char* data, size_t size) { return ::write(output_, data, size); }))
        std::_Exit(EXIT_FAILURE);
}

}  // namespace trammel
