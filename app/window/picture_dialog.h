// Asks how large a picture of the view is to be.
#pragma once

#include <QVariant>

class QWidget;

namespace trammel {

// A map of "width" and "transparent"; nothing if the user cancels.
QVariant askPictureSize(QWidget& window, const QString& title, const QSizeF& view);

}  // namespace trammel
