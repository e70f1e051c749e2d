// Choosing paper and scale, and printing.
#pragma once

#include <QVariant>

#include "app/document/view.h"
#include "render/vector/page.h"

class QWidget;

namespace trammel {

// A map of "paper", "portrait", "scale", "sheet" and "projection"; nothing if the user cancels.
QVariant askPageSetup(QWidget& window, const QString& title, const View& view);

void previewAndPrint(QWidget& window, const vector::Page& page);

}  // namespace trammel
