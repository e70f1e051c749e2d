// Reads and writes ZIP archives. A failure throws a Refusal.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>

struct zip;  // NOLINT(readability-identifier-naming): libzip's name

namespace trammel {

class ZipFile {
public:
    // It refuses an archive that says it unpacks too far, and an entry that is larger than it says.
    explicit ZipFile(const std::filesystem::path& file);

    size_t size() const;
    std::string nameOf(size_t entry) const;

    // In either letter case, and with or without a slash in front.
    std::optional<size_t> find(std::string_view name) const;

    void read(size_t entry, const std::function<void(std::string_view piece)>& use) const;
    std::string read(size_t entry) const;

private:
    std::shared_ptr<zip> archive_;
};

struct ZipEntry {
    std::string name;
    std::string_view content;
};

void writeZip(const std::filesystem::path& file, std::span<const ZipEntry> entries);

}  // namespace trammel
