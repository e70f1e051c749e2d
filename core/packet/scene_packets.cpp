#include "core/packet/scene_packets.h"

namespace trammel {
namespace {

using Send = std::function<void(const Packet&)>;

// Segments go in the order of their ids, but for those that an earlier one needs.
class SceneEmitter {
public:
    SceneEmitter(const Scene& scene, const Send& send)
        : scene_(scene), send_(send), numbers_(scene.idLimit()), places_(scene.idLimit()) {
        numberOf(Scene::kModel) = kModelSegment;
        numberOf(Scene::kLibrary) = numberOf(Scene::kStyles) = kLibrarySegment;
        for (uint32_t id = 0; id < scene.idLimit(); ++id) {
            if (const Segment* segment = scene.find(static_cast<SegmentId>(id))) segments_.push_back(segment);
        }
        for (const Segment* segment : segments_) {
            for (uint32_t place = 0; const SegmentId child : segment->children)
                places_[static_cast<size_t>(child)] = place++;
        }
    }

    void run(std::span<const EncodedImage> images) {
        for (const EncodedImage& image : images) numberImage(image);
        for (const Segment* segment : segments_) {
            if (segment->id != Scene::kRoot) emitSegment(segment->id);
        }
        for (const Segment* segment : segments_) emitOverrides(*segment);
        for (const Segment* segment : segments_) {
            if (segment->geometry) emitGeometry(*segment);
        }
    }

private:
    SegmentNumber& numberOf(SegmentId id) { return numbers_[static_cast<size_t>(id)]; }

    SegmentNumber emitSegment(SegmentId id) {
        if (id == SegmentId::None || numberOf(id) != kNoSegment) return numberOf(id);
        const Segment& s = scene_[id];
        SegmentPacket packet{emitSegment(s.parent), emitSegment(s.target), s.role, s.name, s.transform, s.attributes,
                             s.properties,          emitSegment(s.style),  id};
        std::vector<uint32_t>& siblings = sentPlaces_[s.parent];
        const uint32_t place = places_[static_cast<size_t>(id)];
        const auto inserted = siblings.insert(std::ranges::lower_bound(siblings, place), place);
        packet.position = static_cast<uint32_t>(inserted - siblings.begin());
        send_(packet);
        return numberOf(id) = next_++;
    }

    void emitOverrides(const Segment& segment) {
        for (const auto& [path, attributes] : segment.overrides) {
            if (!std::ranges::all_of(path, [&](SegmentId step) { return scene_.find(step) != nullptr; })) continue;
            OverridePacket packet{numberOf(segment.id), {}, attributes};
            for (const SegmentId step : path) packet.path.push_back(numberOf(step));
            send_(packet);
        }
    }

    uint32_t numberImage(const EncodedImage& image) {
        if (!image) return kNoIndex;
        const auto [entry, isNew] = images_.try_emplace(image.get(), images_.size());
        if (isNew) send_(ImagePacket{*image});
        return entry->second;
    }

    void emitGeometry(const Segment& segment) {
        Packet packet = GeometryPacket{numberOf(segment.id), *segment.geometry};
        for (Finish& finish : std::get<GeometryPacket>(packet).geometry.shell.finishes) {
            finish.colorMap.image = numberImage(finish.colorImage);
            finish.normalMap.image = numberImage(finish.normalImage);
        }
        send_(packet);
    }

    const Scene& scene_;
    const Send& send_;
    std::vector<const Segment*> segments_;
    std::vector<SegmentNumber> numbers_;  // by id
    std::vector<uint32_t> places_;        // by id, among its siblings
    std::map<SegmentId, std::vector<uint32_t>> sentPlaces_;
    std::map<const std::string*, uint32_t> images_;
    SegmentNumber next_ = kFirstSegment;
};

}  // namespace

void emitScene(const Scene& scene, const ImportReport& report, const Send& send) {
    send(ModelPacket{scene[Scene::kModel].properties, report.up, scene[Scene::kModel].attributes});
    for (const SourcePacket& source : report.sources) send(source);
    SceneEmitter(scene, send).run(report.images);
    for (const std::string& warning : report.warnings) send(WarningPacket{warning});
    for (const UnknownPacket& unknown : report.unknown) send(unknown);
}

}  // namespace trammel
