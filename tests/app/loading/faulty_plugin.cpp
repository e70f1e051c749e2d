// An importer that goes wrong halfway, in the manner that the file's name says.
#include <csignal>
#include <cstdio>
#include <thread>

#include "core/geometry/bare_mesh.h"
#include "core/plugin/plugin.h"

namespace trammel {
namespace {

// What only a plugin from outside uses: a style, a level of detail and options.
void emitRich(const ImportRequest& request, ImportSink& sink) {
    SegmentPacket style{.parent = kLibrarySegment};
    style.attributes.setColor(Color::fromHex(0x00FF00));
    const SegmentNumber styled =
        sink.addSegment({.role = Role::Part, .name = request.options.text("label"), .style = sink.addSegment(style)});
    const auto size = static_cast<float>(request.options.number("size"));
    Geometry geometry =
        geometryFromMesh({.positions = {{0, 0, 0}, {size, 0, 0}, {0, size, 0}}, .triangles = {{0, 1, 2}}});
    geometry.levels = {{0.5, geometry.shell}};
    sink.send(GeometryPacket{styled, geometry});
}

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
        while (fault == "spin") sink.progress(0.5);
        for (std::vector<std::string> hoard; fault == "hoard";) hoard.emplace_back(size_t{1} << 20, 'x');
        while (fault == "flood") sink.addImage(std::string(size_t{1} << 20, 'x'));
        if (fault == "cycle") sink.addSegment({.parent = part, .target = part});
        if (fault == "askew") sink.addSegment({.transform = Mat4(NAN)});
        if (fault == "rich") return emitRich(request, sink), Result<>();
        if (fault == "chatter") {
            std::puts("Reading...");
            std::fflush(stdout);
        }
        Geometry geometry{.points = {{Vec3f(0)}}};
        if (fault == "nonsense") geometry.shell.triangles = {{0, 1, 2}};
        if (fault == "nan") geometry.points.positions = {Vec3f(NAN)};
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
