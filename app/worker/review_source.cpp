#include "app/worker/review_source.h"

#include <algorithm>
#include <fstream>
#include <random>

namespace trammel {

namespace fs = std::filesystem;

Result<ExactShapes> bodiesOf(const ReviewFile& review, std::span<const ShapeName> names) {
    ExactShapes shapes;
    for (const ShapeName& name : names) {
        const Chunk* chunk = review.find(ChunkKind::Body, std::to_string(name.body));
        if (chunk == nullptr || shapes.contains({name.body})) continue;
        Result<std::string> brep = chunk->unpack();
        if (!brep) return fail(brep.error());
        shapes[{name.body}] = {ExactShape::Format::Brep, std::move(*brep)};
    }
    return shapes;
}

Result<fs::path> unpackSources(const ReviewFile& review, const WorkerRequest& request) {
    if (request.sources.empty()) return fail("it was saved without its source");
    if (auto made = makePrivateFolder(request.scratch); !made) return fail(made.error());
    // Sources may lie in folders above the model's, so that goes deep enough for them all.
    constexpr ptrdiff_t kMostStepsUp = 64;
    const auto stepsUp = [](const SourcePacket& s) {
        return std::ranges::count(fs::path(s.file).lexically_normal(), "..");
    };
    const ptrdiff_t depth = std::min(stepsUp(std::ranges::max(request.sources, {}, stepsUp)), kMostStepsUp);
    fs::path folder = request.scratch / "model";
    for (ptrdiff_t i = 0; i < depth; ++i) folder /= "below";
    fs::create_directories(folder);
    for (const SourcePacket& source : request.sources) {
        const fs::path name = fs::path(source.file).lexically_normal();
        if (source.hash.empty() || name.empty() || name.has_root_path() || stepsUp(source) > depth) continue;
        if (fs::exists(folder / name)) continue;
        const Chunk* chunk = review.find(ChunkKind::Source, source.file);
        if (chunk == nullptr) return fail("it was saved without its source");
        const Result<std::string> content = chunk->unpack();
        if (!content) return fail(content.error());
        // Other workers may be reading the folder, so a file appears there whole.
        const fs::path draft = request.scratch / std::to_string(std::random_device()());
        std::ofstream out(draft, std::ios::binary);
        if (!(out << *content << std::flush))
            return fail("there is no room in {} to unpack its source", request.scratch.parent_path().string());
        fs::create_directories((folder / name).parent_path());
        fs::rename(draft, folder / name);
    }
    return folder / fs::path(request.sources.front().file).filename();
}

}  // namespace trammel
