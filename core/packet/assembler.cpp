#include "core/packet/assembler.h"

#include <algorithm>

#include "core/base/overloaded.h"
#include "core/review/review_encoding.h"

namespace trammel {
namespace {

// Ids are not used again, so scripts may leave many gaps.
constexpr uint64_t kMaxIds = 100'000'000;

// Finds how large the tree would be with its includes unfolded, without unfolding it.
class Unfolding {
public:
    explicit Unfolding(const Scene& scene) : scene_(scene), sizes_(scene.idLimit()) {}

    Result<> check() {
        const Size size = sizeOf(Scene::kModel, 0);
        if (size.depth > kMaxNesting) return fail("its assemblies are nested more than {} deep", kMaxNesting);
        if (size.count > kMaxOccurrences)
            return fail("it places more than {} million parts", kMaxOccurrences / 1'000'000);
        return {};
    }

private:
    struct Size {
        uint64_t count = 0;
        size_t depth = 0;
    };

    Size sizeOf(SegmentId id, size_t level) {
        if (level > kMaxNesting) return {1, level};
        const Segment& content = scene_.content(id);
        Size& size = sizes_[static_cast<size_t>(content.id)];
        if (size.count > 0) return size;
        size.count = 1;
        for (const SegmentId child : content.children) {
            const Size below = sizeOf(child, level + 1);
            size = {std::min(size.count + below.count, kMaxOccurrences + 1), std::max(size.depth, below.depth + 1)};
        }
        return size;
    }

