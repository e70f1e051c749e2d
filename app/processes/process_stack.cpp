#include "app/processes/process_stack.h"

#include <algorithm>
#include <utility>

#include "app/document/qt_values.h"
#include "app/processes/mouse_habits.h"

namespace trammel {
namespace {

// A hand that moves less than this many pixels meant a click.
constexpr double kDragThreshold = 4;

Gesture as(Gesture::Kind kind, Gesture gesture, const Gesture& press) {
    gesture.kind = kind;
    gesture.button = press.button;
    gesture.chord |= press.chord & kButtons;
    return gesture;
}

}  // namespace

ProcessStack::ProcessStack(View& view) : view_(view), readings_(view.document()) {
    for (const auto make : {makeViewCube, makeAxisTriad}) residents_.push_back(make());
    residents_.push_back(makeDimensions(readings_));
    for (const auto make : {makeTrails, makeNavigation, makeBoxTool, makeSelect}) residents_.push_back(make());
    connect(&readings_, &PinnedReadings::changed, this, &ProcessStack::changed);
    connect(&view, &View::optionsChanged, this, [this] {
        while (tool_ && view_.isOnPaper() && !tool_->worksOnPaper()) endTool();
    });
    connect(&view.document(), &Document::restructured, this, [this] {
        if (interrupted_.first && !interrupted_.first->outlastsRestructuring()) interrupted_ = {};
        if (tool_ && !tool_->outlastsRestructuring()) endTool();
    });
}

std::vector<Process*> ProcessStack::topDown() const {
    std::vector<Process*> processes;
    if (tool_) processes.push_back(tool_.get());
    for (const ProcessPtr& resident : residents_) processes.push_back(resident.get());
    return processes;
}

bool ProcessStack::start(ProcessPtr tool, const QString& name) {
    if (!tool->canBegin(view_) || (view_.isOnPaper() && !tool->worksOnPaper())) return false;
    // One that is over in a single drag, and so has no panel, only interrupts one that has.
    const bool interrupts = tool_ && tool->title().isEmpty() && !tool_->title().isEmpty();
    breakOffDrag();
    std::pair<ProcessPtr, QString> waiting = std::exchange(interrupted_, {});
    if (interrupts) waiting = {std::move(tool_), toolName_};
    hovered_ = nullptr;
    endTool();
    if (tool->title().isEmpty()) interrupted_ = std::move(waiting);
    tool->begin(view_);
    tool_ = std::move(tool);
    toolName_ = name;
    emit toolChanged();
    emit changed();
    return true;
}

void ProcessStack::breakOffDrag() {
    if (dragger_ == nullptr) return;
    std::exchange(dragger_, nullptr)->interrupt(view_);
    view_.document().dropDraft();
}

void ProcessStack::endTool() {
    breakOffDrag();
    if (hovered_ == tool_.get()) hovered_ = nullptr;
    std::tie(tool_, toolName_) = std::exchange(interrupted_, {});
    view_.setHover(std::nullopt);
    emit toolChanged();
    emit changed();
}

bool ProcessStack::escape() {
    if (dragger_ == nullptr && !tool_) return false;
    if (dragger_ != nullptr) {
        breakOffDrag();
    } else if (!tool_->stepBack(view_)) {
        endTool();
    }
    emit changed();
    return true;
}

void ProcessStack::confirm() {
    for (const Control& control : tool_ ? tool_->controls(view_) : Controls()) {
        if (control.id == "default" && control.enabled) control.act(0, true);
    }
}

// With another set of buttons, a new drag begins where the last one was.
void ProcessStack::changeChord(const Gesture& event, Chord held) {
    breakOffDrag();
    pressed_->position = event.position;
    pressed_->chord = event.chord | held;
    dragging_ = false;
    chorded_ = true;
}

void ProcessStack::press(const Gesture& event) {
    cursor_ = event.position;
    const auto button = static_cast<Chord>(event.button);
    if (pressed_ && !pressed_->holds(button)) return changeChord(event, (pressed_->chord & kButtons) | button);
    breakOffDrag();
    pressed_ = event;
    pressed_->chord |= button;
    dragging_ = chorded_ = false;
}

void ProcessStack::move(const Gesture& event) {
    cursor_ = event.position;
    if (!pressed_) {
        offer(as(Gesture::Kind::Hover, event, {}));
        return;
    }
    if (!dragging_ && glm::distance(event.position, pressed_->position) >= kDragThreshold) {
        dragging_ = true;
        offer(as(Gesture::Kind::DragBegin, *pressed_, *pressed_));
    }
    if (dragger_ != nullptr) deliver(*dragger_, as(Gesture::Kind::Drag, event, *pressed_));
}

bool ProcessStack::release(const Gesture& event) {
    const auto button = static_cast<Chord>(event.button);
    if (!pressed_ || !pressed_->holds(button)) return false;
    if (const Chord rest = pressed_->chord & kButtons & ~button; rest != 0) {
        changeChord(event, rest | (dragging_ ? 0 : kTapped));
        return false;
    }
    const Gesture press = *std::exchange(pressed_, std::nullopt);
    if (dragger_ != nullptr) deliver(*std::exchange(dragger_, nullptr), as(Gesture::Kind::DragEnd, event, press));
    return !dragging_ && !chorded_ && !offer(as(Gesture::Kind::Click, press, press));
}

bool ProcessStack::offer(const Gesture& gesture) {
    for (Process* process : topDown()) {
        const Outcome outcome = deliver(*process, gesture);
        if (outcome == Outcome::Ignored) continue;
        if (outcome != Outcome::Taken) return true;
        if (gesture.kind == Gesture::Kind::DragBegin) dragger_ = process;
        if (gesture.kind == Gesture::Kind::Hover && hovered_ != process) {
            if (hovered_ != nullptr) hovered_->interrupt(view_);
            hovered_ = process;
        }
        return true;
    }
    return false;
}

Outcome ProcessStack::deliver(Process& process, const Gesture& gesture) {
    const Outcome outcome = process.take(gesture, view_);
    if (&process == tool_.get() && (outcome == Outcome::Commit || outcome == Outcome::Revert)) {
        dragger_ = nullptr;
        endTool();
    } else if (outcome != Outcome::Ignored && gesture.kind != Gesture::Kind::Hover) {
        emit changed();
    }
    return outcome;
}

QString ProcessStack::hint() const {
    if (tool_) return tool_->hint();
    return view_.isFlat() ? tr("Click to select  ·  Drag to pan  ·  Scroll to zoom  ·  M to measure")
                          : presentHabit().hint;
}

SnapshotPtr ProcessStack::drawFindings() {
    for (const Process* process : topDown()) {
        if (process->drawsFindings()) process->draw(view_, overlay_);
    }
    return overlay_.take();
}

QString commandOf(Study::Kind kind) {
    return "study." + toQString(kStudyNames[static_cast<size_t>(kind)]);
}

void startStudy(ProcessStack& processes, const Study& study) {
    processes.start(makeStudyTool(study, false), commandOf(study.kind));
}

Frame pictureFrame(const View& view, ProcessStack& processes, int width, bool isTransparent) {
    Frame frame = view.frame(width / view.camera().viewport.x);
    frame.moving = false;
    frame.highlights.clear();
    if (isTransparent) frame.model.background.top.a = frame.model.background.bottom.a = 0;
    if (view.stereo() != Stereo::SideBySide) frame.overlay = processes.drawFindings();
    return frame;
}

void ProcessStack::decorate(Frame& frame) {
    std::vector<Process*> processes = topDown();
    std::vector<Highlight> highlights;
    for (const Process* process : processes) process->highlight(view_, highlights);
    frame.highlights.insert(frame.highlights.begin(), highlights.begin(), highlights.end());
    std::ranges::reverse(processes);
    for (const Process* process : processes) process->draw(view_, overlay_);
    frame.overlay = overlay_.take();
}

}  // namespace trammel
