// Every interaction with a view is a process: an object that takes gestures and draws feedback.
#pragma once

#include <QCoreApplication>

#include "app/document/view.h"
#include "app/processes/control.h"
#include "app/processes/gesture.h"
#include "app/processes/overlay.h"

namespace trammel {

class PinnedReadings;

// A process that takes DragBegin gets the rest of that drag. Commit and Revert end a tool.
enum class Outcome : uint8_t { Ignored, Taken, Commit, Revert };

class Process {
public:
    virtual ~Process() = default;

    virtual bool canBegin(const View& /*view*/) const { return true; }
    virtual void begin(View& /*view*/) {}
    virtual Outcome take(const Gesture& gesture, View& view) = 0;

    // Its drag is broken off, or the cursor is now over a process above it. The host drops what it has drafted.
    virtual void interrupt(View& /*view*/) {}

    // Esc. False if it has no step to take back, and so ends.
    virtual bool stepBack(View& /*view*/) { return false; }

    // Most tools take the view's camera for the model's, and so cannot work through the windows of a sheet.
    virtual bool worksOnPaper() const { return false; }

    // Most tools hold on to items, and so end when some come or go.
    virtual bool outlastsRestructuring() const { return false; }

    virtual void draw(const View& /*view*/, Overlay& /*overlay*/) const {}

    // Whether what it draws belongs in a saved picture.
    virtual bool drawsFindings() const { return false; }

    // The study that it shows, and whether that is still being worked out.
    virtual const Study* study() const { return nullptr; }
    virtual bool isWorking() const { return false; }

    virtual void highlight(const View& /*view*/, std::vector<Highlight>& /*highlights*/) const {}

    // What to do next, for the status bar.
    virtual QString hint() const { return {}; }

    // A tool with a title gets a panel. Its controls are asked for anew whenever the view has changed.
    virtual QString title() const { return {}; }
    virtual Controls controls(View& /*view*/) { return {}; }
};

using ProcessPtr = std::unique_ptr<Process>;

// These stay active in every view.
ProcessPtr makeViewCube();
ProcessPtr makeAxisTriad();
ProcessPtr makeDimensions(const PinnedReadings& readings);
ProcessPtr makeTrails();
ProcessPtr makeNavigation();
ProcessPtr makeSelect();

// Tools, which a command starts.
ProcessPtr makeZoomBox();
ProcessPtr makeWalkTool();
ProcessPtr makeBoxTool();
ProcessPtr makeLassoTool();
ProcessPtr makeFenceTool();
ProcessPtr makeVolumeTool();
ProcessPtr makeBehindTool(const Vec2& pixel);
ProcessPtr makeMeasureTool();
ProcessPtr makeFrameTool();
ProcessPtr makeSectionTool();
ProcessPtr makeMoveTool();
ProcessPtr makeMateTool();
ProcessPtr makeExplodeTool();
ProcessPtr makeLayersTool();
ProcessPtr makeLightsTool();
ProcessPtr makeLensTool();
ProcessPtr makePmiTool();
ProcessPtr makeMarkupTool(std::optional<size_t> note = {});

// A fresh study is about the selection, if there is one.
ProcessPtr makeStudyTool(Study study, bool isFresh);

}  // namespace trammel
