// What the user's hands do, with no Qt in it.
#pragma once

#include "core/math/vector.h"

namespace trammel {

// The values are bits of a Chord.
enum class Button : uint8_t { None = 0, Left = 1, Middle = 2, Right = 4 };

// The buttons and keys that are held.
using Chord = unsigned;
inline constexpr Chord kLeft = 1;
inline constexpr Chord kMiddle = 2;
inline constexpr Chord kRight = 4;
inline constexpr Chord kShift = 8;
inline constexpr Chord kControl = 16;
inline constexpr Chord kAlt = 32;
inline constexpr Chord kTapped = 64;  // a second button came and went while the first was held
inline constexpr Chord kButtons = kLeft | kMiddle | kRight;

struct Gesture {
    enum class Kind : uint8_t {
        Hover,
        Leave,
        Click,
        DoubleClick,
        DragBegin,
        Drag,
        DragEnd,
        Wheel,
        Pinch,
        Arrow,
        Motion
    };

    Kind kind = Kind::Hover;
    Vec2 position{0};              // for DragBegin, where the button went down
    Button button = Button::None;  // that began it
    Chord chord = 0;

    // Wheel: notches, with y away from the user. Pinch: the growth, in y. Arrow: the key's direction, with y up.
    Vec2 amount{0};

    // Motion, of a 3D mouse, along and about the screen's right, up and out: in view heights and in radians.
    Vec3 push{0};
    Vec3 twist{0};

    bool holds(Chord any) const { return (chord & any) != 0; }
    bool isLeftClick() const { return kind == Kind::Click && button == Button::Left; }
    bool beginsLeftDrag() const { return kind == Kind::DragBegin && (chord & kButtons) == kLeft; }
};

}  // namespace trammel
