#include "app/window/space_mouse.h"

#include <QSocketNotifier>
#include <optional>

#include "core/system/system.h"

// Its interface for X11 is not used, and would bring Xlib's macros.
#include <spnav_config.h>
#undef SPNAV_USE_X11
#include <spnav.h>

namespace trammel {
namespace {

constexpr double kFullDeflection = 350;
constexpr double kViewsPerSecond = 1.2;
constexpr double kRadiansPerSecond = 2;
constexpr double kLongestStep = 0.05;  // in seconds

}  // namespace

SpaceMouse::SpaceMouse(QObject* parent) : QObject(parent) {
    if (spnav_open() != 0) return;
    notifier_ = new QSocketNotifier(spnav_fd(), QSocketNotifier::Read, this);
    connect(notifier_, &QSocketNotifier::activated, this, &SpaceMouse::read);
    clock_.start();
}

SpaceMouse::~SpaceMouse() {
    if (notifier_ == nullptr) return;
    delete notifier_;
    spnav_close();
}

// The cap's deflection is a speed, so only the latest counts. The service's z points into the screen.
void SpaceMouse::read() {
    if (hasHungUp(spnav_fd())) return notifier_->setEnabled(false);
    std::optional<spnav_event_motion> latest;
    for (spnav_event event{}; spnav_poll_event(&event) != 0;) {
        if (event.type == SPNAV_EVENT_MOTION) latest = event.motion;
    }
    if (!latest) return;
    const double step = std::min(static_cast<double>(clock_.restart()) / 1000, kLongestStep) / kFullDeflection;
    emit moved({.kind = Gesture::Kind::Motion,
                .push = Vec3(latest->x, latest->y, -latest->z) * (step * kViewsPerSecond),
                .twist = Vec3(latest->rx, latest->ry, -latest->rz) * (step * kRadiansPerSecond)});
}

}  // namespace trammel
