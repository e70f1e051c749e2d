// A group of edits that takes effect whole or not at all.
#pragma once

#include <functional>
#include <utility>

#include "core/scene/scene.h"

namespace trammel {

// Applied from last to first, these take a transaction back.
using Inverse = std::vector<Edit>;

class Transaction {
public:
    explicit Transaction(Scene& scene) : scene_(scene) {}
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    // Takes back whatever was not committed.
    ~Transaction();

    // A refused edit changes nothing, and the transaction goes on.
    Result<> apply(Edit edit);

    // Gives the segment a new id, and makes it its parent's last child.
    Result<SegmentId> add(Segment segment);

    // Erases a segment with its children. It is refused, whole, if something outside still uses one of them.
    Result<> remove(SegmentId id);

    // If `change` fails, what it has done is taken back.
    Result<> nest(const std::function<Result<>(Transaction&)>& change);

    Inverse commit() { return std::exchange(inverse_, {}); }

    const Scene& scene() const { return scene_; }

private:
    void rollBackTo(size_t count);

    Scene& scene_;
    Inverse inverse_;
};

// Takes a committed transaction back, and returns what would take that back in turn. Later transactions must have
// been taken back first.
Inverse revert(Scene& scene, Inverse inverse);

}  // namespace trammel
