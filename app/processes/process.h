// Every interaction with a view is a process: an object that takes gestures and draws feedback.
#pragma once

#include <QCoreApplication>

#include "app/document/view.h"
#include "app/processes/overlay.h"

namespace trammel {

enum class Button : uint8_t { None, Left, Middle, Right };

struct Gesture {
    enum class Kind : uint8_t { Hover, Leave, Click, DoubleClick, DragBegin, Drag, DragEnd, Wheel };

    Kind kind = Kind::Hover;
    Vec2 position{0};  // for DragBegin, where the button went down
    Button button = Button::None;
    bool shift = false;
    bool control = false;
    double wheel = 0;  // in notches, positive away from the user
};

// A process that takes DragBegin gets the rest of that drag. Commit and Revert end a tool.
enum class Outcome : uint8_t { Ignored, Taken, Commit, Revert };

class Process {
public:
    virtual ~Process() = default;

    virtual bool canBegin(const View& /*view*/) const { return true; }
    virtual Outcome take(const Gesture& gesture, View& view) = 0;

    // Its drag is broken off, or the cursor is now over a process above it.
    virtual void interrupt(View& /*view*/) {}

    virtual void draw(const View& /*view*/, Overlay& /*overlay*/) const {}

    // What to do next, for the status bar.
    virtual QString hint() const { return {}; }
};

using ProcessPtr = std::unique_ptr<Process>;

// These stay active in every view.
ProcessPtr makeViewCube();
ProcessPtr makeAxisTriad();
ProcessPtr makeWheelZoom();
ProcessPtr makePan();
ProcessPtr makeOrbit();
ProcessPtr makeSelect();

// Tools, which a command starts.
ProcessPtr makeZoomBox();

}  // namespace trammel
