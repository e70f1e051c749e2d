// Files, folders and libraries on POSIX systems.
#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <sstream>

#include "core/system/system.h"

namespace trammel {
namespace {

std::string errorText(int code) {
    return std::generic_category().message(code);
}

std::filesystem::path userFolder(const char* variable, const char* inHome) {
    const char* given = std::getenv(variable);
    if (given != nullptr && given[0] == '/') return std::filesystem::path(given) / "trammel";
    const char* home = std::getenv("HOME");
    return home != nullptr && home[0] == '/' ? std::filesystem::path(home) / inHome / "trammel" : "";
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

void MappedFile::release(std::string_view part) const {
    const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
    const size_t start = reinterpret_cast<uintptr_t>(part.data()) - reinterpret_cast<uintptr_t>(data_.get());
    if (start > size_ || part.size() > size_ - start) return;
    madvise(const_cast<char*>(data_.get()) + start / page * page, (part.size() + start % page) / page * page,
            MADV_DONTNEED);
}

void adviseLargePages(void* block, size_t size) {
    const size_t before = reinterpret_cast<uintptr_t>(block) % static_cast<size_t>(sysconf(_SC_PAGESIZE));
    madvise(static_cast<char*>(block) - before, size + before, MADV_HUGEPAGE);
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

Result<> makePrivateFolder(const std::filesystem::path& folder) {
    if (mkdir(folder.c_str(), S_IRWXU) == 0) return {};
    const int error = errno;
    struct stat status{};
    if (lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid()) return {};
    return fail("no folder can be made in {} ({})", folder.parent_path().string(), errorText(error));
}

std::filesystem::path cacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path dataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

// A relative folder on the path would follow the working directory, which is often the model's.
std::filesystem::path findProgram(const std::string& name) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(name.starts_with('/') ? "/" : path != nullptr ? path : "");
    for (std::string folder; std::getline(folders, folder, kPathListSeparator);) {
        std::filesystem::path file = std::filesystem::path(folder) / name;
        std::error_code error;
        if (file.is_absolute() && is_regular_file(file, error) && access(file.c_str(), X_OK) == 0) return file;
    }
    return {};
}

}  // namespace trammel
