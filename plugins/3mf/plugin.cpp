// The 3mf plugin.
#include "core/base/refusal.h"
#include "plugins/3mf/reader.h"
#include "plugins/3mf/writer.h"

namespace trammel::threemf {
namespace {

class ThreeMfPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        return catchRefusal([&] { read(request, sink); });
    }

    Result<> write(const ExportRequest& request, const ExportModel& model, Reporter& reporter) override {
        return catchRefusal([&] { threemf::write(request, model, reporter); });
    }
};

}  // namespace
}  // namespace trammel::threemf

TRAMMEL_PLUGIN(trammel::threemf::ThreeMfPlugin)
