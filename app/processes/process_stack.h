// The processes of one view. It turns presses and moves into gestures, and offers each from the top down: to the
// tool, if one is running, and then to the processes that are always there.
#pragma once

#include "app/processes/process.h"

namespace trammel {

class ProcessStack : public QObject {
    Q_OBJECT

public:
    explicit ProcessStack(View& view);

    // Takes the place of the running tool. False if it cannot begin.
    bool start(ProcessPtr tool);
    bool hasTool() const { return tool_ != nullptr; }

    // Backs out of the drag or the tool; false if there is neither.
    bool escape();

    // Of each of these, the gesture's kind is not read.
    void press(const Gesture& event);
    void move(const Gesture& event);

    // True if it made a click that nothing took.
    bool release(const Gesture& event);

    // For gestures that need no recognising. False if nothing took it.
    bool offer(const Gesture& gesture);

    QString hint() const;
    SnapshotPtr drawOverlay();

signals:
    // The feedback, the hint or the tool may have changed.
    void changed();

private:
    std::vector<Process*> topDown() const;
    Outcome deliver(Process& process, const Gesture& gesture);

    View& view_;
    ProcessPtr tool_;
    std::vector<ProcessPtr> residents_;
    std::optional<Gesture> pressed_;
    bool dragging_ = false;
    Process* dragger_ = nullptr;
    Process* hovered_ = nullptr;
    Overlay overlay_;
};

}  // namespace trammel
