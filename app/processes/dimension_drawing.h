// Draws a measurement as a dimension: arrows, extension lines, and a label that always faces the user.
#pragma once

#include "app/processes/overlay.h"
#include "core/measure/mark.h"
#include "core/measure/measurement.h"

namespace trammel {

// A dimension goes with its parts when they are hidden.
bool areShown(const Snapshot& snapshot, std::span<const Mark> marks);

// From the figure's anchor to a place where its label is clear of it.
Vec3 usualLabelOffset(const Figure& figure, const Camera& camera, const Vec3& modelCenter);

// Where the label shows: at its point of the world, but within the view while the figure is.
Vec2 labelPlace(const Camera& camera, const Figure& figure, const Vec3& offset, const QString& label);

void drawDimension(const Camera& camera, const Figure& figure, const Vec3& offset, const QString& label, Color color,
                   Overlay& overlay);

}  // namespace trammel
