// The items as one camera sees them: turned and scaled to it, with their marks, and as the callbacks would have them.
#pragma once

#include <unordered_map>

#include "core/query/picker.h"
#include "render/frame.h"
#include "render/present/dashes.h"
#include "render/present/marks.h"

namespace trammel {

// What a callback is told of an occurrence of its segment, and what it may answer.
struct Visit {
    uint32_t item;
    double pixels;  // across all that is shown at and below it
    const Camera& camera;
};

struct Verdict {
    bool skips = false;
    AttributeSet settings;  // for all at and below it
    GeometryPtr geometry;   // in place of its own
};

// By the last step of the occurrences that they are for.
using Callbacks = std::map<SegmentId, std::function<Verdict(const Visit&)>>;

class Pane {
public:
    explicit Pane(std::shared_ptr<GeometryIndexes> indexes) : picker_(std::move(indexes)) {}

    // The items at and below those in `leftOut` are hidden.
    const ModelView& present(ModelView view, const Callbacks* callbacks, std::span<const uint32_t> leftOut,
                             Letterer& letterer);

    const ModelView& view() const { return view_; }

    // These give points and elements as the resolved items have them.
    std::optional<Pick> pick(const Vec2& pixel, const PickOptions& options);
    std::vector<Pick> facesUnder(const Vec2& pixel);

private:
    void consult(const Callbacks& callbacks, SnapshotDraft& draft);
    std::optional<Pick> pickPlate(const Vec2& pixel, const PickOptions& options) const;
    Pick resolved(Pick pick) const;

    SnapshotPtr source_;
    ModelView view_;
    Picker picker_;
    Dasher dasher_;
    std::unordered_map<uint32_t, MarkMaker> makers_;
    std::vector<std::pair<uint32_t, const Marks*>> marks_;
    uint64_t serial_ = 0;
};

}  // namespace trammel
