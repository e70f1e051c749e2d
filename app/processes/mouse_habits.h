// Which buttons move the camera, as in the CAD system that the user knows.
#pragma once

#include <QString>
#include <vector>

#include "app/processes/gesture.h"

namespace trammel {

struct MouseHabit {
    enum class Wheel : uint8_t { ForwardIsIn, ForwardIsOut, Pans };

    const char* name;  // as the settings keep it
    QString title;
    std::vector<Chord> orbit;
    std::vector<Chord> pan;
    std::vector<Chord> zoom;
    std::vector<Chord> roll;
    Wheel wheel = Wheel::ForwardIsIn;
    QString hint;
};

std::vector<MouseHabit> mouseHabits();
MouseHabit presentHabit();

}  // namespace trammel
