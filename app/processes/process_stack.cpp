#include "app/processes/process_stack.h"

#include <algorithm>

namespace trammel {
namespace {

// A hand that moves less than this many pixels meant a click.
constexpr double kDragThreshold = 4;

Gesture as(Gesture::Kind kind, Gesture gesture, Button button) {
    gesture.kind = kind;
    gesture.button = button;
    return gesture;
}

}  // namespace

ProcessStack::ProcessStack(View& view) : view_(view) {
    for (const auto make : {makeViewCube, makeAxisTriad, makeWheelZoom, makePan, makeOrbit, makeSelect})
        residents_.push_back(make());
}

std::vector<Process*> ProcessStack::topDown() const {
    std::vector<Process*> processes;
    if (tool_) processes.push_back(tool_.get());
    for (const ProcessPtr& resident : residents_) processes.push_back(resident.get());
    return processes;
}

bool ProcessStack::start(ProcessPtr tool) {
    if (!tool->canBegin(view_)) return false;
    while (escape()) continue;
    tool_ = std::move(tool);
    emit changed();
    return true;
}

bool ProcessStack::escape() {
    if (dragger_ == nullptr && !tool_) return false;
    if (dragger_ != nullptr) {
        std::exchange(dragger_, nullptr)->interrupt(view_);
    } else {
        if (hovered_ == tool_.get()) hovered_ = nullptr;
        tool_.reset();
    }
    emit changed();
    return true;
}

void ProcessStack::press(const Gesture& event) {
    if (pressed_) return;
    pressed_ = event;
    dragging_ = false;
}

void ProcessStack::move(const Gesture& event) {
    if (!pressed_) {
        offer(as(Gesture::Kind::Hover, event, Button::None));
        return;
    }
    if (!dragging_ && glm::distance(event.position, pressed_->position) >= kDragThreshold) {
        dragging_ = true;
        offer(as(Gesture::Kind::DragBegin, *pressed_, pressed_->button));
    }
    if (dragger_ != nullptr) deliver(*dragger_, as(Gesture::Kind::Drag, event, pressed_->button));
}

bool ProcessStack::release(const Gesture& event) {
    if (!pressed_ || pressed_->button != event.button) return false;
    const Gesture press = *std::exchange(pressed_, std::nullopt);
    if (dragger_ != nullptr)
        deliver(*std::exchange(dragger_, nullptr), as(Gesture::Kind::DragEnd, event, event.button));
    return !dragging_ && !offer(as(Gesture::Kind::Click, press, press.button));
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
        escape();
    } else if (outcome != Outcome::Ignored && gesture.kind != Gesture::Kind::Hover) {
        emit changed();
    }
    return outcome;
}

QString ProcessStack::hint() const {
    return tool_ ? tool_->hint() : tr("Click to select  ·  Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom");
}

SnapshotPtr ProcessStack::drawOverlay() {
    std::vector<Process*> processes = topDown();
    std::ranges::reverse(processes);
    for (const Process* process : processes) process->draw(view_, overlay_);
    return overlay_.take();
}

}  // namespace trammel
