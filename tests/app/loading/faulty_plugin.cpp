// An importer that goes wrong halfway, in the manner that the file's name says.
#include <csignal>
#include <cstdio>
#include <thread>

#include "core/plugin/plugin.h"

namespace trammel {
namespace {

class FaultyPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        const std::string fault = request.file.stem().string();
        const SegmentNumber part = sink.addSegment({.role = Role::Part});
        sink.progress(0.5);
        if (fault == "crash") std::raise(SIGKILL);  // unlike a real crash, this leaves no core dump behind
        if (fault == "exit") std::_Exit(0);
        if (fault == "throw") throw std::runtime_error("out of range");
        if (fault == "hang") std::this_thread::sleep_for(std::chrono::hours(1));
        if (fault == "chatter") {
            std::puts("Reading...");
            std::fflush(stdout);
        }
        Geometry geometry{.points = {{Vec3f(0)}}};
        if (fault == "nonsense") geometry.shell.triangles = {{0, 1, 2}};
        if (fault == "unmeshed") {
            geometry.shell.faces = {{.source = 42}};
            const std::vector<Vec3f> border{{0, 0, 0}, {10, 0, 0}, {0, 10, 0}, {0, 0, 0}};
            addCurve(geometry.lines, border).leftFace = 0;
        }
        if (fault != "nothing") sink.send(GeometryPacket{part, geometry});
        return {};
    }
};

}  // namespace
}  // namespace trammel

TRAMMEL_PLUGIN(trammel::FaultyPlugin)
