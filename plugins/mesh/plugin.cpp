// The mesh plugin: STL, OBJ, PLY and OFF.
#include "core/base/refusal.h"
#include "core/system/text_encoding.h"
#include "plugins/mesh/obj_reader.h"
#include "plugins/mesh/off_reader.h"
#include "plugins/mesh/ply_reader.h"
#include "plugins/mesh/stl_reader.h"
#include "plugins/mesh/writers.h"

namespace trammel::meshes {
namespace {

class MeshPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        const Result<MappedFile> file = MappedFile::open(request.file);
        if (!file) return fail(file.error());
        const auto emit = [&](MeshObjects objects) {
            file->release(file->bytes());
            return emitObjects(std::move(objects), request, sink);
        };
        if (request.format == "STL") return readStl(*file).and_then(emit);
        std::string storage;
        const std::string_view text = withoutByteOrderMark(file->bytes(), storage);
        Links links(request, sink);
        if (request.format == "PLY") return readPly(text, links).and_then(emit);
        if (request.format == "OFF") return readOff(text).and_then(emit);
        return catchRefusal([&] { readObj(text, *file, request, sink); });
    }

    Result<> write(const ExportRequest& request, const ExportModel& model, Reporter& reporter) override {
        return (request.format == "STL"   ? writeStl
                : request.format == "OBJ" ? writeObj
                                          : writePly)(request, model, reporter);
    }
};

}  // namespace
}  // namespace trammel::meshes

TRAMMEL_PLUGIN(trammel::meshes::MeshPlugin)
