#include "core/packet/scene_packets.h"

namespace trammel {
namespace {

constexpr auto kFirstId = static_cast<uint32_t>(Scene::kStyles) + 1;

SegmentNumber numberOf(SegmentId id) {
    if (id == SegmentId::None) return kNoSegment;
    if (id == Scene::kModel || id == Scene::kLibrary) return id == Scene::kModel ? kModelSegment : kLibrarySegment;
    return static_cast<uint32_t>(id) - kFirstId + kFirstSegment;
}

}  // namespace

void emitScene(const Scene& scene, const ImportReport& report, const std::function<void(const Packet&)>& send) {
    send(ModelPacket{scene[Scene::kModel].properties, report.up});
    for (const SourcePacket& source : report.sources) send(source);
    for (const EncodedImage& image : report.images) send(ImagePacket{*image});
    std::vector<const Segment*> segments{&scene[Scene::kModel]};
    for (uint32_t id = kFirstId; id < scene.idLimit(); ++id) {
        const Segment& s = *segments.emplace_back(&scene[static_cast<SegmentId>(id)]);
        send(SegmentPacket{numberOf(s.parent), numberOf(s.target), s.role, s.name, s.transform, s.attributes,
                           s.properties, numberOf(s.style)});
    }
    for (const Segment* segment : segments) {
        for (const auto& [path, attributes] : segment->overrides) {
            OverridePacket packet{numberOf(segment->id), {}, attributes};
            for (const SegmentId step : path) packet.path.push_back(numberOf(step));
            send(packet);
        }
    }
    for (const Segment* segment : segments) {
        if (segment->geometry) send(GeometryPacket{numberOf(segment->id), *segment->geometry});
    }
    for (const std::string& warning : report.warnings) send(WarningPacket{warning});
    for (const UnknownPacket& unknown : report.unknown) send(unknown);
}

}  // namespace trammel
