// Draws notes, and the markup of named views.
#pragma once

#include "app/processes/overlay.h"
#include "core/measure/measurement.h"
#include "core/review/review.h"

namespace trammel {

inline constexpr Color kMarkupColor = Color::fromHex(0xD7263D);

// Where its leader points, as the part is drawn. None while that is hidden.
std::optional<Figure> figureOf(const Note& note, const Snapshot& snapshot);

// Broken into lines of at most so many characters.
QString wrapped(QString text, int width);
QString labelOf(const Note& note);

void drawMarkup(const Markup& markup, const Camera& camera, Overlay& overlay);

// That of every named view which the camera sees.
void drawMarkupInSight(const Review& review, const Snapshot& snapshot, const Camera& camera, Overlay& overlay);

}  // namespace trammel
