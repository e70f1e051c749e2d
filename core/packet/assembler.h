// Builds a scene from an importer's packets as they arrive.
#pragma once

#include <span>

#include "core/packet/packet.h"
#include "core/scene/name_sets.h"
#include "core/scene/transaction.h"

namespace trammel {

// Resolve and bounds recurse, and make an item of every occurrence; these keep both within reason.
inline constexpr size_t kMaxNesting = 500;
inline constexpr uint64_t kMaxOccurrences = 10'000'000;

// The error is a cause.
Result<> checkUnfolding(const Scene& scene);

// What the packets said beside the scene itself.
struct ImportReport {
    UpAxis up = UpAxis::Z;
    double progress = 0;
    std::vector<std::string> warnings;
    std::map<std::string, uint64_t> counts;
    std::vector<SourcePacket> sources;
    std::vector<EncodedImage> images;
    std::vector<UnknownPacket> unknown;
    NameFilters filters;

    // Only from a review: the chord that it was meshed with, and how it was last looked at.
    std::optional<double> chord;
    std::optional<Camera> camera;
    std::string style;
};

class Assembler {
public:
    explicit Assembler(Scene& scene) : scene_(scene) {}

    // Applies the packets as one transaction: all of them or, with an error, none. They are left empty.
    Result<> add(std::span<Packet> packets);

    const ImportReport& report() const { return report_; }

private:
    Result<> addOne(Transaction& transaction, Packet& packet);
    Result<> addSegment(Transaction& transaction, SegmentPacket& packet);
    Result<> addOverride(Transaction& transaction, const OverridePacket& packet);
    Result<> addGeometry(Transaction& transaction, GeometryPacket& packet);
    Result<> addLayout(Transaction& transaction, const LayoutPacket& packet);
    Result<> addView(Transaction& transaction, const ViewPacket& packet);
    Result<> addReview(Transaction& transaction, const ReviewPacket& packet);
    SegmentId idOf(SegmentNumber number) const { return number < ids_.size() ? ids_[number] : SegmentId::None; }

    Scene& scene_;
    std::vector<SegmentId> ids_{SegmentId::None, Scene::kModel, Scene::kLibrary};  // by segment number
    ImportReport report_;
};

}  // namespace trammel
