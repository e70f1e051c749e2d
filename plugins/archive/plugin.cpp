// The archive plugin: it unpacks ZIP and gzip.
#include "core/plugin/plugin.h"

#include <zlib.h>

#include "core/base/ascii.h"
#include "core/base/refusal.h"
#include "core/plugin/output_file.h"
#include "core/plugin/packing.h"
#include "plugins/archive/zip_file.h"

namespace trammel {
namespace {

namespace fs = std::filesystem;

void finish(OutputFile& out) {
    if (auto closed = out.close(); !closed) refuse("it cannot be unpacked ({})", closed.error().message);
}

// No name leads out of the folder, and every entry becomes an ordinary file.
void unzip(const fs::path& file, const fs::path& folder) {
    const ZipFile archive(file);
    for (size_t entry = 0; entry < archive.size(); ++entry) {
        std::string name = archive.nameOf(entry);
        std::ranges::replace(name, '\\', '/');
        fs::path path = folder;
        for (const fs::path& word : fs::path(name).relative_path()) {
            if (word != ".." && word != ".") path /= word;
        }
        if (name.ends_with('/') || path == folder) continue;
        std::error_code error;
        fs::create_directories(path.parent_path(), error);
        OutputFile out(path);
        archive.read(entry, [&](std::string_view piece) { out.write(piece); });
        finish(out);
    }
}

void gunzip(const fs::path& file, const fs::path& folder) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> in(gzopen(file.c_str(), "rb"), gzclose);
    if (!in) refuse("it cannot be read");
    OutputFile out(folder / (lowerAscii(file.extension().string()) == ".gz" ? file.stem() : file.filename()));
    std::string piece(size_t{1} << 18, '\0');
    size_t room = unpackingLimit(fs::file_size(file));
    for (int got = 0; (got = gzread(in.get(), piece.data(), piece.size())) > 0; room -= got) {
        if (static_cast<size_t>(got) > room) throw Refusal(unpacksTooFar().error().message);
        out.write(std::string_view(piece).substr(0, got));
    }
    int status = Z_OK;
    gzerror(in.get(), &status);
    if (status != Z_OK) refuse("{}", status == Z_BUF_ERROR ? "it is cut short" : "its compressed data is damaged");
    finish(out);
}

class ArchivePlugin final : public Plugin {
public:
    Result<> unpack(const ImportRequest& request, const fs::path& folder) override {
        return catchRefusal([&] { (request.format == "ZIP" ? unzip : gunzip)(request.file, folder); });
    }
};

}  // namespace
}  // namespace trammel

TRAMMEL_PLUGIN(trammel::ArchivePlugin)
