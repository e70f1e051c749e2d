#include "app/window/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QSvgRenderer>

#include "app/document/settings.h"

// The macro must stand outside any namespace.
static void loadResources() {
    Q_INIT_RESOURCE(resources);
}

namespace trammel {
namespace {

struct Swatch {
    const char* name;  // as @name in the style sheet
    const char* light;
    const char* dark;
    QList<QPalette::ColorRole> roles;
};

std::vector<Swatch> swatches() {
    return {
        {"window", "#f3f5f8", "#23272e", {QPalette::Window}},
        {"field",
         "#ffffff",
         "#2e343d",
         {QPalette::Base, QPalette::AlternateBase, QPalette::Button, QPalette::ToolTipBase}},
        {"text",
         "#1f252d",
         "#e3e7ed",
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
          QPalette::HighlightedText}},
        {"quiet", "#667080", "#98a2b1", {QPalette::PlaceholderText}},
        {"border", "#d8dde5", "#3b424d", {QPalette::Mid}},
        {"hover", "#e4e9f0", "#363d48", {}},
        {"chosen", "#cfe0fc", "#2c4a78", {QPalette::Highlight}},
        {"accent", "#1a66e0", "#5b9bff", {QPalette::Link}},
        {"tick", "#5f7391", "#56698a", {}},
        {"warning", "#fff3cd", "#51431b", {}},
        {"error", "#fde0de", "#5a2a29", {}},
    };
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QByteArray resource(const QString& name) {
    loadResources();
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QByteArray svg, const QColor& accent) : svg_(std::move(svg)), accent_(accent) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_, accent_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        QByteArray svg = svg_;
        svg.replace("currentColor", palette.color(QPalette::Text).name().toLatin1());
        svg.replace("#1a66e0", (accent_.isValid() ? accent_ : palette.color(QPalette::Link)).name().toLatin1());
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 0.9);
        QSvgRenderer(svg).render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray svg_;
    QColor accent_;
};

}  // namespace

void applyTheme() {
    // Once a palette is set, the system's can no longer be asked for.
    static const bool systemIsDark = isDark(QApplication::palette());
    const std::string choice = settings::kTheme.get();
    const bool dark = choice == "dark" || (choice != "light" && systemIsDark);
    QPalette palette(dark ? QColor("#2e343d") : QColor("#f3f5f8"));
    QString sheet = QString::fromUtf8(resource("theme.qss"));
    for (const Swatch& swatch : swatches()) {
        const QColor color(dark ? swatch.dark : swatch.light);
        sheet.replace(QString("@") + swatch.name, color.name());
        for (const QPalette::ColorRole role : swatch.roles) palette.setColor(role, color);
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, QColor(dark ? "#6a7380" : "#a3abb7"));
    }
    if (qApp->styleSheet() == sheet) return;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        if (QFontDatabase::hasFamily("Inter")) QApplication::setFont(QFont("Inter", QApplication::font().pointSize()));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

const Background& preferredBackground() {
    const std::string choice = settings::kBackground.get();
    return named(kBackgrounds, choice != "theme" ? choice : isDark(QApplication::palette()) ? "dark" : "light");
}

QIcon themedIcon(const QString& name, const QColor& accent) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIconEngine(resource("icons/" + name + ".svg"), accent));
}

QLabel* plainLabel(const QString& text, const char* styleProperty) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setMinimumWidth(1);  // a long word must not widen its panel
    if (styleProperty != nullptr) label->setProperty(styleProperty, true);
    return label;
}

}  // namespace trammel
