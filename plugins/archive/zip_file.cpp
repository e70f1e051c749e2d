#include "plugins/archive/zip_file.h"

#include <zip.h>

#include "core/base/refusal.h"
#include "core/plugin/packing.h"

namespace trammel {
namespace {

zip_stat_t statusOf(zip* archive, size_t entry) {
    zip_stat_t status;
    if (zip_stat_index(archive, entry, 0, &status) != 0) refuse("it is damaged ({})", zip_strerror(archive));
    return status;
}

}  // namespace

ZipFile::ZipFile(const std::filesystem::path& file) {
    zip* const opened = zip_open(file.c_str(), ZIP_RDONLY, nullptr);
    if (opened == nullptr) refuse("it is cut short, or is no ZIP archive");
    archive_ = {opened, zip_discard};
    if (size() > kMaxArchiveEntries) refuse("it holds more than {} files", kMaxArchiveEntries);
    size_t room = unpackingLimit(std::filesystem::file_size(file));
    for (size_t entry = 0; entry < size(); ++entry) {
        const size_t needed = statusOf(opened, entry).size;
        if (needed > room) throw Refusal(unpacksTooFar().error().message);
        room -= needed;
    }
}

size_t ZipFile::size() const {
    return static_cast<size_t>(zip_get_num_entries(archive_.get(), 0));
}

std::string ZipFile::nameOf(size_t entry) const {
    return statusOf(archive_.get(), entry).name;
}

std::optional<size_t> ZipFile::find(std::string_view name) const {
    const std::string plain(name.substr(name.starts_with('/') ? 1 : 0));
    const zip_int64_t entry = zip_name_locate(archive_.get(), plain.c_str(), ZIP_FL_NOCASE);
    return entry >= 0 ? std::optional<size_t>(entry) : std::nullopt;
}

void ZipFile::read(size_t entry, const std::function<void(std::string_view piece)>& use) const {
    constexpr size_t kPiece = size_t{1} << 18;
    const zip_stat_t status = statusOf(archive_.get(), entry);
    if (status.encryption_method != ZIP_EM_NONE) refuse("it is encrypted");
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), entry, 0),
                                                                  zip_fclose);
    if (!file) refuse("its entry {} cannot be read ({})", status.name, zip_strerror(archive_.get()));
    std::string piece(std::min<size_t>(kPiece, status.size + 1), '\0');
    for (size_t left = status.size;;) {
        const zip_int64_t got = zip_fread(file.get(), piece.data(), piece.size());
        if (got < 0 || static_cast<size_t>(got) > left) refuse("its entry {} is damaged", status.name);
        if (got == 0) return;
        use(std::string_view(piece).substr(0, got));
        left -= got;
    }
}

std::string ZipFile::read(size_t entry) const {
    std::string content;
    content.reserve(statusOf(archive_.get(), entry).size);
    read(entry, [&](std::string_view piece) { content += piece; });
    return content;
}

void writeZip(const std::filesystem::path& file, std::span<const ZipEntry> entries) {
    constexpr int kPackingLevel = 3;
    std::unique_ptr<zip, decltype(&zip_discard)> archive(zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
                                                         zip_discard);
    if (!archive) refuse("the archive cannot be made");
    for (const auto& [name, content] : entries) {
        zip_source_t* const source = zip_source_buffer(archive.get(), content.begin(), content.size(), 0);
        const zip_int64_t entry = zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (entry < 0 || zip_set_file_compression(archive.get(), entry, ZIP_CM_DEFLATE, kPackingLevel) != 0)
            refuse("{}", zip_strerror(archive.get()));
    }
    if (zip_close(archive.get()) != 0) refuse("{}", zip_strerror(archive.get()));
    static_cast<void>(archive.release());  // NOLINT(bugprone-unused-return-value): closing has freed it
}

}  // namespace trammel