    const Scene& scene_;
    std::vector<Size> sizes_;
};

}  // namespace

Result<> checkUnfolding(const Scene& scene) {
    return Unfolding(scene).check();
}

Result<> Assembler::add(std::span<Packet> packets) {
    Transaction transaction(scene_);
    const size_t segmentsBefore = ids_.size();
    Result<> result;
    for (size_t i = 0; result && i < packets.size(); ++i) result = addOne(transaction, packets[i]);
    if (result && ids_.size() > segmentsBefore) result = checkUnfolding(scene_);
    if (result) {
        transaction.commit();
    } else {
        ids_.resize(segmentsBefore);
    }
    return result;
}

Result<> Assembler::addOne(Transaction& transaction, Packet& packet) {
    Result<> result;
    std::visit(Overloaded{
                   [&](ModelPacket& model) {
                       report_.up = model.up == UpAxis::Y ? UpAxis::Y : UpAxis::Z;
                       report_.filters.invisible.included = splitNames(model.hiddenNames);
                       result = transaction.apply(SetProperties{Scene::kModel, std::move(model.properties)});
                       for (const auto& [attribute, setting] : model.attributes) {
                           if (result) result = transaction.apply(SetAttribute{Scene::kModel, attribute, setting});
                       }
                   },
                   [&](SegmentPacket& segment) { result = addSegment(transaction, segment); },
                   [&](OverridePacket& override) { result = addOverride(transaction, override); },
                   [&](GeometryPacket& geometry) { result = addGeometry(transaction, geometry); },
                   [&](ImagePacket& image) {
                       report_.images.push_back(std::make_shared<std::string>(std::move(image.bytes)));
                   },
                   [&](ProgressPacket& progress) { report_.progress = std::max(report_.progress, progress.fraction); },
                   [&](WarningPacket& warning) { report_.warnings.push_back(std::move(warning.sentence)); },
                   [&](CountPacket& count) { report_.counts[count.name] += count.count; },
                   [&](SourcePacket& source) { report_.sources.push_back(std::move(source)); },
                   [&](LayoutPacket& layout) { result = addLayout(transaction, layout); },
                   [&](ViewPacket& view) { result = addView(transaction, view); },
                   [&](ReviewPacket& review) { result = addReview(transaction, review); },
                   [&](UnknownPacket& unknown) { report_.unknown.push_back(std::move(unknown)); },
                   [](auto&) {},
               },
               packet);
    return result;
}

Result<> Assembler::addSegment(Transaction& transaction, SegmentPacket& packet) {
    if (packet.target >= ids_.size()) return fail("an include refers to a segment that does not exist");
    if (packet.style >= ids_.size()) return fail("a segment refers to a style that does not exist");
    if (packet.role > Role::Body) return fail("a segment has an unknown role");
    if (static_cast<uint64_t>(packet.id) > kMaxIds) return fail("a segment has an id that is too large");
    const SegmentId id = packet.id != SegmentId::None ? packet.id : static_cast<SegmentId>(scene_.idLimit());
    return transaction
        .apply(InsertSegment{{.id = id,
                              .parent = idOf(packet.parent),
                              .target = idOf(packet.target),
                              .style = idOf(packet.style),
                              .role = packet.role,
                              .name = std::move(packet.name),
                              .transform = packet.transform,
                              .attributes = std::move(packet.attributes),
                              .properties = std::move(packet.properties)},
                             packet.position})
        .transform([&] { ids_.push_back(id); });
}

Result<> Assembler::addGeometry(Transaction& transaction, GeometryPacket& packet) {
    if (packet.segment < kFirstSegment) return fail("a geometry belongs to no segment");
    attachImages(packet.geometry, report_.images);
    return transaction.apply(SetGeometry{idOf(packet.segment), share(std::move(packet.geometry))});
}

Result<> Assembler::addLayout(Transaction& transaction, const LayoutPacket& packet) {
    constexpr size_t kMostLayouts = 1000;
    const Segment* segment = scene_.find(idOf(packet.segment));
    if (segment == nullptr || segment->parent != Scene::kModel) return fail("a layout is no child of the model");
    auto review = std::make_shared<Review>(*scene_.review());
    if (review->layouts.size() == kMostLayouts) return fail("it has more than {} layouts", kMostLayouts);
    review->layouts.push_back({segment->name, {segment->id}, packet.isFlat || packet.isPaper, packet.isPaper});
    for (const ViewportRecord& viewport : packet.viewports)
        review->layouts.back().windows.push_back({.outline = viewport.outline,
                                                  .shows = {idOf(viewport.shows)},
                                                  .camera = Camera{viewport.target, viewport.axes, viewport.height},
                                                  .isOpaque = false,
                                                  .isOnPaper = true,
                                                  .hiddenNames = splitNames(viewport.hiddenNames)});
    return transaction.apply(SetReview{std::move(review)});
}

Result<> Assembler::addView(Transaction& transaction, const ViewPacket& packet) {
    constexpr size_t kMostViews = 1000;
    auto review = std::make_shared<Review>(*scene_.review());
    const Camera camera{packet.target, packet.axes, packet.height};
    if (!camera.isSound() || review->views.size() == kMostViews) return {};
    review->views.push_back(
        {.name = packet.name,
         .camera = camera,
         .filters = {.invisible = {splitNames(packet.hiddenNames), splitNames(packet.sparedNames)}}});
    return transaction.apply(SetReview{std::move(review)});
}

Result<> Assembler::addReview(Transaction& transaction, const ReviewPacket& packet) {
    Result<ReviewState> state = decodeReview(packet.state);
    if (!state) return fail(state.error());
    report_.chord = state->chord;
    report_.camera = state->camera;
    report_.filters = std::move(state->filters);
    report_.style = std::move(state->style);
    if (auto set = transaction.apply(SetReview{std::make_shared<Review>(std::move(state->review))}); !set) return set;
    return transaction.apply(SetArrangement{std::make_shared<Arrangement>(std::move(state->arrangement))});
}

Result<> Assembler::addOverride(Transaction& transaction, const OverridePacket& packet) {
    Path path;
    for (const SegmentNumber step : packet.path) path.push_back(idOf(step));
    for (const auto& [attribute, setting] : packet.attributes) {
        if (auto applied = transaction.apply(SetOverride{idOf(packet.holder), path, attribute, setting}); !applied)
            return applied;
    }
    return {};
}

}  // namespace trammel
