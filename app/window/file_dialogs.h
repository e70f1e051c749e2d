// The dialogs that choose files. Each gives nothing if the user cancels.
#pragma once

#include <QVariant>

#include "app/document/document.h"

class QWidget;

namespace trammel {

// A map of "files", "together", "unit" and "options". Without `withOptions` it is just the list of files.
QVariant askModels(QWidget& window, const QString& title, bool withOptions);

// A map as orderFor() takes it. The suggestion has no extension.
QVariant askExport(QWidget& window, const QString& title, const QString& suggestion, const Document& document);

// A path with the suggestion's extension, or one of the others.
QVariant askSavePath(QWidget& window, const QString& title, const QString& suggestion, QStringList others = {});

// The name of one of kLengthUnits, or an empty one for the format's usual unit.
QVariant askUnit(QWidget& window, const QString& title, const QString& present);

}  // namespace trammel
