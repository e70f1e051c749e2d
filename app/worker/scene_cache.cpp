#include "app/worker/scene_cache.h"

#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <random>

// An entry is: the records; for each dependency its path and its hash, each closed by a zero byte; and a Footer.

namespace trammel {
namespace {

namespace fs = std::filesystem;

struct Footer {
    uint64_t recordsLength;
    uint64_t checksum;  // of all that comes before it
};

std::string textOf(const XXH128_hash_t& hash) {
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

fs::file_time_type timeOf(const fs::path& file) {
    std::error_code error;
    return fs::last_write_time(file, error);
}

void trim(const fs::path& folder, uint64_t limit) {
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) files.emplace_back(timeOf(entry), entry);
    std::ranges::sort(files, std::greater());
    uint64_t total = 0;
    for (const auto& [time, file] : files) {
        const uint64_t size = fs::file_size(file, error);
        total += error ? 0 : size;
        if (total > limit) fs::remove(file, error);
    }
}

}  // namespace

std::string hashOf(std::string_view bytes) {
    return textOf(XXH3_128bits(bytes.data(), bytes.size()));
}

// Piece by piece, so that a large file does not pile up in memory.
std::string hashOfFile(const fs::path& file) {
    constexpr size_t kPiece = size_t{16} << 20;
    const Result<MappedFile> mapped = MappedFile::open(file);
    if (!mapped) return "";
    if (mapped->bytes().size() <= kPiece) return hashOf(mapped->bytes());
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    for (size_t start = 0; start < mapped->bytes().size(); start += kPiece) {
        const std::string_view piece = mapped->bytes().substr(start, kPiece);
        XXH3_128bits_update(state.get(), piece.data(), piece.size());
        mapped->release(piece);
    }
    return textOf(XXH3_128bits_digest(state.get()));
}

CacheEntry::CacheEntry(fs::path folder, const ImportRequest& request, std::string_view contentHash,
                       std::span<const fs::path> readers, uint64_t limit)
    : folder_(std::move(folder)),
      model_(request.file),
      modelTime_(timeOf(model_)),
      limit_(limit),
      checksum_(XXH3_createState(), XXH3_freeState) {
    // The file's name counts, since parts without a name are called after it.
    std::string key =
        fmt::format("{}/{}/{}/{}/{}/{}/{}", contentHash, model_.filename().string(), request.format,
                    request.tolerance.chord, request.tolerance.angle, request.tolerance.gap, request.encoding);
    for (const auto& [name, value] : request.options.values) key += fmt::format("{0}{1}{0}{2}", '\0', name, value);
    for (const fs::path& reader : readers) {
        std::error_code error;
        key += fmt::format("/{}/{}", fs::file_size(reader, error), timeOf(reader).time_since_epoch().count());
    }
    entry_ = folder_ / (hashOf(key) + ".scene");
    XXH3_64bits_reset(checksum_.get());
}

CacheEntry::~CacheEntry() {
    std::error_code error;
    if (!draft_.empty()) fs::remove(draft_, error);
}

std::optional<std::string_view> CacheEntry::load() {
    Result<MappedFile> mapped = MappedFile::open(entry_);
    if (!mapped || mapped->bytes().size() < sizeof(Footer)) return std::nullopt;
    stored_ = std::move(*mapped);
    const std::string_view bytes = stored_.bytes();
    const std::string_view body = bytes.substr(0, bytes.size() - sizeof(Footer));
    Footer footer{};
    std::memcpy(&footer, bytes.data() + body.size(), sizeof footer);
    if (footer.checksum != XXH3_64bits(bytes.data(), bytes.size() - sizeof footer.checksum)) return std::nullopt;
    if (footer.recordsLength > body.size() || !dependenciesHold(body.substr(footer.recordsLength))) return std::nullopt;
    std::error_code error;
    fs::last_write_time(entry_, fs::file_time_type::clock::now(), error);
    return body.substr(0, footer.recordsLength);
}

bool CacheEntry::dependenciesHold(std::string_view list) const {
    const auto take = [&list] {
        const std::string_view word = list.substr(0, list.find('\0'));
        list.remove_prefix(std::min(list.size(), word.size() + 1));
        return word;
    };
    while (!list.empty()) {
        const fs::path file = model_.parent_path() / take();
        if (hashOfFile(file) != take()) return false;
    }
    return true;
}

void CacheEntry::append(std::string_view records) {
    if (draft_.empty()) {
        std::error_code error;
        fs::create_directories(folder_, error);
        fs::permissions(folder_, fs::perms::owner_all, error);  // models are often confidential
        draft_ = fs::path(entry_).replace_extension(fmt::format("{:08x}.draft", std::random_device()()));
        out_.open(draft_, std::ios::binary);
    }
    write(records);
}

void CacheEntry::write(std::string_view bytes) {
    written_ += bytes.size();
    spoiled_ = spoiled_ || written_ > limit_;
    if (spoiled_) return;
    XXH3_64bits_update(checksum_.get(), bytes.data(), bytes.size());
    out_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
}

// Paths are kept relative, so that a copy of the model in another folder is checked against the files there.
// A result that lacks a file is not kept at all, since that file may turn up under any spelling.
void CacheEntry::dependOn(const fs::path& file, const std::string& hash) {
    spoiled_ = spoiled_ || hash.empty();
    const fs::path relative = file.lexically_proximate(model_.parent_path());
    dependencies_ += relative.string() + '\0' + hash + '\0';
}

void CacheEntry::commit() {
    if (draft_.empty()) return;
    const uint64_t recordsLength = written_;
    write(dependencies_);
    write({reinterpret_cast<const char*>(&recordsLength), sizeof recordsLength});
    const uint64_t checksum = XXH3_64bits_digest(checksum_.get());
    write({reinterpret_cast<const char*>(&checksum), sizeof checksum});
    out_.close();
    std::error_code error;
    if (out_ && !spoiled_ && timeOf(model_) == modelTime_) fs::rename(draft_, entry_, error);
    fs::remove(draft_, error);
    trim(folder_, limit_);
}

}  // namespace trammel
