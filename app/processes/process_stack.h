// The processes of one view. It turns presses and moves into gestures, and offers each from the top down: to the
// tool, if one is running, and then to the processes that are always there.
#pragma once

#include "app/document/reading.h"
#include "app/processes/process.h"

namespace trammel {

class ProcessStack : public QObject {
    Q_OBJECT

public:
    explicit ProcessStack(View& view);

    const PinnedReadings& readings() const { return readings_; }

    // Takes the place of the running tool. False if it cannot begin.
    bool start(ProcessPtr tool, const QString& name = {});
    void endTool();

    // Null if none is running.
    Process* tool() const { return tool_.get(); }
    const QString& toolName() const { return toolName_; }

    // Backs out of the drag, the tool's last step or the tool; false if there is none of them.
    bool escape();

    // Presses the tool's default button.
    void confirm();

    // Of each of these, the gesture's kind is not read, and of its chord only the keys.
    void press(const Gesture& event);
    void move(const Gesture& event);

    // True if it made a click that nothing took.
    bool release(const Gesture& event);

    // For gestures that need no recognising. False if nothing took it.
    bool offer(const Gesture& gesture);

    // Where the cursor last was in the view.
    const Vec2& cursor() const { return cursor_; }

    QString hint() const;

    // Adds the processes' highlights and overlay.
    void decorate(Frame& frame);
    SnapshotPtr drawFindings();

signals:
    // The feedback, the hint or the tool may have changed.
    void changed();
    void toolChanged();

private:
    std::vector<Process*> topDown() const;
    Outcome deliver(Process& process, const Gesture& gesture);
    void breakOffDrag();
    void changeChord(const Gesture& event, Chord held);

    View& view_;
    PinnedReadings readings_;
    ProcessPtr tool_;
    QString toolName_;
    std::pair<ProcessPtr, QString> interrupted_;
    std::vector<ProcessPtr> residents_;
    std::optional<Gesture> pressed_;
    bool dragging_ = false;
    bool chorded_ = false;  // since the first button went down, so that no click comes of it
    Vec2 cursor_{0};
    Process* dragger_ = nullptr;
    Process* hovered_ = nullptr;
    Overlay overlay_;
};

// The id of the command that starts a study.
QString commandOf(Study::Kind kind);
void startStudy(ProcessStack& processes, const Study& study);

// Of the model and its dimensions, for a picture so many pixels wide.
Frame pictureFrame(const View& view, ProcessStack& processes, int width, bool isTransparent);

}  // namespace trammel
