#include "app/processes/mouse_habits.h"

#include <QCoreApplication>

#include "app/document/settings.h"

namespace trammel {
namespace {

struct MouseHabits {
    Q_DECLARE_TR_FUNCTIONS(MouseHabits)
};

}  // namespace

std::vector<MouseHabit> mouseHabits() {
    using Wheel = MouseHabit::Wheel;
    const std::vector<Chord> roll{kAlt | kMiddle};
    return {
        {"trammel",
         "Trammel",
         {kLeft},
         {kRight, kMiddle, kShift | kLeft},
         {kControl | kMiddle},
         {kAlt | kMiddle, kAlt | kLeft},
         Wheel::ForwardIsIn,
         MouseHabits::tr(
             "Click to select  ·  Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  M to measure")},
        {"solidworks",
         "SolidWorks",
         {kMiddle},
         {kControl | kMiddle},
         {kShift | kMiddle},
         roll,
         Wheel::ForwardIsOut,
         MouseHabits::tr("Middle-drag to orbit  ·  with Ctrl to pan  ·  with Shift to zoom")},
        {"catia",
         "CATIA",
         {kMiddle | kLeft, kMiddle | kRight},
         {kMiddle},
         {kMiddle | kTapped, kControl | kMiddle},
         roll,
         Wheel::ForwardIsIn,
         MouseHabits::tr("Middle-drag to pan  ·  hold a second button to orbit  ·  tap it to zoom")},
        {"nx",
         "NX",
         {kMiddle},
         {kShift | kMiddle, kMiddle | kRight},
         {kControl | kMiddle, kMiddle | kLeft},
         roll,
         Wheel::ForwardIsOut,
         MouseHabits::tr(
             "Middle-drag to orbit  ·  with Shift or the right button to pan  ·  with Ctrl or the left to zoom")},
        {"inventor",
         "Inventor",
         {kShift | kMiddle},
         {kMiddle},
         {kControl | kMiddle},
         roll,
         Wheel::ForwardIsOut,
         MouseHabits::tr("Middle-drag to pan  ·  with Shift to orbit  ·  Scroll to zoom")},
        {"freecad",
         "FreeCAD",
         {kMiddle | kLeft, kMiddle | kRight, kShift | kRight},
         {kMiddle, kControl | kRight},
         {kControl | kShift | kRight},
         roll,
         Wheel::ForwardIsIn,
         MouseHabits::tr("Middle-drag to pan  ·  hold a second button to orbit  ·  Scroll to zoom")},
        {"blender",
         "Blender",
         {kMiddle},
         {kShift | kMiddle},
         {kControl | kMiddle},
         roll,
         Wheel::ForwardIsIn,
         MouseHabits::tr("Middle-drag to orbit  ·  with Shift to pan  ·  with Ctrl to zoom")},
        {"touchpad",
         MouseHabits::tr("Touchpad"),
         {kLeft},
         {kShift | kLeft, kRight},
         {},
         {kAlt | kLeft},
         Wheel::Pans,
         MouseHabits::tr("Drag to orbit  ·  Two fingers to pan  ·  Pinch, or two fingers with Ctrl, to zoom")},
    };
}

MouseHabit presentHabit() {
    const std::vector<MouseHabit> habits = mouseHabits();
    const auto found = std::ranges::find(habits, settings::kMouse.get(), &MouseHabit::name);
    return found != habits.end() ? *found : habits.front();
}

}  // namespace trammel
