// A STEP file and those that it links, as a tree of segments and a list of bodies yet to be meshed.
#pragma once

#include "core/plugin/plugin.h"
#include "plugins/step/structure/catalog.h"
#include "plugins/step/structure/styles.h"

namespace trammel::step {

inline constexpr size_t kMaxLinkedFiles = 50'000;

struct ModelFile {
    Source source;
    Styles styles{source};
    std::vector<Product> products = readCatalog(source);
};

struct Model {
    // Its source number is its place in `bodies`, counted from 1.
    struct PlacedBody {
        const ModelFile* file;
        const Body* body;
        Units units;
        SegmentNumber segment;

        Space space() const { return {file->source.file, units}; }
    };

    std::vector<std::unique_ptr<ModelFile>> files;
    Properties properties;
    std::vector<SegmentPacket> segments;  // numbered from kFirstSegment on
    std::vector<OverridePacket> overrides;
    std::vector<PlacedBody> bodies;
    std::vector<GeometryPacket> annotations;
    std::vector<ViewPacket> views;
    std::vector<Range> parts;  // of bodies, which share a tolerance
    std::vector<std::string> warnings;
    std::vector<std::filesystem::path> dependencies;
};

Result<Model> readModel(const ImportRequest& request, bool withPmi = false);

}  // namespace trammel::step
