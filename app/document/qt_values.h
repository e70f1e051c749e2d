// The core's colours and text as Qt's.
#pragma once

#include <QColor>
#include <QString>
#include <string_view>

#include "core/math/color.h"

namespace trammel {

inline QColor toQColor(Color color) {
    return {color.r, color.g, color.b, color.a};
}

inline Color toColor(const QColor& color) {
    return Color::fromHex(color.rgb());
}

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

// For a tool tip, which would otherwise take a name such as <b>x</b> for markup.
inline QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

}  // namespace trammel
