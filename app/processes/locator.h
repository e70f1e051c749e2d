// Says what the cursor means: a face or an edge, or an exact point that it snaps to. Tools that pick features share it.
#pragma once

#include "app/processes/process.h"
#include "core/measure/mark.h"
#include "core/query/placing.h"

namespace trammel {

inline constexpr Color kMarkColor = Color::fromHex(0xF07A00);

// The kinds that the user has not switched off.
SnapKinds enabledSnaps();
void enableSnap(SnapKind kind, bool enabled);
QString titleOf(SnapKind kind);

class Locator {
public:
    // With some kinds of snap, it takes those, and without Shift.
    explicit Locator(std::optional<SnapKinds> kinds = {}) : kinds_(kinds) {}

    // Follows the cursor, and highlights what a click would take. With Shift, any point of an edge or face will do.
    // False for gestures that are not about locating.
    bool follow(const Gesture& gesture, View& view);

    // What is under the cursor now.
    const std::optional<Mark>& mark() const { return mark_; }

    void clear(View& view);
    void draw(const View& view, Overlay& overlay) const;

private:
    void remember(const Pick& pick);

    std::optional<SnapKinds> kinds_;
    Camera camera_;  // of what is under the cursor
    SnapshotPtr snapshot_;
    std::vector<Pick> recent_;
    std::optional<Snap> snap_;
    std::optional<Mark> mark_;
};

// As it is drawn now. None for a freeform face or edge.
std::optional<Datum> datumOf(const View& view, const Mark& mark);

void highlightMarks(const View& view, std::span<const Mark> marks, std::vector<Highlight>& highlights);
void drawMarks(const View& view, std::span<const Mark> marks, Overlay& overlay);

}  // namespace trammel
