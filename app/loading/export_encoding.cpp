#include "app/loading/export_encoding.h"

#include <unordered_map>

#include "core/base/bytes.h"
#include "core/base/overloaded.h"
#include "core/packet/encoding.h"

namespace trammel {
namespace {

class Gatherer {
public:
    Gatherer(const Scene& scene, const Snapshot& snapshot, const std::function<GeometryPtr(uint32_t)>& geometryOf)
        : scene_(scene), snapshot_(snapshot), geometryOf_(geometryOf) {}

    // kNoIndex if nothing at or below the item is wanted.
    uint32_t add(uint32_t index) {
        const Item& item = snapshot_[index];
        const Segment& content = scene_.content(item.segment);
        ExportPart part{content.name, content.properties, item.geometry ? geometryOf_(index) : nullptr};
        if (part.geometry) paint(item, part);
        std::string key =
            fmt::format("{}{}{}{}", bytesOf(content.id), bytesOf(part.color), part.colorBeatsFaces, !part.geometry);
        for (const uint32_t child : snapshot_.childrenOf(index)) {
            const uint32_t placed = add(child);
            if (placed == kNoIndex) continue;
            const Placement& last = part.placements.emplace_back(
                Placement{scene_.displayName(snapshot_[child].segment), placed, transformOf(child)});
            key += fmt::format("{}{}{}", bytesOf(snapshot_[child].segment), bytesOf(placed), bytesOf(last.transform));
        }
        if (!part.geometry && part.placements.empty()) return kNoIndex;
        const auto [entry, isNew] = known_.try_emplace(std::move(key), model.parts.size());
        if (isNew) model.parts.push_back(std::move(part));
        return entry->second;
    }

    ExportModel model;

private:
    static void paint(const Item& item, ExportPart& part) {
        const Look& look = *item.look;
        const double opacity = look.number(Attribute::Opacity);
        if (look[Attribute::Color].origin != Origin::Default || opacity < 1)
            part.color = look.color(Attribute::Color).withAlpha(std::max<uint8_t>(1, Color::toByte(opacity)));
        part.colorBeatsFaces = look.beatsFaces(Attribute::Color);
    }

    Mat4 transformOf(uint32_t index) const {
        const Segment& step = scene_[snapshot_[index].segment];
        const Mat4 own = step.isInclude() ? step.transform * scene_[step.target].transform : step.transform;
        const std::map<Path, Mat4>& moves = snapshot_.arrangement().moves;
        const auto move = snapshot_[index].moved ? moves.find(snapshot_.pathOf(index)) : moves.end();
        return move != moves.end() ? move->second * own : own;
    }

    const Scene& scene_;
    const Snapshot& snapshot_;
    const std::function<GeometryPtr(uint32_t)>& geometryOf_;
    std::unordered_map<std::string, uint32_t> known_;
};

}  // namespace

ExportModel exportModelOf(const Scene& scene, const Snapshot& snapshot, uint32_t top,
                          const std::function<GeometryPtr(uint32_t item)>& geometryOf) {
    Gatherer gatherer(scene, snapshot, geometryOf);
    if (gatherer.add(top) == kNoIndex) return {};
    if (top != 0) return std::move(gatherer.model);
    ExportPart& whole = gatherer.model.parts.back();
    whole.name.clear();
    whole.properties.clear();
    if (whole.placements.size() == 1 && whole.placements[0].transform == Mat4(1)) gatherer.model.parts.pop_back();
    return std::move(gatherer.model);
}

ExportModel modelBelow(const ExportModel& model, uint32_t part) {
    ExportModel below{{}, model.up};
    std::unordered_map<uint32_t, uint32_t> numbers;
    const std::function<uint32_t(uint32_t)> add = [&](uint32_t index) {
        if (const auto known = numbers.find(index); known != numbers.end()) return known->second;
        ExportPart copy = model.parts[index];
        for (Placement& placement : copy.placements) placement.part = add(placement.part);
        below.parts.push_back(std::move(copy));
        return numbers[index] = static_cast<uint32_t>(below.parts.size() - 1);
    };
    add(part);
    return below;
}

// A part is a segment of the library, followed by its includes and its geometry. Targets count parts, not segments.
std::string encodeExportModel(const ExportModel& model) {
    std::string records;
    appendRecord(records, ModelPacket{{}, model.up});
    std::map<EncodedImage, uint32_t> images;
    const auto numberOf = [&](const EncodedImage& image) {
        if (!image) return kNoIndex;
        const auto [entry, isNew] = images.try_emplace(image, images.size());
        if (isNew) appendRecord(records, ImagePacket{*image});
        return entry->second;
    };
    for (const ExportPart& part : model.parts) {
        SegmentPacket segment{.parent = kLibrarySegment, .name = part.name, .properties = part.properties};
        segment.attributes.exchange(Attribute::Color, Setting{part.color, part.colorBeatsFaces});
        appendRecord(records, std::move(segment));
        for (const auto& [name, placed, transform] : part.placements)
            appendRecord(records, SegmentPacket{.target = placed, .name = name, .transform = transform});
        if (!part.geometry) continue;
        GeometryPacket packet{kNoSegment, *part.geometry};
        for (Finish& finish : packet.geometry.shell.finishes) {
            finish.colorMap.image = numberOf(finish.colorImage);
            finish.normalMap.image = numberOf(finish.normalImage);
        }
        appendRecord(records, std::move(packet));
    }
    return records;
}

Result<ExportModel> decodeExportModel(std::string_view records) {
    ExportModel model;
    std::vector<EncodedImage> images;
    const Overloaded take{
        [&](ModelPacket& packet) { model.up = packet.up; },
        [&](ImagePacket& image) { images.push_back(std::make_shared<std::string>(std::move(image.bytes))); },
        [&](SegmentPacket& segment) {
            if (const Setting* color = segment.attributes.find(Attribute::Color)) {
                model.parts.push_back(
                    {segment.name, segment.properties, nullptr, std::get<Color>(color->value), color->locked});
            } else {
                model.parts.back().placements.push_back({segment.name, segment.target, segment.transform});
            }
        },
        [&](GeometryPacket& packet) {
            attachImages(packet.geometry, images);
            model.parts.back().geometry = share(std::move(packet.geometry));
        },
        [](auto&) {},
    };
    return decodeRecords(records, [&](Packet packet) { return std::visit(take, packet), Result<>(); }).transform([&] {
        return std::move(model);
    });
}

}  // namespace trammel
