// The look of the window: light and dark colours, and icons that follow them.
#pragma once

#include <QIcon>

#include "core/view/appearance.h"

class QLabel;

namespace trammel {

// Applies the theme of the settings to the whole application.
void applyTheme();

// The background of the settings, which by default goes with the theme.
const Background& preferredBackground();

// resources/icons/NAME.svg, drawn in the text colour of the moment. Its blue becomes `accent`, or else the theme's.
QIcon themedIcon(const QString& name, const QColor& accent = {});

// A wrapping label that never reads its text as markup. The style sheet knows "title", "heading" and "quiet".
QLabel* plainLabel(const QString& text, const char* styleProperty = nullptr);

}  // namespace trammel
