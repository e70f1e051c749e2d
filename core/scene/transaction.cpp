#include "core/scene/transaction.h"

#include <algorithm>

namespace trammel {

// NOLINTNEXTLINE(bugprone-exception-escape): inverse edits are never refused; only lack of memory could throw
Transaction::~Transaction() {
    rollBackTo(0);
}

Result<> Transaction::apply(Edit edit) {
    return scene_.apply(std::move(edit)).transform([this](Edit inverse) { inverse_.push_back(std::move(inverse)); });
}

Result<SegmentId> Transaction::add(Segment segment) {
    const auto id = static_cast<SegmentId>(scene_.idLimit());
    segment.id = id;
    return apply(InsertSegment{std::move(segment)}).transform([id] { return id; });
}

Result<> Transaction::remove(SegmentId id) {
    if (scene_.find(id) == nullptr) return fail("the segment does not exist");
    std::vector<SegmentId> doomed{id};
    for (size_t i = 0; i < doomed.size(); ++i) {
        const std::vector<SegmentId>& children = scene_[doomed[i]].children;
        doomed.insert(doomed.end(), children.begin(), children.end());
    }
    // Children go before their parents, and the uses that these segments make of each other before both.
    std::ranges::reverse(doomed);
    std::ranges::stable_sort(doomed, {}, [this](SegmentId each) { return !scene_[each].isInclude(); });
    const size_t before = inverse_.size();
    for (const SegmentId each : doomed) {
        if (scene_[each].style != SegmentId::None) std::ignore = apply(SetStyle{each, SegmentId::None});
    }
    for (const SegmentId each : doomed) {
        if (auto erased = apply(EraseSegment{each}); !erased) {
            rollBackTo(before);
            return erased;
        }
    }
    return {};
}

Result<> Transaction::nest(const std::function<Result<>(Transaction&)>& change) {
    const size_t before = inverse_.size();
    Result<> result = change(*this);
    if (!result) rollBackTo(before);
    return result;
}

void Transaction::rollBackTo(size_t count) {
    for (; inverse_.size() > count; inverse_.pop_back()) std::ignore = scene_.apply(std::move(inverse_.back()));
}

Inverse revert(Scene& scene, Inverse inverse) {
    Transaction transaction(scene);
    for (; !inverse.empty(); inverse.pop_back()) std::ignore = transaction.apply(std::move(inverse.back()));
    return transaction.commit();
}

}  // namespace trammel
