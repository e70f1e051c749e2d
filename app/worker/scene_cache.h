// Keeps the packets of files that were read, so that opening one again costs only a hash of it. The cache is
// disposable: whatever goes wrong with it, the file is simply read again.
#pragma once

#include <fstream>
#include <memory>
#include <optional>

#include "core/plugin/plugin.h"
#include "core/system/system.h"

struct XXH3_state_s;  // NOLINT(readability-identifier-naming): xxHash's name

namespace trammel {

inline constexpr uint64_t kDefaultCacheLimit = uint64_t{2} << 30;

std::string hashOf(std::string_view bytes);

// Empty if it cannot be read.
std::string hashOfFile(const std::filesystem::path& file);

// The entry for one file's content under one request and one build of the readers.
class CacheEntry {
public:
    // `readers` are the programs and libraries whose results these are.
    CacheEntry(std::filesystem::path folder, const ImportRequest& request, std::string_view contentHash,
               std::span<const std::filesystem::path> readers, uint64_t limit = kDefaultCacheLimit);
    CacheEntry(const CacheEntry&) = delete;
    CacheEntry& operator=(const CacheEntry&) = delete;
    ~CacheEntry();

    // The stored records, if they are whole and every file that they depend on is unchanged.
    std::optional<std::string_view> load();

    void append(std::string_view records);
    void dependOn(const std::filesystem::path& file, const std::string& hash);

    // Puts what was appended in place in one step, and drops the least recently used entries beyond the limit.
    void commit();

private:
    void write(std::string_view bytes);
    bool dependenciesHold(std::string_view list) const;

    std::filesystem::path folder_;
    std::filesystem::path model_;
    std::filesystem::file_time_type modelTime_;
    std::filesystem::path entry_;
    std::filesystem::path draft_;
    uint64_t limit_;
    MappedFile stored_;
    std::ofstream out_;
    std::shared_ptr<XXH3_state_s> checksum_;
    std::string dependencies_;
    uint64_t written_ = 0;
    bool spoiled_ = false;
};

}  // namespace trammel
