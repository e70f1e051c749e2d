// The gltf plugin: glTF 2 and GLB.
#include "core/base/refusal.h"
#include "plugins/gltf/reader.h"
#include "plugins/gltf/writer.h"

namespace trammel::gltf {
namespace {

class GltfPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        return catchRefusal([&] { read(request, sink); });
    }

    Result<> write(const ExportRequest& request, const ExportModel& model, Reporter& reporter) override {
        return gltf::write(request, model, reporter);
    }
};

}  // namespace
}  // namespace trammel::gltf

TRAMMEL_PLUGIN(trammel::gltf::GltfPlugin)
